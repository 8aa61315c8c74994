import { t } from "../platform/text.js";

/** @param {{message: string, onRetry?: () => unknown, children?: import("preact").ComponentChildren}} props */
export function Problem({ message, onRetry, children }) {
  return (
    <div class="problem" role="alert" ref={revealInSheet}>
      <p>{message}</p>
      {onRetry && (
        <button type="button" onClick={() => onRetry()}>
          {t("Retry")}
        </button>
      )}
      {children}
    </div>
  );
}

/**
 * A long sheet may have scrolled its error out of sight.
 * @param {HTMLElement | null} alert
 */
function revealInSheet(alert) {
  if (alert?.closest("dialog")) alert.scrollIntoView({ block: "nearest" });
}

/** @param {{notes: readonly string[]}} props */
export function Notes({ notes }) {
  return notes.map((note) => (
    <p key={note} class="note">
      {note}
    </p>
  ));
}

/**
 * Appears after a moment, since most work is over too soon to need it.
 * @param {{label: string, fraction?: number}} props
 */
export function Progress({ label, fraction }) {
  return (
    <label class="working">
      {label}
      <progress max={1} value={fraction ?? 0} />
    </label>
  );
}
