// The second tap of a double tap would land on whatever the first one brought up.

import { useEffect, useState } from "preact/hooks";
import { listen } from "./listen.js";

export const DOUBLE_TAP_MILLISECONDS = 350;
// Longer, where the second tap would remove something.
const SLOW_DOUBLE_TAP_MILLISECONDS = 600;
const REST_MILLISECONDS = 900;
const FINGER_PIXELS = 24;

/**
 * Whether a tap comes too soon to be meant for what appeared at `shownAt`.
 * @param {number} shownAt By `performance.now`.
 */
export const isTooSoon = (shownAt, tappedAt = performance.now()) =>
  tappedAt - shownAt <= DOUBLE_TAP_MILLISECONDS;

/** @type {(one: {x: number, y: number}, other: {x: number, y: number}) => boolean} */
const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) <= FINGER_PIXELS;

/**
 * Keeps a double tap's second half from whatever the first half uncovers. Taps elsewhere count.
 * @param {MouseEvent} first
 */
export function swallowSecondTap(first) {
  /** @param {MouseEvent} event */
  function swallow(event) {
    if (!isNear(event, first)) return;
    event.stopPropagation();
    event.preventDefault();
  }
  const stop = listen({ pointerdown: swallow, mousedown: swallow }, { capture: true });
  setTimeout(stop, SLOW_DOUBLE_TAP_MILLISECONDS);
}

let lastTap = { timeStamp: -Infinity, x: 0, y: 0 };

/**
 * Ignores a double tap's second half, for a button whose place another takes once it is pressed.
 * @param {() => void} act
 */
export const oncePerTap = (act) => (/** @type {MouseEvent} */ event) => {
  // `detail` is 0 for a key, and counts clicks, but not every phone's taps.
  const isSoon = event.timeStamp - lastTap.timeStamp < SLOW_DOUBLE_TAP_MILLISECONDS;
  if (event.detail > 1 || (event.detail === 1 && isSoon && isNear(event, lastTap))) return;
  lastTap = event;
  act();
};

/**
 * True until the finger has rested, so that taps meant for the last screen press no button.
 * @param {boolean} atFirst
 */
export function useTapping(atFirst) {
  const [isTapping, setIsTapping] = useState(atFirst);
  useEffect(() => {
    if (!isTapping) return;
    const rest = () => setTimeout(() => setIsTapping(false), REST_MILLISECONDS);
    let timer = rest();
    function wait() {
      clearTimeout(timer);
      timer = rest();
    }
    const stop = listen({ pointerdown: wait });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [isTapping]);
  return isTapping;
}
