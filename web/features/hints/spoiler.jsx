import { useState } from "preact/hooks";
import { game } from "../../app/place.js";
import { prefersHints } from "../../app/settings.js";
import { reading } from "../../app/solution.js";
import { records } from "../../platform/saved.js";
import { isInPlay } from "../play/challenge/game.js";
import "./spoiler.css";

/**
 * Holds back answers from someone who has chosen Hints or is playing the board, until they ask.
 * @param {{boards?: string[], children: import("preact").ComponentChildren}} props
 */
export function Spoiler({ boards = [reading.value.line], children }) {
  const [allowed, setAllowed] = useState(/** @type {Game | null} */ (null));
  const isPlaying = boards.some((board) => isInPlay(records, board));
  if (!(prefersHints.value || isPlaying) || allowed === game.value) return <>{children}</>;
  return (
    <div class="spoiler centred">
      <p class="muted">
        {isPlaying ? "You have a game going on this board" : "You chose Hints"}, and this shows the
        answers.
      </p>
      <button type="button" onClick={() => setAllowed(game.value)}>
        Show the answers
      </button>
    </div>
  );
}
