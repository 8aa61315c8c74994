// Entering a board: joins the editor to the page's state, its keyboard and its clipboard.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { currentChoice, meantGame } from "../../app/games.js";
import { emptied, isEmpty, readBonus, writeBonus, writeTiles } from "../../app/notation.js";
import { adjust, endRun, game, go, isExample, openBoard } from "../../app/place.js";
import { loneQ, ruleset } from "../../app/rules.js";
import { reading } from "../../app/solution.js";
import { picked } from "../../app/stage.js";
import { config } from "../../platform/config.js";
import { positionOf, tileLocale } from "../../ui/grid.jsx";
import { listen } from "../../ui/listen.js";
import { sheet } from "../../ui/sheet.jsx";
import { dismissToast, toast, toastWithUndo } from "../../ui/toast.jsx";
import { isEditingKey, pasteLetters, pasteRow, press } from "./editing.js";

/** @typedef {import("./editing.js").Editor} Editor */
/** @typedef {Pick<Editor, "cursor" | "placed" | "draft" | "implied">} Caret */

/** @type {Caret} */
const FIRST_TILE = { cursor: 0, placed: true, draft: null, implied: "" };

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
  locale: tileLocale.value,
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
  caret.value = { ...FIRST_TILE, cursor: at };
}

export function stopEntering() {
  if (typeof caret.value?.draft === "string") type(")");
  caret.value = null;
  endRun();
}

/** Empties the board. What is typed next shares its step in the history. */
export function clearBoard() {
  const before = game.value;
  if (!isExample.value) toastWithUndo("Board cleared", () => go({ game: before }));
  meantGame.value = currentChoice.value?.id ?? "";
  stopEntering();
  adjust({ board: writeTiles(emptied(reading.value.written)), bonus: "" }, "tiles");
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
  const { written, bonus } = reading.value;
  const edited = change(editorOf(isExample.value ? emptied(written) : written, caret.value, bonus));
  dismissToast();
  batch(() => {
    adjust({ board: boardOf(edited), bonus: writeBonus(edited.bonus) }, "tiles");
    typedGame = game.value;
    caret.value = edited;
  });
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
    else if (!caret.value && key.length === 1 && (isExample.value || isEmpty(game.value.board)))
      startEntering();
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
  if (pasteBoard(text)) return;
  if (!cursor.value && (isExample.value || isEmpty(game.value.board))) startEntering();
  if (cursor.value) edit((editor) => pasteRow(editor, text, setting()) ?? editor);
  else toast("That is less than a board. To paste it as a row, tap one of the row's tiles first.");
}

/**
 * Replaces the board, unless `text` is only a row or less.
 * @param {string} text
 * @returns {boolean} Whether it did.
 */
export function pasteBoard(text) {
  const blank = editorOf(emptied(reading.value.written), FIRST_TILE, "");
  if (pasteRow(blank, text, setting())) return false;
  const filled = pasteLetters(blank, text, setting());
  openBoard(filled ? boardOf(filled) : text);
  return true;
}

/** Listens while the solver is on screen. Gives the function that stops it. */
export function listenForTyping() {
  const stop = listen({ keydown: onKeyDown, paste: onPaste }, { capture: true });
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
    stop();
    unwatch();
    caret.value = null;
  };
}
