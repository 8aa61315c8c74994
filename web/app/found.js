// The words that a player has found on a board, whatever its rules and list.

import { askToKeep } from "../platform/persistence.js";
import { records } from "../platform/saved.js";
import { shortGame } from "./solution.js";

/** @param {string} line */
export const recordOf = (line) => `hints#${line}`;
/** @param {string} id */
export const lineOf = (id) => id.slice(recordOf("").length);
/** @param {string} id */
export const foundIn = (id) => records.get(id).names("word");

/**
 * @param {string} id
 * @param {string[]} words
 * @param {true | null} [value] Null takes them out.
 */
export function keep(id, words, value = true) {
  const fields = Object.fromEntries(words.map((word) => [`word:${word}`, value]));
  const game = shortGame.value?.board === lineOf(id) && { game: shortGame.value };
  records.change(id, { kind: "hints", ...game, ...fields });
  askToKeep();
}
