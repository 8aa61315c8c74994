// The games, sizes and word lists that can be chosen, and what each choice keeps.

import { computed, signal } from "@preact/signals";
import { config, languageOf } from "../platform/config.js";
import { t } from "../platform/text.js";
import { ownListTitles } from "../platform/word-lists.js";
import { emptied, HOLE, readBonus, resized, writeBonus, writeTiles } from "../ui/notation.js";
import { toast } from "../ui/toast.jsx";
import { adjust, chooseOptions, game, isExample, isOwnBoard, SOLVER_VIEWS, view } from "./game.js";
import { umlautsOf } from "./letters.js";
import { ruleset } from "./rules.js";
import { chosenGame, chosenOptions } from "./settings.js";
import { enteredBonus, isRead, reading } from "./solution.js";

/** @typedef {Config["games"][number]} Choice */

/** The keys that override a part of the rules, or of how the list is read. */
export const OVERRIDES = /** @type {const} */ ([
  "neighbours",
  "q",
  "min-length",
  "max-length",
  "accents",
  "language",
  "proper-nouns",
]);

/** How many of those the visitor has set. German's umlauts are the page's own choice. */
export const overrideCount = computed(() => {
  const isOwnChoice = umlautsOf(game.value) && game.value.accents !== "ignore";
  return OVERRIDES.filter((key) => game.value[key] && !(key === "accents" && isOwnChoice)).length;
});

const [USUAL] = config.games;

/**
 * @param {Choice} choice
 * @param {string[][]} rows
 */
function fits({ height, width, holes }, rows) {
  const isSameSize = rows.length === height && rows[0].length === width;
  return isSameSize && holes.every((at) => rows.flat()[at] === HOLE);
}

/** An empty board fits several games of its size. This is the one that is meant. */
const meantGame = signal(chosenGame.value);

/** The choice that the board on screen belongs to, whether it was chosen or came by a link. */
export const currentChoice = computed(() => {
  const rows = reading.value.written;
  const { rules } = game.value;
  const fitting = config.games.filter((each) => each.rules === rules && fits(each, rows));
  const holes = rows.flat().filter((tile) => tile === HOLE).length;
  return (
    fitting.find(({ id }) => id === meantGame.value) ??
    fitting.find((each) => each.holes.length === holes) ??
    fitting.find((each) => !each.holes.length)
  );
});

/** As `currentChoice`, or on a board of another size the first choice with its rules. */
export const nearestChoice = computed(
  () => currentChoice.value ?? config.games.find(({ rules }) => rules === game.value.rules),
);

/** The game's own address and description. */
export const currentPage = computed(() =>
  config.pages.find(({ games }) => games.includes(nearestChoice.value?.id ?? "")),
);

const size = computed(() => `${reading.value.written.length}×${reading.value.written[0].length}`);

export const gameTitle = computed(() => {
  const choice = currentChoice.value;
  return `${choice?.title ?? ruleset.value?.title ?? t("Unknown rules")} ${choice?.shape ?? size.value}`;
});

export const listTitle = computed(() => {
  const { dict, list } = game.value;
  const lists = [...config.lists, ...ownListTitles()];
  return lists.find(({ id }) => id === dict)?.title ?? list ?? dict;
});

/**
 * Sets the rules. The letters, a size of the visitor's own, their list and their options all stay,
 * unless the game needs another shape.
 * @param {Choice} choice
 */
export function chooseGame(choice) {
  const { written } = reading.value;
  const { rules, dict } = game.value;
  const isOwnSize = !currentChoice.value;
  const isMainForm = choice === config.games.find((each) => each.rules === rules);
  const takesOwnSize = isOwnSize && (choice.board === USUAL.board || isMainForm);
  const takesAny = choice.anyShape && choice.rules !== rules;
  const keepsLetters = isOwnBoard.value && (takesAny || !isRead() || fits(choice, written));
  const keepsBoard = takesOwnSize || keepsLetters;
  const wasListChosen =
    dict === chosenOptions.value.dict || dict !== (currentChoice.value ?? USUAL).dict;
  const shape = { board: choice.board, bonus: "" };
  let loss = "";
  if (!keepsBoard && isOwnSize) loss = t("Size changed");
  if (!keepsBoard && isOwnBoard.value) loss = t("Board cleared");
  const keys = { rules: choice.rules, dict: wasListChosen ? dict : choice.dict };
  const isInSolver = SOLVER_VIEWS.includes(view.value);
  const opensOn = isInSolver || choice.view !== "solve" ? choice.view : view.value;
  meantGame.value = choice.id;
  adjust(keepsBoard ? keys : { ...keys, ...shape }, { loss, choosing: choice.id, view: opensOn });
  const ownSize = takesOwnSize ? chosenOptions.value.board : "";
  chosenOptions.set({ ...chosenOptions.value, rules: "", board: ownSize });
  if (takesOwnSize && !fits(choice, written)) {
    const run = () => resize(choice.height, choice.width);
    // Translators: {shape} is a grid's size, such as 4×4.
    const label = t("Use {shape}", { shape: choice.shape });
    toast(t("Your {size} grid is kept", { size: size.value }), { label, run, isUndo: true });
  }
}

/**
 * @param {number} height
 * @param {number} width
 */
export function resize(height, width) {
  const before = isExample.value ? emptied(reading.value.written) : reading.value.written;
  const rows = resized(before, height, width);
  const lettersOn = (/** @type {string[][]} */ tiles) => tiles.flat().filter((it) => it !== HOLE);
  const dropped = lettersOn(before).length - lettersOn(rows).length;
  const marks = Object.entries(readBonus(enteredBonus.value)).filter(([slot]) => {
    const [row, column] = slot.match(/\d+/g) ?? [];
    return Number(row) < height && Number(column) < width;
  });
  adjust(
    { board: writeTiles(rows), bonus: writeBonus(Object.fromEntries(marks)) },
    { loss: dropped ? t("Letters dropped: {dropped}", { dropped }) : "" },
  );
  chosenOptions.set({ ...chosenOptions.value, board: writeTiles(emptied(rows)) });
}

/**
 * Keeps the board's shape and all else.
 * @param {string} run For the typing that follows, which shares this step of the history.
 */
export function emptyBoard(run) {
  meantGame.value = currentChoice.value?.id ?? "";
  const board = writeTiles(emptied(reading.value.written));
  adjust({ board, bonus: "" }, { run, loss: isOwnBoard.value ? t("Board cleared") : "" });
}

/**
 * @param {string} dict
 * @param {string} [list] The name of a list of the visitor's own.
 */
export function chooseList(dict, list = "") {
  const isNewLanguage = languageOf(dict) !== languageOf(game.value.dict);
  // The example's letters were picked for its own language.
  const fresh = isExample.value && isNewLanguage ? { board: USUAL.board } : {};
  // An alphabet that was chosen for one language would misread another.
  chooseOptions({ ...fresh, dict, list, ...(isNewLanguage && { language: "" }) });
}
