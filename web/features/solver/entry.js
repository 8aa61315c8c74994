// Entering a board: joins the editor to the page's state, its keyboard and its clipboard.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { config } from "../../app/config.js";
import { currentChoice } from "../../app/games.js";
import { emptied, isEmpty, readBonus, writeBonus, writeTiles } from "../../app/notation.js";
import { adjust, endRun, game, isExample, openBoard } from "../../app/place.js";
import { loneQ, ruleset } from "../../app/rules.js";
import { reading } from "../../app/solution.js";
import { picked } from "../../app/stage.js";
import { sheet } from "../../ui/sheet.jsx";
import { toastWithUndo } from "../../ui/toast.jsx";
import { isEditingKey, pasteRow, press } from "./editing.js";

/** @typedef {import("./editing.js").Editor} Editor */
/** @typedef {Pick<Editor, "cursor" | "placed" | "draft" | "implied">} Caret */

/** Null until a tile is chosen. It outlasts the last tile, so that Backspace still works. */
export const caret = signal(/** @type {Caret | null} */ (null));
export const gaps = computed(() => currentChoice.value?.holes ?? []);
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
  longestTile: config.limits.tileLetters,
  bonuses: ruleset.value?.bonuses ?? [],
});

/** @param {Position} [position] By default the first tile, where typing over the example begins too. */
export function startEntering(position) {
  if (typeof caret.value?.draft === "string") type(")");
  let at =
    position && !isExample.value ? position[0] * reading.value.written[0].length + position[1] : 0;
  while (!position && gaps.value.includes(at)) at++;
  picked.value = null;
  caret.value = { cursor: at, placed: true, draft: null, implied: "" };
}

export function stopEntering() {
  if (typeof caret.value?.draft === "string") type(")");
  caret.value = null;
  endRun();
}

/** Empties the board. What is typed next shares its step in the history. */
export function clearBoard() {
  const before = game.value;
  const isWorthKeeping = !isExample.value && !isEmpty(before.board);
  stopEntering();
  adjust({ board: writeTiles(emptied(reading.value.written)), bonus: "" }, "tiles");
  startEntering();
  return isWorthKeeping ? before : null;
}

export function clearWithUndo() {
  const before = clearBoard();
  if (before) toastWithUndo("Board cleared", () => openBoard(before.board, before.bonus));
}

/** @param {string} key */
export const type = (key) => edit((editor) => press(editor, key, setting()));

/**
 * @param {(editor: Editor) => Editor | null} change
 * @returns {boolean} Whether `change` gave anything.
 */
function edit(change) {
  if (!caret.value) return false;
  const { written, bonus } = reading.value;
  const [rows, width] = [isExample.value ? emptied(written) : written, written[0].length];
  const edited = change({ ...caret.value, tiles: rows.flat(), width, bonus: readBonus(bonus) });
  if (!edited) return false;
  const board = writeTiles(
    rows.map((_, row) => edited.tiles.slice(row * width, (row + 1) * width)),
  );
  batch(() => {
    adjust({ board, bonus: writeBonus(edited.bonus) }, "tiles");
    typedGame = game.value;
    caret.value = edited;
  });
  if (!cursor.value) endRun();
  return true;
}

/** @param {EventTarget | null} target */
const isTextField = (target) =>
  target instanceof Element && target.matches("input:not(.catcher), textarea, select");

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // AltGr types letters
  if (sheet.value || isShortcut || event.isComposing || isTextField(target)) return;
  const isInGrid = target instanceof Element && Boolean(target.closest(".dice"));
  const isOnButton = target instanceof Element && target.matches("button, a");
  if (isOnButton && (key === " " || key === "Enter")) return;
  if (!caret.value && /^[\p{L}?(]$/u.test(key)) {
    const focused = isInGrid && /** @type {HTMLElement} */ (target).dataset;
    if (focused) startEntering([Number(focused.row), Number(focused.column)]);
    else if (isExample.value || isEmpty(game.value.board)) startEntering();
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
  event.preventDefault();
  if (!cursor.value || !edit((editor) => pasteRow(editor, text, setting()))) openBoard(text);
}

/** @param {string} text */
export function isWholeBoard(text) {
  const { written } = reading.value;
  const start = { cursor: 0, placed: true, draft: null, implied: "", bonus: {} };
  return !pasteRow({ ...start, tiles: written.flat(), width: written[0].length }, text, setting());
}

/** Listens while the solver is on screen. Gives the function that stops it. */
export function listenForTyping() {
  const stop = new AbortController();
  addEventListener("keydown", onKeyDown, { signal: stop.signal, capture: true });
  addEventListener("paste", onPaste, { signal: stop.signal });
  const unwatch = effect(() => {
    const current = game.value;
    if (current === typedGame) return;
    typedGame = null;
    untracked(() => {
      caret.value = null;
      if (isEmpty(current.board) && !document.activeElement?.matches("textarea")) startEntering();
    });
  });
  return () => {
    stop.abort();
    unwatch();
    caret.value = null;
  };
}
