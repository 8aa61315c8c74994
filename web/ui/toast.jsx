import { signal } from "@preact/signals";

const MILLISECONDS = { plain: 3000, withAction: 10_000 };

/** @typedef {{label: string, run: () => unknown, endsWithScreen?: boolean}} Action */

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
  toast(message, { label: "Undo", run: undo, endsWithScreen: true });

export function dismissToast() {
  current.value = null;
}

/** Withdraws an offer to change something that is no longer in sight. */
export function dismissScreensToast() {
  if (current.peek()?.action?.endsWithScreen) dismissToast();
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
