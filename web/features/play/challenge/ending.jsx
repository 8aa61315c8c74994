// The final score and the missed words.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { TaskStatus } from "../../../app/status.jsx";
import { useTask } from "../../../app/task.js";
import { records } from "../../../platform/saved.js";
import { t, tc, tn } from "../../../platform/text.js";
import { useTapping } from "../../../ui/taps.js";
import { Missed, ScoreSheet } from "../parts.jsx";
import { chosenSeconds, newGame } from "../starting.js";
import { beginChallenge } from "./challenge.js";
import { Found, Rank, Score, shareResult, wordsOfAll } from "./standing.jsx";

/** @param {import("./standing.jsx").Props & {hasJustEnded: boolean}} props */
export function Ending({ challenge, standing, hasJustEnded }) {
  const { game, seconds, claimed, waiting } = challenge;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const task = useTask();
  const best = useMemo(() => challenge.scoreToBeat, []);
  const nextSeconds = challenge.day ? chosenSeconds.value : seconds;
  const isTapping = useTapping(hasJustEnded);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const score = (
    <div class="final">
      <h2 ref={heading} tabIndex={-1}>
        {challenge.secondsLeft === 0 ? t("Time is up") : tc("a game that is over", "Finished")}
      </h2>
      <Score challenge={challenge} outOf={standing} />
      {standing && <p>{wordsOfAll(claimed.length, standing)}</p>}
      <Rank challenge={challenge} standing={standing} />
      {best > 0 && (
        <small data-testid="best">
          {challenge.score > best && !challenge.sawAnswers
            ? tn(
                "You beat your best of {count} point.",
                "You beat your best of {count} points.",
                best,
              )
            : tn("Your best is {count} point.", "Your best is {count} points.", best)}
        </small>
      )}
    </div>
  );
  const actions = (
    <div class="row fill">
      <button
        type="button"
        class="primary"
        disabled={!standing || waiting.length > 0}
        onClick={() => standing && shareResult(challenge, standing)}
      >
        {t("Share result")}
      </button>
      <button type="button" onClick={() => task.run((signal) => newGame(nextSeconds, signal))}>
        {t("New game")}
      </button>
      <button type="button" onClick={() => beginChallenge(records, game, seconds)}>
        {t("Play again")}
      </button>
    </div>
  );
  return (
    <ScoreSheet kind={isTapping ? "untouchable" : ""} score={score} actions={actions}>
      <TaskStatus task={task} label={t("Rolling a board…")} />
      {claimed.length + waiting.length > 0 && <h2>{t("You found")}</h2>}
      <Found challenge={challenge} />
      <Missed which="missed" claimed={claimed} title={t("You missed, common words first")} />
    </ScoreSheet>
  );
}
