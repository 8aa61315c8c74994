import { signal } from "@preact/signals";
import { t } from "../platform/text.js";

const MILLISECONDS = { plain: 3000, withAction: 10_000 };

/** @typedef {{label: string, run: () => unknown, isUndo?: boolean}} Action */

const current = signal(/** @type {{message: string, action?: Action} | null} */ (null));
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * A passing message. It floats, so nothing on the page moves.
 * @param {string} message
 * @param {Action} [action]
 */
export function toast(message, action) {
  current.value = { message, action };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, action ? MILLISECONDS.withAction : MILLISECONDS.plain);
}

/**
 * @param {string} message What was done.
 * @param {() => unknown} undo
 */
export const toastWithUndo = (message, undo) =>
  toast(message, { label: t("Undo"), run: undo, isUndo: true });

function dismissToast() {
  current.value = null;
}

/** Withdraws an Undo once other things have changed, which it would undo too. */
export function dismissUndo() {
  if (current.peek()?.action?.isUndo) dismissToast();
}

export function Toast() {
  const { message, action } = current.value ?? {};
  function act() {
    dismissToast();
    action?.run();
  }
  return (
    <div class="toast" role="status">
      {message && <span>{message}</span>}
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
    </div>
  );
}
