// How far the latest runs have come. It is kept by word, so it outlasts a corrected tile.

import { setting } from "../../app/settings.js";
import { isCorrection } from "../../ui/notation.js";

const RUNS_KEPT = 8;

/** @typedef {[word: string, isSwiped: boolean][]} Passed In the order in which they were passed. */

const runs = setting("runs", /** @type {{board: string, passed: Passed}[]} */ ([]));
/** Version 1.1 kept one run, by its words' places in the order. */
const byPlace = setting("run", { name: "", swiped: /** @type {boolean[]} */ ([]) });

/**
 * @param {string} board
 * @param {string[]} words The run's, in order.
 * @returns {Passed}
 */
export function passedOn(board, words) {
  const run = runs.value.find((each) => isCorrection(each.board, board));
  if (run) return run.passed;
  const { name, swiped } = byPlace.value;
  if (new URLSearchParams(name.slice(1)).get("board") !== board) return [];
  return words.slice(0, swiped.length).map((word, at) => [word, swiped[at]]);
}

/**
 * @param {string} board
 * @param {Passed} passed
 */
export function keepPassed(board, passed) {
  const others = runs.value.filter((each) => !isCorrection(each.board, board));
  runs.set([{ board, passed }, ...others].slice(0, RUNS_KEPT));
}
