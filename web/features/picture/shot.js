// The picture that the board on screen was read from. It is held in memory only, and only until
// another board takes that one's place.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { readBonus, tileName, tilesChanged, writeBonus, writeTiles } from "../../app/notation.js";
import { game, go, isHome, openBoard, replace, view } from "../../app/place.js";
import { ruleset } from "../../app/rules.js";
import { wasInRun } from "../../app/settings.js";
import { reading } from "../../app/solution.js";
import { doubted } from "../../app/stage.js";

/** @typedef {import("../../engine/bridge.js").picture.Seen} Seen */
/** @typedef {Seen & {canvas: HTMLCanvasElement, hasUnusedBonus: boolean}} Shot */

/** The views that go on with a new board. Any other gives way to the solver. */
const STAYING = ["hints", "run", "table", "sheet"];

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
  const bonus = ruleset.value?.bonuses.length ? seen.bonus : "";
  const wanted = isHome.value && wasInRun.value ? "run" : view.value;
  shot.value = null;
  go({
    game: { ...game.value, board: seen.line, bonus },
    view: STAYING.includes(wanted) ? wanted : "solve",
  });
  shot.value = { ...seen, canvas, hasUnusedBonus: bonus !== seen.bonus };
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
    const { written, bonus } = reading.value;
    batch(() => {
      if (next !== written[row][column])
        openBoard(writeTiles(written.with(row, written[row].with(column, next))), bonus);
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
  const [marks, name] = [readBonus(reading.value.bonus), tileName(position)];
  openBoard(reading.value.line, writeBonus({ ...marks, [name]: marks[name] === kind ? "" : kind }));
}

effect(() => {
  const current = shot.value;
  if (!current) return;
  const changed = tilesChanged(writeTiles(reading.value.written), writeTiles(current.rows));
  if (3 * changed > current.rows.flat().length) shot.value = null;
});

effect(() => {
  doubted.value = doubts.value.map(tileName);
});

// Badges wait for a game that scores them.
effect(() => {
  const current = shot.value;
  if (!current?.hasUnusedBonus || !ruleset.value?.bonuses.length) return;
  shot.value = { ...current, hasUnusedBonus: false };
  untracked(() => replace({ game: { ...game.value, bonus: current.bonus } }));
});
