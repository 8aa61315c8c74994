// The games that can be chosen. One choice sets the rules, shape, word list and order.

import { computed, signal } from "@preact/signals";
import { config, languageOf } from "../platform/config.js";
import { toastWithUndo } from "../ui/toast.jsx";
import { HOLE, isEmpty } from "./notation.js";
import { game, go, isExample } from "./place.js";
import { hasValues, ruleset } from "./rules.js";
import { chosenGame, chosenWords } from "./settings.js";
import { boardLine, isRead, reading } from "./solution.js";

/** @typedef {Config["games"][number]} Choice */

/**
 * @param {Choice} choice
 * @param {string[][]} rows
 */
function fits({ height, width, holes }, rows) {
  const isSameSize = rows.length === height && rows[0].length === width;
  return isSameSize && holes.every((at) => rows.flat()[at] === HOLE);
}

/** An empty board fits several games of its size. This is the one that is meant. */
export const meantGame = signal(chosenGame.value);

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

export const gameTitle = computed(() => {
  const { written } = reading.value;
  const choice = currentChoice.value;
  const title = choice?.title ?? ruleset.value?.title ?? "Unknown rules";
  return `${title} ${choice?.shape ?? `${written.length}×${written[0].length}`}`;
});

/**
 * Keeps the letters if they fit the game, and a list that is the user's own or in their language.
 * @param {Choice} choice
 */
export function chooseGame(choice) {
  const { board, dict, list, language, accents } = game.value;
  // The text may hold a grid of bonuses, which `boardLine` leaves out.
  const { bonus } = isRead() ? reading.value : game.value;
  const isOwnBoard = !isExample.value && !isEmpty(board);
  const keepsBoard =
    isOwnBoard && (choice.anyShape || !isRead() || fits(choice, reading.value.written));
  const keepsList = languageOf(dict) !== languageOf(choice.dict);
  const words = {
    ...(keepsList ? { dict, list, language, accents } : { dict: choice.dict }),
    "family-safe": game.value["family-safe"],
  };
  const before = game.value;
  meantGame.value = choice.id;
  chosenGame.set(choice.id);
  chosenWords.set(words);
  const tiles = keepsBoard
    ? { board: boardLine(), bonus: hasValues(choice.rules) ? bonus : "" }
    : { board: choice.board };
  go({ game: { ...tiles, rules: choice.rules, ...words } });
  if (isOwnBoard && !keepsBoard) toastWithUndo("Board cleared", () => go({ game: before }));
}

/**
 * Changes the word list or how it is read, now and for the next visit.
 * @param {Partial<Game>} changes
 */
export function chooseWords(changes) {
  chosenWords.set({ ...chosenWords.value, ...changes });
  const isNewLanguage = changes.dict && languageOf(changes.dict) !== languageOf(game.value.dict);
  const fresh = isExample.value && isNewLanguage ? { board: config.games[0].board } : {};
  go({ game: { ...game.value, ...fresh, ...changes } });
}
