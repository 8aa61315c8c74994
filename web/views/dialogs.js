import { button, byId, el, onAction } from "../dom.js";
import { messageOf, wasAborted } from "../tasks.js";
import { problem } from "./messages.js";

export function mountDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) makeClosable(dialog);
  onAction("data-opens", openDialog);
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  byId(id, "dialog").showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * A dialog that is gone once it is closed.
 * @param {string} title
 * @param {...import("../dom.js").Child} content
 */
export function showDialog(title, ...content) {
  closeDialogs();
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), ...content);
  makeClosable(dialog);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Carries out a menu's action, and explains in a dialog if it fails.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  closeDialogs();
  try {
    await action();
  } catch (error) {
    if (!wasAborted(error)) showDialog("That did not work", problem(messageOf(error)));
  }
}

/** @param {HTMLDialogElement} dialog */
function makeClosable(dialog) {
  dialog.firstElementChild?.after(button("Close", () => dialog.close(), "quiet close"));
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isOutside = clientX < left || clientX > right || clientY < top || clientY > bottom;
    if (target === dialog && isOutside) dialog.close();
  });
}
