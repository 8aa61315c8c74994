// The picture that the board on screen was read from. It is held in memory only, and only until
// another board takes that one's place.

import { batch, computed, effect, signal } from "@preact/signals";
import { adjust, isHome, solverView, view } from "../../app/game.js";
import { wasInRun } from "../../app/settings.js";
import { enteredBonus, reading } from "../../app/solution.js";
import { doubted } from "../../app/stage.js";
import { isCorrection, readBonus, tileName, writeBonus, writeTiles } from "../../ui/notation.js";

/** @typedef {import("../../engine/bridge.js").picture.Seen} Seen */
/** @typedef {Seen & {canvas: HTMLCanvasElement}} Shot */

/** The views that go on with a new board. Any other gives way to the solver. */
const STAYING = ["hints", "run", "strands", "table", "sheet"];

export const shot = signal(/** @type {Shot | null} */ (null));

/** The doubtful tiles that have been neither changed nor confirmed. */
export const doubts = computed(() => {
  const { rows = [], doubts = [] } = shot.value ?? {};
  const { written } = reading.value;
  return doubts.filter(([row, column]) => written[row]?.[column] === rows[row][column]);
});

/**
 * Puts a board that was read on screen.
 * @param {Seen} seen
 * @param {HTMLCanvasElement} canvas
 */
export function show(seen, canvas) {
  const wanted = isHome.value && wasInRun.value ? "run" : view.value;
  shot.value = null;
  adjust(
    { board: seen.line, bonus: seen.bonus },
    { view: STAYING.includes(wanted) ? wanted : solverView.value },
  );
  shot.value = { ...seen, canvas };
}

/**
 * Ends the doubt about a tile.
 * @param {Position} position
 * @param {string} tile
 * @returns A function that brings back the tile as it was, and the doubt.
 */
export function settle(position, tile) {
  const [row, column] = position;
  /** @type {(next: string, left: Position[]) => void} */
  function put(next, left) {
    const { written } = reading.value;
    batch(() => {
      if (next !== written[row][column])
        adjust(
          { board: writeTiles(written.with(row, written[row].with(column, next))) },
          { loss: "" },
        );
      shot.value &&= { ...shot.value, doubts: left };
    });
  }
  const [before, all] = [reading.value.written[row][column], doubts.value];
  put(
    tile,
    all.filter((other) => tileName(other) !== tileName(position)),
  );
  return () => put(before, all);
}

/**
 * @param {Position} position
 * @param {string} kind Given again, it is taken away.
 */
export function toggleBonus(position, kind) {
  const [marks, name] = [readBonus(enteredBonus.value), tileName(position)];
  adjust({ bonus: writeBonus({ ...marks, [name]: marks[name] === kind ? "" : kind }) });
}

effect(() => {
  const current = shot.value;
  if (current && !isCorrection(writeTiles(reading.value.written), writeTiles(current.rows)))
    shot.value = null;
});

effect(() => {
  doubted.value = doubts.value.map(tileName);
});
