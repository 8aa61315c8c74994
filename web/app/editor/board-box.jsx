// The board as text, and what its readers have to say about it.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.js";
import { Notes, Problem } from "../../ui/messages.jsx";
import { resized, writeTiles } from "../../ui/notation.js";
import { sheet } from "../../ui/sheet.jsx";
import { AS_TYPED } from "../../ui/text.js";
import { openFeature } from "../features.jsx";
import { adjust, endRun, game, isOwnBoard, unusedBonus } from "../game.js";
import { OtherLanguages } from "../other-languages.jsx";
import { enteredBonus, problem, reading, result, searched, searchFurther } from "../solution.js";
import { GameProblem } from "../status.jsx";
import { boardFrom, currentShape, openLinkIn, pasteBoard, stopEntering } from "./entry.js";

const MAX_LINES = 6;
// A board is wrong for most of the time that it is being typed.
const TYPING_PAUSE_MILLISECONDS = 600;

/** @param {{children?: import("preact").ComponentChildren}} props They go beside the box. */
export function BoardBox({ children }) {
  const { board } = game.value;
  /** What was last typed here, and the board that it made, which differs once the box is empty. */
  const [typed, setTyped] = useState({ text: "", board: "" });
  const [isTyping, setIsTyping] = useState(false);
  const text = typed.board === board ? typed.text : isOwnBoard.value ? board : "";
  // Deleting letter by letter passes through smaller boards, whose shapes are not meant.
  const shape = useRef(currentShape());
  if (typed.board !== board) shape.current = currentShape();

  useEffect(() => {
    const timer = setTimeout(setIsTyping, TYPING_PAUSE_MILLISECONDS, false);
    return () => clearTimeout(timer);
  }, [typed]);

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function onInput({ currentTarget: { value } }) {
    const isCorrection = Math.abs(value.length - text.length) <= 1 && value.trim();
    if (!isCorrection && openLinkIn(value)) return;
    const { height, width } = shape.current;
    const next = value.trim()
      ? boardFrom(value, shape.current)
      : writeTiles(resized([], height, width));
    const loss = !isCorrection && enteredBonus.value ? t("Bonuses cleared") : "";
    setTyped({ text: value, board: next });
    setIsTyping(true);
    adjust({ board: next, ...(!isCorrection && { bonus: "" }) }, { run: "box", loss });
  }

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function onBeforeInput({ currentTarget: box }) {
    if (box.value && box.selectionEnd - box.selectionStart === box.value.length) endRun();
  }

  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.trim() && pasteBoard(pasted)) event.preventDefault();
  }

  function onFocus() {
    stopEntering();
    shape.current = currentShape();
  }

  const found = result.value;
  return (
    <>
      <div class="board-box">
        {children}
        <textarea
          {...AS_TYPED}
          id="board-text"
          aria-label={t("Board")}
          rows={text.split("\n", MAX_LINES).length}
          placeholder={t("Or paste a board")}
          value={text}
          onInput={onInput}
          onBeforeInput={onBeforeInput}
          onPaste={onPaste}
          onFocus={onFocus}
          onBlur={endRun}
        />
      </div>
      {problem.value && !isTyping && !sheet.value && <GameProblem />}
      {found && !found.complete && searched.value === null && (
        <Problem
          message={t("This board is hard, and the search has paused. There may be more words.")}
        >
          <button type="button" onClick={searchFurther}>
            {t("Keep searching")}
          </button>
        </Problem>
      )}
      {unusedBonus.value && (
        <div class="row">
          <p class="note">{t("These rules do not score its bonus tiles.")}</p>
          <button type="button" class="quiet" onClick={() => openFeature("setup")}>
            {t("Choose your game")}
          </button>
        </div>
      )}
      {found && <Notes notes={[...reading.value.notes, ...found.notes]} />}
      <OtherLanguages />
    </>
  );
}
