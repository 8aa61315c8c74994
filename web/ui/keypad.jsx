import { t } from "../platform/text.js";
import { tileLabel } from "./grid.jsx";

// Not for visitors: the browser's name for the key.
const BACKSPACE = "Backspace";

/**
 * The page's own keyboard, so that no phone's covers the grid, zooms the page or composes text.
 * @param {{rows: readonly string[], onKey: (key: string) => void, children?: import("preact").ComponentChildren}} props
 *   `onKey` gets a letter or "Backspace". `children` go above the letters.
 */
export function Keypad({ rows, onKey, children }) {
  const width = Math.max(
    ...rows.map((row, at) => [...row].length + (at === rows.length - 1 ? 1.5 : 0)),
  );
  return (
    // A press leaves the focus where it is, so that a real keyboard goes on working.
    <fieldset
      class="keypad"
      aria-label={t("Keypad")}
      style={{ "--keys": width }}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
      {rows.map((row, at) => (
        <div key={row} class="keys letters">
          {[...row].map((letter) => (
            <button key={letter} type="button" tabIndex={-1} onClick={() => onKey(letter)}>
              {tileLabel(letter)}
            </button>
          ))}
          {at === rows.length - 1 && (
            <button
              type="button"
              class="backspace"
              aria-label={t("Backspace")}
              tabIndex={-1}
              onClick={() => onKey(BACKSPACE)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d="M9 5h12v14H9l-6-7zM11.5 9.5l5 5m0-5l-5 5" />
              </svg>
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
