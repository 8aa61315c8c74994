// The games and tables that this browser keeps.

import { useState } from "preact/hooks";
import { game, go, tab } from "../../app/game.js";
import { records } from "../../platform/saved.js";
import { locale, t, tc, tn } from "../../platform/text.js";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { Challenge, challenges } from "./challenge/challenge.js";
import { clockText, useClock } from "./clock.jsx";
import { dateText } from "./days.js";
import { changeWithUndo, Remove } from "./parts.jsx";
import { challengeAt, dayLabel, streakText } from "./starting.js";
import { tables } from "./table/table.js";

const FIRST_FEW = 6;

/** @typedef {Challenge | import("./table/table.js").Table} Played */

/** The latest first. */
function useRecent() {
  const games = challenges(records);
  useClock(() => games.find((each) => each.startedAt && !each.isOver)?.secondsLeft);
  return [...games, ...tables(records)]
    .filter((each) => !each.isUntouched)
    .sort((one, other) => timeOf(other) - timeOf(one));
}

/** @param {Played} played One of format 1 has no time of change. */
const timeOf = ({ saved }) => saved.changedAt || saved.get("startedAt", 0);

/** @param {Played} played */
function titleOf(played) {
  if (played instanceof Challenge) {
    const { seconds, day, isOver, waiting, claimed } = played;
    const entered = claimed.length + waiting.length;
    const labels = [
      day ? t("Board of {date}", { date: dayLabel(played) }) : tc("one player's game", "Challenge"),
      waiting.length
        ? tn("{count} word", "{count} words", entered)
        : tn("{count} point", "{count} points", played.score),
      // Translators: {time} is minutes and seconds, such as 2:15.
      seconds && !isOver && t("{time} left", { time: clockText(played.secondsLeft) }),
    ];
    return labels.filter(Boolean).join(", ");
  }
  const { rounds, players } = played;
  const names = players.flatMap(({ name }) => name.trim() || []).join(", ");
  const table = names
    ? t("Table of {names}", { names })
    : tn("Table of {count} player", "Table of {count} players", players.length);
  return rounds.length > 1
    ? `${table}, ${tn("{count} round", "{count} rounds", rounds.length)}`
    : table;
}

/** @param {Played} played */
function open(played) {
  closeSheet();
  if (played instanceof Challenge) {
    played.reopen();
    go(challengeAt(played.game, played.seconds));
  } else go({ game: played.round.game, view: "table", keys: { table: played.id } });
}

/** @param {{children?: import("preact").ComponentChildren}} props Its heading. */
export function RecentList({ children }) {
  const [most, setMost] = useState(FIRST_FEW);
  const all = useRecent();
  if (!all.length) return null;
  return (
    <>
      {children}
      <ul class="recent stack" aria-label={t("Recent games")}>
        {all.slice(0, most).map((each) => (
          <Row key={each.id} played={each} />
        ))}
      </ul>
      {all.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(Infinity)}>
          {t("Show all {total}", { total: all.length })}
        </button>
      )}
    </>
  );
}

/** @param {{played: Played}} props */
function Row({ played }) {
  const [title, time] = [titleOf(played), timeOf(played)];
  const date = time && new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
  const { board } = played instanceof Challenge ? played.game : played.round.game;
  const remove = () => changeWithUndo(played, { removed: true }, t("Game removed"));
  return (
    <li class="row">
      <button type="button" class="described" onClick={() => open(played)}>
        <span>{title}</span>
        <small>
          {[played.isOver && tc("a game that is over", "Finished"), date, board]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </button>
      {/* Translators: {game} is a label, such as "Challenge, 4 points". */}
      <Remove label={t("Remove {game}", { game: title })} onTap={remove} />
    </li>
  );
}

/** One line for the home address: the game that was left unfinished, or else today's board. */
export default function Offer() {
  const all = useRecent();
  const left = all.find((each, at) => {
    const isOfPastDay = each instanceof Challenge && each.day && each.day < dateText();
    const isRecent = at === 0 || dateText(0, new Date(timeOf(each))) === dateText();
    return isRecent && !each.isOver && !isOfPastDay;
  });
  // The Play tab has today's board itself.
  const offered = left ?? (tab.value === "play" ? all[0] : undefined);
  if (!offered && tab.value === "play") return null;
  const today = [t("Today's board"), streakText(game.value)].filter(Boolean).join(" · ");
  const title = { game: offered ? titleOf(offered) : "" };
  const label = left ? t("Continue: {game}", title) : t("Last game: {game}", title);
  const showAll = () => openSheet(t("Recent games"), <RecentList />);
  return (
    <div class="row recent-offer">
      <button
        type="button"
        class="offer"
        onClick={() => (offered ? open(offered) : go({ view: "daily" }))}
      >
        {offered ? label : today}
      </button>
      {all.some((each) => each !== offered) && (
        <button type="button" class="quiet" onClick={showAll}>
          {tc("short for Recent games", "Recent")}
        </button>
      )}
    </div>
  );
}
