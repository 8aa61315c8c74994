// Tiles that spell a word when tapped or swiped.

import { useLayoutEffect, useRef } from "preact/hooks";
import { python } from "../engine/client.js";
import { Grid, positionOf } from "../ui/grid.jsx";
import { listen } from "../ui/listen.js";
import { HOLE } from "../ui/notation.js";
import { useAnswer } from "./answer.js";

// A finger picks a tile only this near its middle, as a share of its width. A diagonal swipe
// passes 0.71 from the middles of the two tiles beside it, so it has room to wobble.
const REACH = 0.38;
const SAMPLES_PER_TILE = 8;

/** @typedef {PointerEvent & {currentTarget: HTMLElement}} Touch */
/** @typedef {{x: number, y: number, path: Position[], hasMoved: boolean}} Finger */

/**
 * @typedef {object} Picking
 * @property {Game} game
 * @property {Position[]} path The tiles picked so far.
 * @property {Position[]} hinted
 * @property {(path: Position[]) => void} onPath
 * @property {(path: Position[]) => void} onSwiped
 */

/** @param {Picking & import("../ui/grid.jsx").GridProps} props */
export function TilePicker({ game, rows, path, hinted, onPath, onSwiped, ...drawing }) {
  const finger = useRef(/** @type {Finger | null} */ (null));
  const frame = useScrollingIfLarge();
  const neighbours = useAnswer(python.games.neighbours, { game });
  const width = rows[0].length;
  const number = (/** @type {Position} */ [row, column]) => row * width + column;
  const isTile = (/** @type {Position} */ [row, column]) => (rows[row]?.[column] ?? HOLE) !== HOLE;
  /** @type {(tiles: Position[], tile: Position) => number} */
  const stepOf = (tiles, tile) => tiles.map(number).indexOf(number(tile));
  /** @type {(tiles: Position[], tile: Position) => boolean} Until Python says, any tile can. */
  const canFollow = (tiles, tile) =>
    neighbours.answer?.[number(tiles.at(-1) ?? tile)].includes(number(tile)) ?? true;

  /** @param {Position | null} tile */
  function tap(tile) {
    if (!tile || !isTile(tile)) return;
    const step = stepOf(path, tile);
    if (step < 0) onPath(canFollow(path, tile) ? [...path, tile] : [tile]);
    else onPath(path.slice(0, step === path.length - 1 ? step : step + 1));
  }

  /**
   * @param {Finger} swipe
   * @param {number} x
   * @param {number} y
   */
  function slideOver(swipe, x, y) {
    const tile = /** @type {Position} */ ([Math.floor(y), Math.floor(x)]);
    if (!isTile(tile) || Math.hypot(x - tile[1] - 0.5, y - tile[0] - 0.5) > REACH) return;
    const step = stepOf(swipe.path, tile);
    if (step < 0 && canFollow(swipe.path, tile)) swipe.path = [...swipe.path, tile];
    else if (step >= 0 && step === swipe.path.length - 2) swipe.path = swipe.path.slice(0, -1);
    else return;
    swipe.hasMoved = true;
    onPath(swipe.path);
  }

  /** @param {Touch} event */
  function inTiles({ clientX, clientY, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    const side = box.width / width;
    return { x: (clientX - box.left) / side, y: (clientY - box.top) / side };
  }

  const dice = {
    /** @param {Touch} event */
    onPointerDown(event) {
      const first = positionOf(event.target);
      if (!first || !isTile(first) || !event.isPrimary || event.button) return;
      finger.current = { ...inTiles(event), path: [first], hasMoved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    /** @param {Touch} event */
    onPointerMove(event) {
      const swipe = finger.current;
      if (!swipe || !event.isPrimary || frame.current?.matches("[data-scrolls]")) return;
      // A quick finger reports few points, so the line between them is followed.
      const { x, y } = inTiles(event);
      const [dx, dy] = [x - swipe.x, y - swipe.y];
      const samples = Math.ceil(Math.hypot(dx, dy) * SAMPLES_PER_TILE);
      for (let step = 1; step <= samples; step++) {
        slideOver(swipe, swipe.x + (dx * step) / samples, swipe.y + (dy * step) / samples);
      }
      Object.assign(swipe, { x, y });
    },
    /** @param {Touch} event */
    onPointerUp(event) {
      const swipe = finger.current;
      if (!swipe || !event.isPrimary) return;
      finger.current = null;
      if (!swipe.hasMoved) tap(swipe.path[0]);
      else if (swipe.path.length > 1) onSwiped(swipe.path);
    },
    onPointerCancel() {
      finger.current = null;
    },
    /** @param {MouseEvent} event Only a screen reader's, which comes with no pointer. */
    onClick(event) {
      if (event.detail === 0) tap(positionOf(event.target));
    },
  };

  return (
    <div class="play-board swipeable" ref={frame}>
      <Grid {...drawing} rows={rows} path={path.length ? path : hinted} onTap={tap} dice={dice} />
    </div>
  );
}

/** On a board too large for the screen, a finger scrolls and taps, and does not swipe. */
function useScrollingIfLarge() {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    function measure() {
      const tray = frame.current?.querySelector(".tray");
      if (!tray) return;
      const { scrollLeft, scrollTop } = tray;
      frame.current?.removeAttribute("data-scrolls");
      const excess = tray.scrollWidth - tray.clientWidth + tray.scrollHeight - tray.clientHeight;
      frame.current?.toggleAttribute("data-scrolls", excess > 2);
      tray.scrollTo(scrollLeft, scrollTop);
    }
    measure();
    return listen({ resize: measure });
  }, []);
  return frame;
}
