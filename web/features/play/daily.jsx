// Finds a day's board, and moves on to its challenge.

import { useEffect } from "preact/hooks";
import { game, replace, viewKeys } from "../../app/game.js";
import { Waiting } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { records } from "../../platform/saved.js";
import { t } from "../../platform/text.js";
import { Problem } from "../../ui/messages.jsx";
import { beginChallenge, challenges } from "./challenge/challenge.js";
import { dateText } from "./days.js";
import { challengeAt, dailyLanguage } from "./starting.js";

/** @param {AbortSignal} signal */
async function openDay(signal) {
  const [date, language] = [viewKeys.value.day || dateText(), dailyLanguage(game.value)];
  if (!/^\d{4}-\d\d-\d\d$/.test(date) || date > dateText())
    throw new Error(
      t("The link's day= must be today or an earlier date, such as {date}.", { date: dateText() }),
    );
  const begun = challenges(records).find(
    (it) => it.day === date && dailyLanguage(it.game) === language,
  );
  const played = begun?.game ?? (await python.making.daily({ date, language }, { signal }));
  if (begun) begun.reopen();
  else beginChallenge(records, played, 0, { day: date, late: date < dateText() });
  replace(challengeAt(played, 0));
}

export default function Daily() {
  const task = useTask();
  const open = () => void task.run(openDay);
  useEffect(open, [game.value.dict, viewKeys.value.day]);
  if (task.error) return <Problem message={task.error} onRetry={open} />;
  return <Waiting label={t("Rolling the day's board…")} fraction={0} />;
}
