// Finds today's board, and moves on to its challenge.

import { useEffect } from "preact/hooks";
import { replace } from "../../app/game.js";
import { Waiting } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { records } from "../../platform/saved.js";
import { Problem } from "../../ui/messages.jsx";
import { beginChallenge, challenges } from "./challenge/challenge.js";
import { dateText } from "./days.js";
import { challengeAt } from "./starting.js";

/** @param {AbortSignal} signal */
async function openToday(signal) {
  const day = dateText();
  const begun = challenges(records).find((each) => each.day === day);
  if (begun) {
    begun.reopen();
    return replace(challengeAt(begun.game, 0));
  }
  const { line, rules } = await python.making.daily({ date: day }, { signal });
  const game = { board: line, rules, dict: config.games[0].dict };
  beginChallenge(records, game, 0, day);
  replace(challengeAt(game, 0));
}

export default function Daily() {
  const task = useTask();
  const open = () => void task.run(openToday);
  useEffect(open, []);
  if (task.error) return <Problem message={task.error} onRetry={open} />;
  return <Waiting label="Rolling today's board…" fraction={0} />;
}
