// The games and tables that this browser keeps.

import { useState } from "preact/hooks";
import { go } from "../../../app/game.js";
import { records } from "../../../platform/saved.js";
import { closeSheet, openSheet } from "../../../ui/sheet.jsx";
import { oncePerTap } from "../../../ui/taps.js";
import { plural } from "../../../ui/text.js";
import { toastWithUndo } from "../../../ui/toast.jsx";
import { challenges, clockText } from "../challenge/game.js";
import { dayName } from "../daily/streak.js";
import { challengeAt } from "../starting.js";
import { tables } from "../table/table.js";
import { useTicking } from "../ticking.js";
import "./recent.css";

const FIRST_FEW = 6;

/** @typedef {{id: string, time: number, title: string, board: string, isOver: boolean, open: () => void}} Item */

/** @returns {Item[]} The latest first. */
export function recent() {
  const games = challenges(records).filter((each) => !each.isUntouched);
  const scored = tables(records).filter((each) => !each.isUntouched);
  return [...games.map(gameItem), ...scored.map(tableItem)].sort((a, b) => b.time - a.time);
}

/** @param {import("../challenge/game.js").Challenge} challenge */
function gameItem(challenge) {
  const { id, game, seconds, day, isOver, waiting, claimed } = challenge;
  const words = plural(claimed.length + waiting.length, "word");
  const score = waiting.length ? words : plural(challenge.score, "point");
  const clock = seconds && !isOver ? `, ${clockText(challenge.secondsLeft)} left` : "";
  return {
    id,
    time: challenge.changedAt || challenge.startedAt,
    title: `${day ? `Board of ${dayName(day)}` : "Challenge"}, ${score}${clock}`,
    board: game.board,
    isOver,
    open() {
      challenge.reopen();
      go(challengeAt(game, seconds));
    },
  };
}

/** @param {import("../table/table.js").Table} table */
function tableItem(table) {
  const { id, round, rounds, players } = table;
  const names = players.flatMap(({ name }) => name.trim() || []).join(", ");
  const progress = rounds.length > 1 ? `, ${plural(rounds.length, "round")}` : "";
  return {
    id,
    time: table.changedAt,
    title: `Table of ${names || plural(players.length, "player")}${progress}`,
    board: round.game.board,
    isOver: false,
    open() {
      table.change({ shown: round.id });
      go({ game: round.game, view: "table", keys: {} });
    },
  };
}

function useRecent() {
  const running = challenges(records).find((each) => each.startedAt && !each.isOver);
  useTicking(() => running?.secondsLeft);
  return recent();
}

export function RecentList() {
  const [showsAll, setShowsAll] = useState(false);
  const items = useRecent();
  if (!items.length) return null;
  return (
    <>
      <ul class="recent stack" aria-label="Recent games">
        {(showsAll ? items : items.slice(0, FIRST_FEW)).map((item) => (
          <Row key={item.id} {...item} />
        ))}
      </ul>
      {!showsAll && items.length > FIRST_FEW && (
        <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
          Show all {items.length}
        </button>
      )}
    </>
  );
}

/** @param {Item} props */
function Row({ id, time, title, board, isOver, open }) {
  const date = time && new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" });
  function choose() {
    closeSheet();
    open();
  }
  function remove() {
    records.change(id, { removed: true });
    toastWithUndo("Game removed", () => records.change(id, { removed: null }));
  }
  return (
    <li class="row">
      <button type="button" class="described" onClick={choose}>
        <span>{title}</span>
        <small>{[isOver && "Finished", date, board].filter(Boolean).join(" · ")}</small>
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={`Remove ${title}`}
        onClick={oncePerTap(remove)}
      >
        Remove
      </button>
    </li>
  );
}

/** One line for the home address. */
export default function Offer() {
  const [latest, ...others] = useRecent();
  if (!latest) return null;
  return (
    <div class="row recent-offer">
      <button type="button" class="offer" onClick={latest.open}>
        {latest.isOver ? "Last game" : "Continue"}: {latest.title}
      </button>
      {others.length > 0 && (
        <button
          type="button"
          class="quiet"
          onClick={() => openSheet("Recent games", <RecentList />)}
        >
          Recent
        </button>
      )}
    </div>
  );
}
