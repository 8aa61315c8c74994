// Tiles and bonuses to and from a link's notation. This is no board reader: it lets the grid be
// drawn and edited at once, and Python's reading then replaces what it gives.

export const HOLE = ".";
export const BLANK = "?";

/** @param {string[][]} rows */
export function writeTiles(rows) {
  const written = rows.map((row) =>
    row.map((tile, at) => (tile.length > 1 || tile + row[at + 1] === "qu" ? `(${tile})` : tile)),
  );
  return written.map((row) => row.join("")).join("/") + (rows.length === 1 ? "/" : "");
}

/**
 * @param {string} line
 * @returns {string[][] | null} Null for anything but even rows in a link's notation.
 */
export function readTiles(line) {
  if (!/^(?:[\p{L}?.]|\([\p{L}\p{M}|-]+\)|\/)+$/u.test(line) || !/.\//.test(line)) return null;
  const texts = line.toLowerCase().split("/").filter(Boolean);
  const rows = texts.map((text) => [...text.matchAll(/\((.+?)\)|./gu)].map((m) => m[1] ?? m[0]));
  return rows.length && rows.every((row) => row.length === rows[0].length) ? rows : null;
}

/**
 * The share of tiles that differ between two boards in a link's notation. 1 if their shapes do.
 * @param {string} one
 * @param {string} other
 */
function shareChanged(one, other) {
  const [before, after] = [readTiles(one), readTiles(other)];
  if (!before || before.length !== after?.length || before[0].length !== after[0].length) return 1;
  const tiles = after.flat();
  return before.flat().filter((tile, at) => tile !== tiles[at]).length / tiles.length;
}

/**
 * Whether two boards are one, but for a few tiles that were corrected.
 * @param {string} one
 * @param {string} other
 */
export const isCorrection = (one, other) => one === other || shareChanged(one, other) <= 1 / 3;

/** @param {string} board */
export const isEmpty = (board) => !/[^./\s]/.test(board);

/**
 * `rows` cut, or padded with holes, to a new size.
 * @param {string[][]} rows
 * @param {number} height
 * @param {number} width
 */
export function resized(rows, height, width) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? HOLE),
  );
}

/** @param {string[][]} rows */
export const emptied = (rows) => resized([], rows.length, rows[0].length);

/** @param {Position} position */
export const tileName = ([row, column]) => `r${row}c${column}`;

/**
 * A tile has room for one multiplier, and for one value of its own.
 * @param {string} name By `tileName`.
 * @param {string} kind
 */
export const bonusSlot = (name, kind) => (/^\d/.test(kind) ? `${name}=` : name);

/**
 * @param {string} [text] Such as `r0c1:dl,r2c2:tw`.
 * @returns {Record<string, string>} By `bonusSlot`.
 */
export function readBonus(text = "") {
  return Object.fromEntries(
    [...text.matchAll(/(r\d+c\d+):(\w+)/g)].map((m) => [bonusSlot(m[1], m[2]), m[2]]),
  );
}

/** @param {Record<string, string>} bonus */
export function writeBonus(bonus) {
  const marked = Object.entries(bonus).filter(([, kind]) => kind);
  return marked.map(([slot, kind]) => `${slot.replace("=", "")}:${kind}`).join(",");
}
