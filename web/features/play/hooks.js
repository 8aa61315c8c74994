// What challenges and tables both need from the page.

import { computed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { isEmpty, readTiles } from "../../app/notation.js";
import { game } from "../../app/place.js";
import { asked, entries, reading, result } from "../../app/solution.js";
import { python } from "../../engine/client.js";

const TICK_MILLISECONDS = 200;
const DOUBLE_TAP_MILLISECONDS = 600;

/** The game with its board in short form, by which records know it. Null until that is known. */
export const shortGame = computed(() => {
  const { line, bonus } = reading.value;
  const isRead = result.value || readTiles(game.value.board);
  if (!isRead || isEmpty(game.value.board)) return null;
  return /** @type {Game} */ ({ ...game.value, board: line, ...(bonus && { bonus }) });
});

/**
 * Draws the component again whenever a clock's reading changes.
 * @param {() => number | undefined} read
 */
export function useTicking(read) {
  const [, setReading] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setReading(read()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
}

let lastTap = -Infinity;

/**
 * Ignores a double tap's second half, for a button whose place another takes once it is pressed.
 * @param {() => void} act
 */
export const oncePerTap = (act) => (/** @type {MouseEvent} */ event) => {
  // `detail` is 0 for a key, and counts clicks, but not every phone's taps.
  const isSoon = event.timeStamp - lastTap < DOUBLE_TAP_MILLISECONDS;
  if (event.detail > 1 || (event.detail === 1 && isSoon)) return;
  lastTap = event.timeStamp;
  act();
};

/**
 * The board's other words that are fit to offer, common ones first. Null until they are known.
 * @param {string[]} claimed
 */
export function useMissed(claimed) {
  const { answer } = useAnswer(python.games.missed, { ...asked(), claimed });
  const all = entries.value;
  return useMemo(() => {
    const byWord = new Map(all.map((entry) => [entry.word, entry]));
    return answer?.flatMap((word) => byWord.get(word) ?? []) ?? null;
  }, [answer, all]);
}
