// The final score and the missed words.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../../app/board.jsx";
import { problem } from "../../../app/solution.js";
import { TaskStatus, Waiting } from "../../../app/status.jsx";
import { useTask } from "../../../app/task.js";
import { WordCard } from "../../../app/word-card.jsx";
import { Words } from "../../../app/words.jsx";
import { records } from "../../../platform/saved.js";
import { listen } from "../../../ui/listen.js";
import { Notes } from "../../../ui/messages.jsx";
import { useMissed } from "../missed.js";
import { newGame } from "../starting.js";
import { beginChallenge } from "./game.js";
import { Found, ofAll, Rank, Score, shareResult } from "./standing.jsx";

const PAUSE_MILLISECONDS = 900;

/** @param {import("./standing.jsx").Props & {hasJustEnded: boolean}} props */
export function Ending({ challenge, standing, hasJustEnded }) {
  const { game, seconds, claimed, waiting } = challenge;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const task = useTask();
  const missed = useMissed(claimed);
  const isTapping = useTapping(hasJustEnded);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <div class={`solver scoring${isTapping ? " untouchable" : ""}`}>
      <div class="side">
        <section class="stage" aria-label="Tiles and score">
          <Board />
          <div class="final">
            <h2 ref={heading} tabIndex={-1}>
              {challenge.secondsLeft === 0 ? "Time is up" : "Finished"}
            </h2>
            <Score challenge={challenge} outOf={standing} />
            {standing && <p>{`${claimed.length} ${ofAll(standing, "word")}`}</p>}
            <Rank challenge={challenge} standing={standing} />
          </div>
        </section>
        <div class="under-tiles row fill">
          <button
            type="button"
            class="primary"
            disabled={!standing || waiting.length > 0}
            onClick={() => standing && shareResult(challenge, standing)}
          >
            Share result
          </button>
          <button type="button" onClick={() => task.run((signal) => newGame(seconds, signal))}>
            New game
          </button>
          <button type="button" onClick={() => beginChallenge(records, game, seconds)}>
            Play again
          </button>
        </div>
        <TaskStatus task={task} label="Rolling a board…" />
        <WordCard />
      </div>
      <div class="panel stack">
        {claimed.length + waiting.length > 0 && <h2>You found</h2>}
        <Found challenge={challenge} />
        {!missed && !problem.value && <Waiting />}
        {missed && (
          <h2>{missed.length ? "You missed, common words first" : "You missed nothing"}</h2>
        )}
        {standing?.complete === false && (
          <Notes notes={["The search was stopped, so there may be more words."]} />
        )}
        {missed && missed.length > 0 && <Words entries={missed} label="Missed words" />}
      </div>
    </div>
  );
}

/**
 * True until the finger has rested, so that a tap meant for a tile presses no button.
 * @param {boolean} atFirst
 */
function useTapping(atFirst) {
  const [isTapping, setIsTapping] = useState(atFirst);
  useEffect(() => {
    if (!isTapping) return;
    const rest = () => setTimeout(() => setIsTapping(false), PAUSE_MILLISECONDS);
    let timer = rest();
    function wait() {
      clearTimeout(timer);
      timer = rest();
    }
    const stop = listen({ pointerdown: wait });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [isTapping]);
  return isTapping;
}
