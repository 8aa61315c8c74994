// The grid's tiles to and from a link's notation. This is not a board reader: a sketch only lets
// the grid be drawn and edited before Python is up, and Python's reading then replaces it.

export const HOLE = ".";
export const BLANK = "?";

/**
 * @param {string[][]} rows
 * @returns {Reading}
 */
export function sketchOfTiles(rows) {
  const written = rows.map((row) =>
    row.map((tile, at) => (tile.length > 1 || tile + row[at + 1] === "qu" ? `(${tile})` : tile)),
  );
  const line = written.map((row) => row.join("")).join("/") + (rows.length === 1 ? "/" : "");
  return { written: rows, played: rows, line, notes: [] };
}

/**
 * @param {string} text
 * @param {number} maxTiles
 * @returns {Reading | null} Null for anything but even rows of plain tiles.
 */
export function sketchOfText(text, maxTiles) {
  if (text.length > maxTiles * 2 || !/^[\p{L}?.()]+([/\n][\p{L}?.()]*)+$/u.test(text)) return null;
  const lines = text.toLowerCase().split(/[/\n]/).filter(Boolean);
  const rows = lines.map((line) => [...line.matchAll(/\((.+?)\)|./gu)].map((m) => m[1] ?? m[0]));
  return rows.every((row) => row.length === rows[0].length) ? sketchOfTiles(rows) : null;
}

/**
 * `rows` cut or padded with holes to a new size.
 * @param {string[][]} rows
 * @param {number} height
 * @param {number} width
 */
export function resized(rows, height, width) {
  const row = (/** @type {number} */ at) =>
    Array.from({ length: width }, (_, column) => rows[at]?.[column] ?? HOLE);
  return sketchOfTiles(Array.from({ length: height }, (_, at) => row(at)));
}
