import { byId } from "../dom.js";

const MAX_LINES = 6;

/** @param {App} app */
export function mountTextBox({ store, address }) {
  const box = byId("board-text", "textarea");
  // Whatever was typed before this script arrived is the visitor's board.
  if (box.value && document.activeElement === box) address.edit(box.value);

  box.addEventListener("beforeinput", () => {
    const replacesAll = box.value && box.selectionEnd - box.selectionStart === box.value.length;
    if (replacesAll) address.finishEdit();
  });
  box.addEventListener("input", () => address.edit(box.value));
  box.addEventListener("change", () => address.finishEdit());

  store.watch(["game"], ({ game: { board } }) => {
    if (box.value !== board) box.value = board;
    box.rows = board.split("\n", MAX_LINES).length;
  });
}
