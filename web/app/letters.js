// What the page fills in for a game's language: its example, how German umlauts are played, and
// the letter values that the visitor has corrected. A link that is opened gets none of it.

import { config, hasValues, languageOf } from "../platform/config.js";
import { language } from "../platform/text.js";
import { isCorrection } from "../ui/notation.js";
import { chosenOptions, isFirstVisit, setting } from "./settings.js";

/** @typedef {Record<string, string>} Values By letter. */

/** By ruleset and language, as "ruzzle de". */
const corrections = setting("values", /** @type {Record<string, Values>} */ ({}));

/** @param {Game} game */
export const languageCodeOf = ({ language, dict }) => language || languageOf(dict);
/** @param {Game} game */
const editionOf = (game) => `${game.rules} ${languageCodeOf(game)}`;
/** @param {Game} game */
export const umlautsOf = (game) => config.languages[languageCodeOf(game)]?.umlauts ?? "";

/** The page's language, if it has a bundled list. */
export const visitorsLanguage = language in config.examples ? language : undefined;

/** @param {string} code */
export const listIn = (code) => config.examples[code].dict;
/** @param {string} dict */
export const exampleOf = (dict) => config.examples[languageOf(dict)] ?? config.example.game;

if (isFirstVisit && visitorsLanguage && visitorsLanguage !== "en")
  chosenOptions.set({ dict: listIn(visitorsLanguage) });

/**
 * Umlauts are tiles on a board that has one, and are spelled out on any other.
 * @param {Game} game
 * @returns {Game}
 */
export function withUmlautsDecided(game) {
  if (!umlautsOf(game) || game.accents === "ignore") return game;
  const letters = game.board.normalize().toLowerCase();
  const hasOne = [...umlautsOf(game)].some((letter) => letters.includes(letter));
  return { ...game, accents: hasOne ? "keep" : "spell" };
}

/**
 * The game in which a new board is made, so that umlauts can come up.
 * @param {Game} game
 * @returns {Game}
 */
export const forNewBoards = (game) =>
  umlautsOf(game) && game.accents !== "ignore" ? { ...game, accents: "keep" } : game;

/**
 * `next`, with the `accents` and `values` that suit it after a change.
 * @param {Game} next
 * @param {Game} [before] None at the start of a visit.
 * @returns {Game}
 */
export function suited(next, before) {
  const isNewLanguage = !before || languageCodeOf(before) !== languageCodeOf(next);
  let game = next;
  if (before && isNewLanguage && umlautsOf(before))
    game = { ...game, accents: chosenOptions.value.accents };
  if (isNewLanguage || next.board !== before.board) game = withUmlautsDecided(game);

  const isNewEdition = !before || editionOf(before) !== editionOf(next);
  if (!isNewEdition && isCorrection(before.board, next.board)) return game;
  const remembered = hasValues(next.rules) ? corrections.value[editionOf(next)] : {};
  return { ...game, values: written({ ...remembered, ...(!isNewEdition && valuesOf(next)) }) };
}

/**
 * @param {Game} game
 * @returns {Values}
 */
export const valuesOf = ({ values = "" }) =>
  Object.fromEntries(
    [...values.toLowerCase().matchAll(/(\p{L}+)\W*(\d+)/gu)].map((m) => m.slice(1)),
  );

/** @param {Values} values */
const written = (values) =>
  Object.entries(values)
    .flatMap(([letter, value]) => (value ? `${letter}:${value}` : []))
    .sort()
    .join(",");

/**
 * Remembers a letter's value for this game and language.
 * @param {Game} game
 * @param {string} letter
 * @param {string} value Empty for the usual one.
 * @returns {string} The game's `values`, with that one.
 */
export function rememberValue(game, letter, value) {
  const [all, edition] = [corrections.value, editionOf(game)];
  corrections.set({ ...all, [edition]: { ...all[edition], [letter]: value } });
  return written({ ...valuesOf(game), [letter]: value });
}
