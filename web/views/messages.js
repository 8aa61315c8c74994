import { byId, el, fill } from "../dom.js";
import { messageOf, wasAborted } from "../tasks.js";

const TOAST_MILLISECONDS = 3000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let toastTimer;

/**
 * @param {string} message
 * @param {...import("../dom.js").Child} remedies
 */
export function problem(message, ...remedies) {
  return el("div", { class: "problem", role: "alert" }, el("p", {}, message), ...remedies);
}

/** @param {string[]} texts */
export function notes(texts) {
  return texts.map((text) => el("p", { class: "note" }, text));
}

/**
 * A passing confirmation.
 * @param {string} message
 */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), TOAST_MILLISECONDS);
}

/**
 * Runs `task`, and shows in `slot` why it failed if it does.
 * @param {Element} slot
 * @param {() => Promise<unknown>} task
 */
export async function reportingIn(slot, task) {
  fill(slot);
  try {
    await task();
  } catch (error) {
    if (!wasAborted(error)) fill(slot, problem(messageOf(error)));
  }
}
