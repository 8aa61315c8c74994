import { useState } from "preact/hooks";
import { game } from "../../app/place.js";
import { prefersHints } from "../../app/settings.js";
import "./spoiler.css";

/**
 * Holds back what names the board's words from someone who has chosen Hints, until they ask.
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function Spoiler({ children }) {
  const [allowed, setAllowed] = useState(/** @type {Game | null} */ (null));
  if (!prefersHints.value || allowed === game.value) return <>{children}</>;
  return (
    <div class="spoiler centred">
      <p class="muted">You chose Hints, and this shows the answers.</p>
      <button type="button" onClick={() => setAllowed(game.value)}>
        Show the answers
      </button>
    </div>
  );
}
