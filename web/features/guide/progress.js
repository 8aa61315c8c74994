// How far the player has come on the latest boards. It is kept by word, so it outlasts a corrected tile.

import { setting } from "../../app/settings.js";
import { t } from "../../platform/text.js";
import { isCorrection } from "../../ui/notation.js";
import { toastWithUndo } from "../../ui/toast.jsx";

const RUNS_KEPT = 8;

/** @typedef {[word: string, isSwiped: boolean][]} Passed In the order in which they were passed. */

const runs = setting("runs", /** @type {{board: string, passed: Passed}[]} */ ([]));
/** Version 1.1 kept one run, by its words' places in the order. */
const byPlace = setting("run", { name: "", swiped: /** @type {boolean[]} */ ([]) });

/**
 * @param {string} board
 * @param {string[]} words In order.
 * @returns {Passed}
 */
function passedOn(board, words) {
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
function keepPassed(board, passed) {
  const others = runs.value.filter((each) => !isCorrection(each.board, board));
  runs.set([{ board, passed }, ...others].slice(0, RUNS_KEPT));
}

/**
 * @template {{word: string, points: number}} Swipe
 * @param {string} board
 * @param {Swipe[]} words
 */
export function progressThrough(board, words) {
  const byWord = new Map(words.map((swipe) => [swipe.word, swipe]));
  const all = passedOn(board, [...byWord.keys()]);
  const passed = new Map(all.filter(([word]) => byWord.has(word)));
  const done = [...passed.keys()].flatMap((word) => byWord.get(word) ?? []);
  return {
    done,
    ahead: words.filter(({ word }) => !passed.has(word)),
    points: done.reduce((sum, { word, points }) => sum + (passed.get(word) ? points : 0), 0),
    /** @type {(swipes: Swipe[], isSwiped: boolean) => void} */
    pass: (swipes, isSwiped) =>
      keepPassed(board, [
        ...all,
        .../** @type {Passed} */ (swipes.map(({ word }) => [word, isSwiped])),
      ]),
    /** @param {number} count The words shown at once. The last screen may have had fewer. */
    back(count) {
      const last = done.slice(-((done.length === words.length && done.length % count) || count));
      keepPassed(
        board,
        all.filter(([word]) => !last.some((swipe) => swipe.word === word)),
      );
    },
    restart() {
      keepPassed(board, []);
      toastWithUndo(t("Back at the first word"), () => keepPassed(board, all));
    },
  };
}
