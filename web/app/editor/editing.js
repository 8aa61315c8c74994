// What each key does to the grid. It knows nothing of the browser.

import { BLANK, bonusSlot, HOLE, resized, tileName } from "../../ui/notation.js";

/**
 * @typedef {object} Editor
 * @property {string[]} tiles Row after row.
 * @property {number} width
 * @property {Record<string, string>} bonus By `bonusSlot`.
 * @property {number} cursor Where the next letter goes. Past the last tile, it goes nowhere.
 * @property {boolean} placed The cursor was put here by hand, and not by typing.
 * @property {string | null} draft The text so far of a longer tile.
 * @property {string} implied The letter that the last tile already shows: the U of Qu.
 */
/**
 * @typedef {object} Setting What the game says about typing.
 * @property {number[]} gaps Tiles that the game's shape leaves out, which typing skips.
 * @property {string} loneQ
 * @property {string} locale For lower case: in Turkish, I is ı.
 * @property {number} longestTile
 * @property {readonly string[]} bonuses
 */

/** @typedef {Pick<Config["games"][number], "height" | "width" | "holes">} Shape */

/** @type {Record<string, string>} */
const SIGNS = { "?": BLANK, "*": BLANK, ".": HOLE, " ": HOLE, _: HOLE, "#": HOLE };

/** @param {string} key */
const isLetter = (key) => /^\p{L}\p{M}*$/u.test(key);

/**
 * @param {string} key As a keyboard names it.
 * @param {Pick<Editor, "draft">} editor
 */
export function isEditingKey(key, { draft }) {
  const others = draft === null ? /^([(\d]|Backspace|Delete)$/ : /^([()|/-]|Backspace|Enter)$/;
  return isLetter(key) || Object.hasOwn(SIGNS, key) || others.test(key);
}

/**
 * @param {Editor} editor
 * @param {string} key A letter, a sign, a digit, a bonus, "Backspace" or "Delete".
 * @param {Setting} setting
 * @returns {Editor}
 */
export function press(editor, key, setting) {
  const typed = isLetter(key)
    ? [...key.toLocaleLowerCase(setting.locale)][0] + key.replace(/^./u, "")
    : key;
  const next = { ...editor, implied: "" };
  if (editor.draft !== null) return pressInDraft(next, editor.draft, typed, setting);
  if (typed === editor.implied) return next;
  if (typed === "Backspace") return erase(next, lastTouched(editor, setting));
  if (typed === "Delete") return { ...erase(next, editor.cursor), placed: true };
  if (setting.bonuses.includes(typed) || /^\d$/.test(typed)) return mark(next, typed, setting);
  if (editor.cursor >= editor.tiles.length) return next;
  if (typed === "(") return { ...next, draft: "" };
  if (Object.hasOwn(SIGNS, typed)) return put(next, SIGNS[typed], setting);
  if (!isLetter(typed)) return next;
  return { ...put(next, typed, setting), implied: typed === "q" ? setting.loneQ.slice(1) : "" };
}

/**
 * @param {Editor} editor
 * @param {string} draft
 * @param {string} key
 * @param {Setting} setting
 * @returns {Editor}
 */
function pressInDraft(editor, draft, key, setting) {
  if (key === "Backspace") return { ...editor, draft: draft ? draft.replace(/.$/u, "") : null };
  if (key === "|" || key === "/")
    return /^\p{L}+$/u.test(draft) ? { ...editor, draft: `${draft}|` } : editor;
  if (key === "-" && /[|-]/.test(draft)) return editor;
  const text = isLetter(key) || key === "-" ? draft + key : draft;
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const isOver = text === draft || letters >= setting.longestTile || /.-$|\|./.test(text);
  if (!isOver) return { ...editor, draft: text };
  const closed = { ...editor, draft: null };
  return letters ? put(closed, text.replace(/\|$/, ""), setting) : closed;
}

/**
 * @param {Editor} editor
 * @param {string} tile
 * @param {Setting} setting
 * @returns {Editor}
 */
function put(editor, tile, { gaps }) {
  let cursor = editor.cursor + 1;
  while (gaps.includes(cursor)) cursor++;
  const written =
    tile === HOLE ? erase(editor, editor.cursor) : withTile(editor, editor.cursor, tile);
  return { ...written, cursor, placed: false };
}

/**
 * @param {Editor} editor
 * @param {number} at
 * @returns {Editor}
 */
function erase(editor, at) {
  if (editor.tiles[at] === undefined) return editor;
  const name = nameOf(editor, at);
  const bonus = { ...editor.bonus, [name]: "", [bonusSlot(name, "0")]: "" };
  return { ...withTile(editor, at, HOLE), bonus, cursor: at, placed: false };
}

/**
 * Gives a tile a bonus, or takes away the one that it has. Digits spell the tile's own value.
 * @param {Editor} editor
 * @param {string} kind
 * @param {Setting} setting
 * @returns {Editor}
 */
function mark(editor, kind, setting) {
  const at = lastTouched(editor, setting);
  if (!setting.bonuses.length || (editor.tiles[at] ?? HOLE) === HOLE) return editor;
  const slot = bonusSlot(nameOf(editor, at), kind);
  const before = editor.bonus[slot] ?? "";
  const after = /^[1-9]\d$/.test(before + kind)
    ? before + kind
    : before === kind || kind === "0"
      ? ""
      : kind;
  return { ...editor, bonus: { ...editor.bonus, [slot]: after } };
}

/**
 * The tile that was tapped, or else the one that was typed last.
 * @param {Editor} editor
 * @param {Pick<Setting, "gaps">} setting
 */
function lastTouched({ cursor, placed }, { gaps }) {
  if (placed) return cursor;
  let at = cursor - 1;
  while (gaps.includes(at)) at--;
  return at;
}

/**
 * Types a pasted row into the cursor's row, or a few pasted letters at the cursor.
 * @param {Editor} editor
 * @param {string} text
 * @param {Setting} setting
 * @returns {Editor | null} Null if `text` is more than that, and so a board for Python to read.
 */
export function pasteRow(editor, text, setting) {
  const { width, cursor, tiles } = editor;
  const groups = text.trim().split(/[ \t,;]+/);
  const isSpelledOut =
    groups.length > 1 && groups.filter((each) => each.length > 1).length < groups.length / 2;
  if (!(groups.length === 1 || isSpelledOut) || !/^[\p{L}\p{M}?*._#()]+$/u.test(groups.join("")))
    return null;
  const keys = groups
    .map((each) => (isSpelledOut && /^\p{L}{2}/u.test(each) ? `(${each})` : each))
    .join("");
  if (keys.length > width * (setting.longestTile + 2)) return null;
  /** @type {(start: Editor, gaps: number[]) => Editor} */
  const typeInto = (start, gaps) =>
    [...keys.normalize()].reduce(
      (state, key) => press(state, key, { ...setting, gaps }),
      /** @type {Editor} */ ({ ...start, draft: null, implied: "" }),
    );
  const count = typeInto({ ...editor, tiles: Array(keys.length).fill(HOLE), cursor: 0 }, []).cursor;
  if (count > width) return null;
  if (count < width) return typeInto(editor, setting.gaps);
  const at = Math.min(cursor, tiles.length - 1);
  return typeInto({ ...editor, cursor: at - (at % width) }, []);
}

/**
 * Fills a shape with its letters, which by themselves would be read as a square or refused.
 * @param {Shape} shape
 * @param {string} text One letter for each tile, in one run or row by row.
 * @param {string} locale
 * @returns {string[][] | null} Null for any other text.
 */
export function fillShape({ height, width, holes }, text, locale) {
  const groups = text
    .trim()
    .normalize()
    .toLocaleLowerCase(locale)
    .split(/[\s/]+/);
  const letters = [...groups.join("")];
  if (letters.length !== height * width - holes.length || !letters.every(isLetter)) return null;
  const rows = resized([], height, width).map((tiles, row) =>
    tiles.map((hole, column) =>
      holes.includes(row * width + column) ? hole : (letters.shift() ?? hole),
    ),
  );
  const isRowByRow = rows.every((row, at) => row.join("").replaceAll(HOLE, "") === groups[at]);
  return groups.length === 1 || (isRowByRow && holes.length) ? rows : null;
}

/**
 * @param {Editor} editor
 * @param {number} at
 * @param {string} tile
 */
const withTile = (editor, at, tile) => ({ ...editor, tiles: editor.tiles.with(at, tile) });

/**
 * @param {Editor} editor
 * @param {number} at
 */
const nameOf = ({ width }, at) => tileName([Math.floor(at / width), at % width]);
