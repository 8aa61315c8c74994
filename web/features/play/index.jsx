// The Play tab: every way to play, and the games played lately.

import { game, go, isExample } from "../../app/game.js";
import { problem, reading, shortGame } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { records } from "../../platform/saved.js";
import { t, tc } from "../../platform/text.js";
import { Select } from "../../ui/fields.jsx";
import { emptied, writeTiles } from "../../ui/notation.js";
import { beginChallenge, challenges } from "./challenge/challenge.js";
import { lengthChoice } from "./clock.jsx";
import { dateText } from "./days.js";
import { RecentList } from "./recent.jsx";
import { challengeAt, challengeFriend, chosenSeconds, newGame, streakText } from "./starting.js";

const LENGTHS = [60, 80, 120, 180, 300, 0];

export default function Play() {
  const task = useTask();
  const seconds = chosenSeconds.value;
  const here = problem.value ? null : shortGame.value;
  const begun = here && challenges(records, here).find((it) => !it.isOver && !it.isUntouched);

  function playThisBoard() {
    if (!here) return;
    beginChallenge(records, here, begun?.seconds ?? seconds);
    go(challengeAt(here, begun?.seconds ?? seconds));
  }

  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function playPastDay(event) {
    event.preventDefault();
    go({ view: "daily", keys: { day: event.currentTarget.day.value } });
  }

  function scoreTable() {
    const board = isExample.value ? writeTiles(emptied(reading.value.written)) : game.value.board;
    go({ game: { ...game.value, board }, view: "table" });
  }

  return (
    <div class="play-tab stack">
      <button type="button" class="described today" onClick={() => go({ view: "daily" })}>
        {t("Today's board")}{" "}
        <small>{streakText(game.value) || t("The same for everyone, all day")}</small>
      </button>
      <div class="fields">
        <Select
          label={tc("how long a game lasts", "Time")}
          value={`${seconds}`}
          unknown={lengthChoice(seconds).title}
          choices={LENGTHS.map(lengthChoice)}
          onChange={(id) => chosenSeconds.set(Number(id))}
        />
        <button
          type="button"
          class="primary"
          onClick={() => task.run((signal) => newGame(seconds, signal))}
        >
          {t("New game")}
        </button>
        <button type="button" disabled={!here} onClick={playThisBoard}>
          {begun ? t("Continue game") : t("Play this board")}
        </button>
        <button type="button" disabled={!here} onClick={() => challengeFriend(seconds)}>
          {t("Challenge a friend")}
        </button>
      </div>
      <TaskStatus task={task} label={t("Rolling a board…")} />
      <button type="button" class="described" onClick={scoreTable}>
        {/* Translators: a table is a group of people who play together on paper. */}
        {t("Score the table")} <small>{t("Check and add up everyone's lists")}</small>
      </button>
      <form class="fields" onSubmit={playPastDay}>
        <input
          type="date"
          name="day"
          aria-label={t("Day")}
          defaultValue={dateText(1)}
          max={dateText()}
          required
        />
        <button type="submit">{t("Play that day's board")}</button>
      </form>
      <RecentList>
        <h2>{t("Recent games")}</h2>
      </RecentList>
    </div>
  );
}
