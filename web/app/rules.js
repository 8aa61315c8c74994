// What the builder wrote down about the current game: its name, rules and language.

import { computed, effect, signal } from "@preact/signals";
import { python } from "../engine/client.js";
import { config, languageOf } from "../platform/config.js";
import { ownLists } from "../platform/word-lists.js";
import { tileLocale } from "../ui/grid.jsx";
import { follow } from "./follow.js";
import { game, view } from "./game.js";
import { languageCodeOf } from "./letters.js";

export const ruleset = computed(() => config.rulesets.find(({ id }) => id === game.value.rules));

const wordKeys = computed(() => {
  const { dict, list, language, accents } = game.value;
  return JSON.stringify({ dict, list, language, accents });
});
const published = computed(() => {
  // Strands has English words of its own, whatever the list.
  return config.languages[view.value === "strands" ? "en" : languageCodeOf(game.value)];
});
const ofOwnList = signal(/** @type {LanguageFacts | null} */ (null));

/** The keypad and Q rule of the word list in use. Only Python knows those of a user's own. */
export const language = computed(
  () => published.value ?? ofOwnList.value ?? config.languages[languageOf(config.defaults.dict)],
);

effect(() => {
  tileLocale.value = language.value.code || "en";
});

/** What a lone Q tile reads as. */
export const loneQ = computed(() => game.value.q ?? language.value.q[game.value.rules] ?? "q");

follow(ofOwnList, (signal) => {
  if (published.value) return null;
  if (!ownLists.value.length && !config.lists.some(({ id }) => id === game.peek().dict))
    return null;
  const request = { game: { ...config.defaults, board: "", ...JSON.parse(wordKeys.value) } };
  return python.words.language(request, { signal });
});
