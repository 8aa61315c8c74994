// Entering a board: joins the editor to the page's state, its keyboard and its clipboard.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { config } from "../../platform/config.js";
import { t } from "../../platform/text.js";
import { positionOf, tileLocale } from "../../ui/grid.jsx";
import { listen } from "../../ui/listen.js";
import { emptied, isEmpty, readBonus, writeBonus, writeTiles } from "../../ui/notation.js";
import { sheet } from "../../ui/sheet.jsx";
import { toast } from "../../ui/toast.jsx";
import { currentChoice, emptyBoard } from "../choices.js";
import { adjust, endRun, game, go, isExample, isOwnBoard, tab, view } from "../game.js";
import { findLink } from "../link.js";
import { loneQ, ruleset } from "../rules.js";
import { enteredBonus, reading } from "../solution.js";
import { picked } from "../stage.js";
import { fillShape, isEditingKey, pasteRow, press } from "./editing.js";
import { learnValue } from "./values.js";

/** @typedef {import("./editing.js").Editor} Editor */
/** @typedef {Pick<Editor, "cursor" | "placed" | "draft" | "implied">} Caret */

/** @type {Caret} */
const FIRST_TILE = { cursor: 0, placed: true, draft: null, implied: "" };

/** Null until a tile is chosen. It outlasts the last tile, so that Backspace still works. */
export const caret = signal(/** @type {Caret | null} */ (null));
export const gaps = computed(() => currentChoice.value?.holes ?? []);
const firstTile = computed(() => {
  let at = 0;
  while (gaps.value.includes(at)) at++;
  return at;
});
/** @type {import("@preact/signals").ReadonlySignal<Position | undefined>} Only while the keypad is up. */
export const cursor = computed(() => {
  const { written } = reading.value;
  const [at, width] = [caret.value?.cursor ?? Infinity, written[0].length];
  return at < written.length * width ? [Math.floor(at / width), at % width] : undefined;
});

/** The game that typing made. Any other is someone else's doing, and ends the typing. */
let typedGame = /** @type {Game | null} */ (null);

const setting = () => ({
  gaps: gaps.value,
  loneQ: loneQ.value,
  locale: tileLocale.value,
  longestTile: config.limits.tileLetters,
  bonuses: ruleset.value?.bonuses ?? [],
});

/** @param {Position} [position] By default the first tile, where typing over the example begins too. */
export function startEntering(position) {
  if (typeof caret.value?.draft === "string") type(")");
  const width = reading.value.written[0].length;
  const at = position && !isExample.value ? position[0] * width + position[1] : firstTile.value;
  picked.value = null;
  isCorrecting = false;
  caret.value = { ...FIRST_TILE, cursor: at };
}

/** Whether typing ends with the first change, and does not go on to the next tile. */
let isCorrecting = false;

/** @param {Position} position */
export function correctTile(position) {
  startEntering(position);
  isCorrecting = true;
}

export function stopEntering() {
  if (typeof caret.value?.draft === "string") type(")");
  caret.value = null;
  endRun();
}

/** Empties the board. What is typed next shares its step in the history. */
export function clearBoard() {
  stopEntering();
  emptyBoard("tiles");
  startEntering();
}

/** @param {string} key */
export const type = (key) => edit((editor) => press(editor, key, setting()));

/**
 * @param {string[][]} rows
 * @param {Caret} at
 * @param {string} bonus
 * @returns {Editor}
 */
function editorOf(rows, at, bonus) {
  return { ...at, tiles: rows.flat(), width: rows[0].length, bonus: readBonus(bonus) };
}

/** @param {Editor} editor */
function boardOf({ tiles, width }) {
  const length = tiles.length / width;
  return writeTiles(
    Array.from({ length }, (_, row) => tiles.slice(row * width, (row + 1) * width)),
  );
}

/** @param {(editor: Editor) => Editor} change */
function edit(change) {
  if (!caret.value) return;
  const at = caret.value.cursor;
  const { written } = reading.value;
  const rows = isExample.value ? emptied(written) : written;
  const editor = editorOf(rows, caret.value, enteredBonus.value);
  const edited = change(editor);
  batch(() => {
    const tiles = { board: boardOf(edited), bonus: writeBonus(edited.bonus) };
    adjust({ ...tiles, ...learnValue(editor, edited) }, { run: "tiles" });
    typedGame = game.value;
    caret.value = edited;
  });
  if (isCorrecting && edited.cursor > at) caret.value = null;
  if (!cursor.value) endRun();
}

/** @param {EventTarget | null} target */
const isTextField = (target) =>
  target instanceof Element && target.matches("input:not(.catcher), textarea, select");

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // AltGr types letters
  if (sheet.value || isShortcut || event.isComposing || isTextField(target)) return;
  const isOnButton = target instanceof Element && target.matches("button, a");
  if (isOnButton && (key === " " || key === "Enter")) return;
  if (/^([\p{L}?(]|Backspace|Delete)$/u.test(key)) {
    const focused = positionOf(target);
    const isElsewhere = !caret.value || (cursor.value && `${cursor.value}` !== `${focused}`);
    if (focused && isElsewhere) startEntering(focused);
    else if (!caret.value && key.length === 1 && !isOwnBoard.value) startEntering();
  }
  if (!caret.value || (!cursor.value && key === " ")) return;
  if (isEditingKey(key, caret.value)) type(key);
  else if (cursor.value && (key === "Enter" || key === "Escape")) stopEntering();
  else return;
  event.preventDefault();
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  if (sheet.value || !text.trim() || isTextField(event.target)) return;
  // What is pasted among hints is words that the player has found.
  const isWords = (tab.value ?? view.value) === "hints" && isOwnBoard.value && !cursor.value;
  if (isWords && !findLink(text, config.defaults)) return;
  event.preventDefault();
  if (pasteBoard(text)) return;
  if (!cursor.value && !isOwnBoard.value) startEntering();
  if (cursor.value) edit((editor) => pasteRow(editor, text, setting()) ?? editor);
  else
    toast(t("That is less than a board. To paste it as a row, tap one of the row's tiles first."));
}

/**
 * Replaces the board, unless `text` is only a row or less.
 * @param {string} text
 * @returns {boolean} Whether it did.
 */
export function pasteBoard(text) {
  if (openLinkIn(text)) return true;
  if (pasteRow(editorOf(emptied(reading.value.written), FIRST_TILE, ""), text, setting()))
    return false;
  adjust({ board: boardFrom(text, currentShape()), bonus: "" });
  return true;
}

/**
 * @param {string} text
 * @returns {boolean} Whether it held a link to the site.
 */
export function openLinkIn(text) {
  const linked = findLink(text, config.defaults);
  if (linked) go({ unusedBonus: "", ...linked });
  return Boolean(linked);
}

/** @returns {import("./editing.js").Shape} */
export function currentShape() {
  const { written } = reading.value;
  return { height: written.length, width: written[0].length, holes: gaps.value };
}

/**
 * `text`, unless it is the letters of `shape` or of another shape that the game comes in.
 * @param {string} text
 * @param {import("./editing.js").Shape} shape
 */
export function boardFrom(text, shape) {
  const shapes = [shape, ...config.games.filter(({ rules }) => rules === game.value.rules)];
  const rows = shapes.map((each) => fillShape(each, text, tileLocale.value)).find(Boolean);
  return rows ? writeTiles(rows) : text;
}

/** Listens while the solver is on screen. Gives the function that stops it. */
export function listenForTyping() {
  const stop = listen({ keydown: onKeyDown, paste: onPaste }, { capture: true });
  const unwatch = effect(() => {
    // A new shape may be drawn after its game has come, and begin on another tile.
    const [current] = [game.value, firstTile.value];
    if (current === typedGame) return;
    typedGame = null;
    untracked(() => {
      caret.value = null;
      if (isEmpty(current.board) && !document.activeElement?.matches("textarea")) startEntering();
    });
  });
  return () => {
    stop();
    unwatch();
    caret.value = null;
  };
}
