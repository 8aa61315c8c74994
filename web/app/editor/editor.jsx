import { useLayoutEffect } from "preact/hooks";
import { PictureButton } from "../picture-button.jsx";
import { underBoard } from "../stage.js";
import { BoardBox } from "./board-box.jsx";
import { listenForTyping } from "./entry.js";
import { TileKeypad, Tiles } from "./tiles.jsx";

/** The means to enter or correct the board, for a screen that has no solver. */
export function BoardEditor() {
  useLayoutEffect(listenForTyping, []);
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
