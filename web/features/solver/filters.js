// Which of the words are shown, and in what order. Filters end with their board.

import { computed, signal } from "@preact/signals";
import { nearestChoice } from "../../app/choices.js";
import { follow } from "../../app/follow.js";
import { foundIn, recordOf } from "../../app/found.js";
import { game, isExample, view } from "../../app/game.js";
import { setting } from "../../app/settings.js";
import { asked, entries, reading, result } from "../../app/solution.js";
import { python } from "../../engine/client.js";
import { t } from "../../platform/text.js";

/**
 * @typedef {object} Filters
 * @property {string} text As typed.
 * @property {number} length 0 for any.
 * @property {boolean} commonOnly
 * @property {boolean} hidesFound
 * @property {"" | "start" | "through"} tileMode While it is set, a tap on a tile picks it.
 * @property {Position | null} tile
 */

/** @type {Filters} */
export const NO_FILTERS = {
  text: "",
  length: 0,
  commonOnly: false,
  hidesFound: false,
  tileMode: "",
  tile: null,
};

/** @type {Record<string, {title: string, compare: (one: Entry, other: Entry) => number}>} */
export const ORDERS = {
  alphabet: { title: t("A to Z"), compare: () => 0 },
  length: {
    title: t("Longest first"),
    compare: (one, other) => other.word.length - one.word.length,
  },
  points: { title: t("Most points first"), compare: (one, other) => other.points - one.points },
};

export const filters = signal(NO_FILTERS);
/** Python's judgement of the text, which gives its letters as the list has them. */
export const verdict = signal(/** @type {Verdict | null} */ (null));
/** A path for each word that fits the chosen tile. Null while there is none, or Python is looking. */
export const pathsViaTile = signal(/** @type {Map<string, Position[]> | null} */ (null));

/** @param {Partial<Filters>} changes */
export function setFilter(changes) {
  filters.value = { ...filters.peek(), ...changes };
}

const chosenOrders = setting("orders", /** @type {Record<string, string>} */ ({}));
export const order = computed(
  () =>
    chosenOrders.value[nearestChoice.value?.id ?? ""] ??
    (isExample.value ? "length" : nearestChoice.value?.order) ??
    "alphabet",
);
/** @param {string} id */
export const setOrder = (id) =>
  chosenOrders.set({ ...chosenOrders.value, [nearestChoice.value?.id ?? ""]: id });

/** @param {string} word */
export const lettersIn = (word) => (/[\ud800-\udfff]/.test(word) ? [...word].length : word.length);

const typed = computed(() => filters.value.text.trim());
/** As in the clues of Squaredle, `*` or `?` stands for one letter of a whole word. */
export const isPattern = computed(() => /[*?_•]/.test(typed.value));
const sought = computed(() => verdict.value?.word ?? typed.value.toLowerCase());
const tileQuestion = computed(() => {
  const { tile, tileMode } = filters.value;
  return tile && JSON.stringify({ tile, start: tileMode === "start" });
});

export const containingText = computed(() => {
  const text = sought.value;
  if (!isPattern.value) return entries.value.filter(({ word }) => word.includes(text));
  const pattern = new RegExp(`^${text.replace(/[^\p{L}\p{M}]/gu, ".")}$`, "u");
  return entries.value.filter(({ word }) => pattern.test(word));
});

export const found = computed(() => new Set(foundIn(recordOf(reading.value.line))));

/** The words that pass every filter but length, so that each length can show its count. */
export const ofAnyLength = computed(() => {
  const [{ commonOnly, hidesFound }, paths] = [filters.value, pathsViaTile.value];
  const words = containingText.value
    .map((entry) => (found.value.has(entry.word) ? { ...entry, isFound: true } : entry))
    .filter(({ rare, isFound }) => !(rare && commonOnly) && !(isFound && hidesFound));
  if (!paths) return words;
  return words
    .filter(({ word }) => paths.has(word))
    .map((entry) => ({ ...entry, path: paths.get(entry.word) }));
});

export const shown = computed(() => {
  const { length } = filters.value;
  const words = ofAnyLength.value.filter(({ word }) => !length || lettersIn(word) === length);
  return words.sort(ORDERS[order.value].compare);
});

for (const changing of [computed(() => game.value.board), view])
  changing.subscribe(() => setFilter(NO_FILTERS));

follow(verdict, (signal) =>
  result.value && typed.value
    ? python.words.look_up({ ...asked(), word: typed.value }, { signal })
    : null,
);
follow(pathsViaTile, (signal) =>
  result.value && tileQuestion.value
    ? python.words
        .paths_via({ ...asked(), ...JSON.parse(tileQuestion.value) }, { signal })
        .then((paths) => new Map(Object.entries(paths)))
    : null,
);
