// The means to enter or correct the board, for a screen that has no solver.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../platform/text.js";
import { isEmpty } from "../../ui/notation.js";
import { game } from "../game.js";
import { PictureButton } from "../picture-button.jsx";
import { isRead, problem } from "../solution.js";
import { underBoard } from "../stage.js";
import { BoardBox } from "./board-box.jsx";
import { clearBoard, cursor, listenForTyping } from "./entry.js";
import { TileKeypad, Tiles } from "./tiles.jsx";

export function BoardEditor() {
  useLayoutEffect(listenForTyping, []);
  return <Editor />;
}

/**
 * The editor while the board is empty or being typed, and otherwise `children`.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function TilesOr({ children }) {
  useLayoutEffect(listenForTyping, []);
  // The box has a board after its first letter, and must not go while it is being typed in.
  const [isInBox, setIsInBox] = useState(false);
  if (!isInBox && !cursor.value && !isEmpty(game.value.board) && !isRefused())
    return <>{children}</>;
  const noteFocus = () => setIsInBox(document.activeElement?.id === "board-text");
  return (
    <div onFocusIn={noteFocus} onFocusOut={() => setTimeout(noteFocus)}>
      <Editor />
      {isInBox && (
        <button type="button" class="primary" onClick={() => setIsInBox(false)}>
          {t("Solve it")}
        </button>
      )}
    </div>
  );
}

/** Whether the board's text could not be read, so that it needs mending. */
const isRefused = () => problem.value && !isRead();

export function NewBoard() {
  return (
    <button type="button" onClick={clearBoard}>
      {t("New board")}
    </button>
  );
}

function Editor() {
  return (
    <div class="board-editor stack">
      <div class="row">
        <Tiles />
        <PictureButton />
      </div>
      <BoardBox />
      {underBoard.value}
      <TileKeypad />
    </div>
  );
}
