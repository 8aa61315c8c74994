// The Play tab: every way to play, and the games played lately.

import { useState } from "preact/hooks";
import { game, go, isExample } from "../../app/game.js";
import { problem, reading, shortGame } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { records } from "../../platform/saved.js";
import { Select } from "../../ui/fields.jsx";
import { emptied, writeTiles } from "../../ui/notation.js";
import { beginChallenge, challenges, findChallenge, isSame } from "./challenge/game.js";
import { streakText } from "./daily/streak.js";
import { RecentList, recent } from "./recent/index.jsx";
import { challengeAt, challengeFriend, lastSeconds, lengthText, newGame } from "./starting.js";
import "./play.css";

const LENGTHS = [60, 80, 120, 180, 300, 0];

export default function Play() {
  const task = useTask();
  const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
  const here = problem.value ? null : shortGame.value;
  const latest = here && challenges(records).find((each) => isSame(each.game, here));
  const seconds = chosen ?? latest?.seconds ?? lastSeconds.value;
  const earlier = here && findChallenge(records, here, seconds);

  /** @param {string} id */
  function chooseLength(id) {
    setChosen(Number(id));
    lastSeconds.set(Number(id));
  }

  function playThisBoard() {
    if (!here) return;
    beginChallenge(records, here, seconds);
    go(challengeAt(here, seconds));
  }

  function scoreTable() {
    const board = isExample.value ? writeTiles(emptied(reading.value.written)) : game.value.board;
    go({ game: { ...game.value, board }, view: "table" });
  }

  return (
    <div class="play-tab stack">
      <button type="button" class="described today" onClick={() => go({ view: "daily" })}>
        Today's board <small>{streakText(records) || "The same for everyone, all day"}</small>
      </button>
      <div class="fields">
        <Select
          label="Time"
          value={`${seconds}`}
          unknown={lengthText(seconds)}
          choices={LENGTHS.map((each) => ({ id: `${each}`, title: lengthText(each) }))}
          onChange={chooseLength}
        />
        <button
          type="button"
          class="primary"
          onClick={() => task.run((signal) => newGame(seconds, signal))}
        >
          New game
        </button>
        <button type="button" disabled={!here} onClick={playThisBoard}>
          {earlier && !earlier.isOver && !earlier.isUntouched ? "Continue game" : "Play this board"}
        </button>
        <button type="button" disabled={!here} onClick={() => challengeFriend(seconds)}>
          Challenge a friend
        </button>
      </div>
      <TaskStatus task={task} label="Rolling a board…" />
      <button type="button" class="described" onClick={scoreTable}>
        Score the table <small>Check and add up everyone's lists</small>
      </button>
      {recent().length > 0 && <h2>Recent games</h2>}
      <RecentList />
    </div>
  );
}
