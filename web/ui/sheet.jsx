// The one dialog, which rises from the foot of a phone's screen.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/text.js";
import { isTooSoon } from "./taps.js";
import { Toast } from "./toast.jsx";

/** @typedef {{title: string, content: import("preact").ComponentChildren, openedAt: number}} Content */

export const sheet = signal(/** @type {Content | null} */ (null));

/**
 * Takes the place of any sheet that is open. Closing unmounts `content`.
 * @param {string} title
 * @param {import("preact").ComponentChildren} content
 */
export function openSheet(title, content) {
  sheet.value = { title, content, openedAt: performance.now() };
}

export function closeSheet() {
  document.querySelector("dialog")?.close(); // which gives the focus back
  sheet.value = null;
}

/** The toast is drawn in the sheet while one is open, since all else is then out of reach. */
export function Sheet() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const shown = sheet.value;
  useLayoutEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, [shown]);
  if (!shown) return <Toast />;
  /** @param {MouseEvent} event */
  function closeIfOutside({ target, timeStamp }) {
    if (target === dialog.current && !isTooSoon(shown?.openedAt ?? 0, timeStamp)) closeSheet();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      key={shown.openedAt}
      ref={dialog}
      aria-label={shown.title}
      onClick={closeIfOutside}
      onClose={() => sheet.peek() === shown && closeSheet()}
    >
      <div class="sheet stack">
        <div class="sheet-title">
          <h2>{shown.title}</h2>
          <button type="button" class="quiet close" onClick={closeSheet}>
            {t("Close")}
          </button>
        </div>
        {shown.content}
      </div>
      <Toast />
    </dialog>
  );
}
