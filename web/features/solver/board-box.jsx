// The board as text, and what its readers have to say about it.

import { useEffect, useRef, useState } from "preact/hooks";
import { emptied, isEmpty, writeTiles } from "../../app/notation.js";
import { adjust, endRun, game, isExample } from "../../app/place.js";
import { problem, reading, result, searched, searchFurther } from "../../app/solution.js";
import { GameProblem } from "../../app/status.jsx";
import { Notes, Problem } from "../../ui/messages.jsx";
import { sheet } from "../../ui/sheet.jsx";
import { AS_TYPED } from "../../ui/text.js";
import { pasteBoard, stopEntering } from "./entry.js";

const MAX_LINES = 6;
// A board is wrong for most of the time that it is being typed.
const TYPING_PAUSE_MILLISECONDS = 600;

export function BoardBox() {
  const { board } = game.value;
  /** What was last typed here, and the board that it made, which differs once the box is empty. */
  const [typed, setTyped] = useState({ text: "", board: "" });
  const [isTyping, setIsTyping] = useState(false);
  const text = typed.board === board ? typed.text : isExample.value || isEmpty(board) ? "" : board;
  // Deleting letter by letter passes through smaller boards, whose shapes are not meant.
  const shape = useRef(reading.value.written);
  if (typed.board !== board) shape.current = reading.value.written;

  useEffect(() => {
    const timer = setTimeout(setIsTyping, TYPING_PAUSE_MILLISECONDS, false);
    return () => clearTimeout(timer);
  }, [typed]);

  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function onInput({ currentTarget: { value } }) {
    const next = value.trim() ? value : writeTiles(emptied(shape.current));
    const isCorrection = Math.abs(value.length - text.length) <= 1 && value.trim();
    setTyped({ text: value, board: next });
    setIsTyping(true);
    adjust({ board: next, ...(!isCorrection && { bonus: "" }) }, "box");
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
    shape.current = reading.value.written;
  }

  const found = result.value;
  return (
    <>
      <div class="board-box">
        <label for="board-text">Board</label>
        <textarea
          {...AS_TYPED}
          id="board-text"
          rows={text.split("\n", MAX_LINES).length}
          placeholder="Type or paste its letters"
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
        <Problem message="This board is hard, and the search has paused. There may be more words.">
          <button type="button" onClick={searchFurther}>
            Keep searching
          </button>
        </Problem>
      )}
      {found && <Notes notes={[...reading.value.notes, ...found.notes]} />}
    </>
  );
}
