// The games and tables that this browser keeps.

import { useState } from "preact/hooks";
import { game, go, tab } from "../../app/game.js";
import { records } from "../../platform/saved.js";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { plural } from "../../ui/text.js";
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
    const words = plural(claimed.length + waiting.length, "word");
    const score = waiting.length ? words : plural(played.score, "point");
    const clock = seconds && !isOver ? `, ${clockText(played.secondsLeft)} left` : "";
    return `${day ? `Board of ${dayLabel(played)}` : "Challenge"}, ${score}${clock}`;
  }
  const { rounds, players } = played;
  const names = players.flatMap(({ name }) => name.trim() || []).join(", ");
  const progress = rounds.length > 1 ? `, ${plural(rounds.length, "round")}` : "";
  return `Table of ${names || plural(players.length, "player")}${progress}`;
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
      <ul class="recent stack" aria-label="Recent games">
        {all.slice(0, most).map((each) => (
          <Row key={each.id} played={each} />
        ))}
      </ul>
      {all.length > most && (
        <button type="button" class="quiet" onClick={() => setMost(Infinity)}>
          Show all {all.length}
        </button>
      )}
    </>
  );
}

/** @param {{played: Played}} props */
function Row({ played }) {
  const [title, time] = [titleOf(played), timeOf(played)];
  const date = time && new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const { board } = played instanceof Challenge ? played.game : played.round.game;
  const remove = () => changeWithUndo(played, { removed: true }, "Game removed");
  return (
    <li class="row">
      <button type="button" class="described" onClick={() => open(played)}>
        <span>{title}</span>
        <small>{[played.isOver && "Finished", date, board].filter(Boolean).join(" · ")}</small>
      </button>
      <Remove label={`Remove ${title}`} onTap={remove} />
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
  const today = ["Today's board", streakText(game.value)].filter(Boolean).join(" · ");
  const showAll = () => openSheet("Recent games", <RecentList />);
  return (
    <div class="row recent-offer">
      <button
        type="button"
        class="offer"
        onClick={() => (offered ? open(offered) : go({ view: "daily" }))}
      >
        {offered ? `${left ? "Continue" : "Last game"}: ${titleOf(offered)}` : today}
      </button>
      {all.some((each) => each !== offered) && (
        <button type="button" class="quiet" onClick={showAll}>
          Recent
        </button>
      )}
    </div>
  );
}
