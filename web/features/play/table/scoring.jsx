// The table's screen: the board, the ranking, and each player's words.

import { useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../../app/answer.js";
import { markSeen } from "../../../app/answers.jsx";
import { Board } from "../../../app/board.jsx";
import { prefersHints } from "../../../app/settings.js";
import { problem, reading } from "../../../app/solution.js";
import { underBoard } from "../../../app/stage.js";
import { GameProblem, Waiting } from "../../../app/status.jsx";
import { Unsaved } from "../../../app/unsaved.jsx";
import { WordCard } from "../../../app/word-card.jsx";
import { Words } from "../../../app/words.jsx";
import { python } from "../../../engine/client.js";
import { newId } from "../../../platform/records.js";
import { records } from "../../../platform/saved.js";
import { Check } from "../../../ui/fields.jsx";
import { Problem } from "../../../ui/messages.jsx";
import { isInPlay } from "../challenge/game.js";
import { useMissed } from "../missed.js";
import { useTicking } from "../ticking.js";
import { Player } from "./player.jsx";
import { RemoveRound, Rounds } from "./rounds.jsx";
import { Timer } from "./timer.jsx";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("../../../engine/bridge.js").Operations["games.table"]["reply"]} Scored */

const BEST_MISSED = 12;

/** @param {{table: Table}} props */
export function Scoring({ table }) {
  const { players, rounds, round } = table;
  const { answer, error } = useScores(table);
  /** @type {(player: string, roundId: string) => Scored[number] | undefined} */
  const scored = (player, roundId) => answer?.get(`${roundId}:${player}`);
  const written = players.flatMap(({ id }) => scored(id, round.id)?.words ?? []);
  const standings = players.map(({ id, label }) => ({
    id,
    label,
    latest: scored(id, round.id)?.score ?? 0,
    total: rounds.reduce((sum, each) => sum + (scored(id, each.id)?.score ?? 0), 0),
  }));
  return (
    <div class="solver scoring table">
      <div class="side">
        <section class="stage" aria-label="Tiles and scores">
          <Board />
          <Ranking
            standings={standings}
            hasRounds={rounds.length > 1}
            hasLists={written.length > 0}
          />
        </section>
        <div class="under-tiles stack">
          {underBoard.value}
          <GameProblem />
          {error && !problem.value && <Problem message={error} />}
          {!answer && !error && <Waiting label="Scoring…" />}
          <Timer table={table} />
          <Rounds table={table} />
        </div>
        <WordCard />
      </div>
      <div class="panel stack">
        <Unsaved id={table.id} />
        <div class="players">
          {players.map(({ id }, at) => (
            <Player key={id} table={table} at={at} judged={scored(id, round.id)?.words ?? []} />
          ))}
        </div>
        <button type="button" onClick={() => table.change({ [`player:${newId()}`]: true })}>
          Add a player
        </button>
        <Check checked={table.cancel} onChange={(cancel) => table.change({ cancel })}>
          Words that two players found cancel
        </Check>
        {written.length > 0 && (
          <NobodyFound key={round.id} table={table} claimed={written.map(({ word }) => word)} />
        )}
        <RemoveRound table={table} />
      </div>
    </div>
  );
}

/**
 * Each player's list in each round, as judged, by `round:player`. Only a round that has changed is
 * asked about again.
 * @param {Table} table
 */
function useScores({ questions, rounds, players }) {
  const known = useRef(/** @type {Map<string, Scored>} */ (new Map()));
  /**
   * @param {unknown} _
   * @param {{signal: AbortSignal}} options
   */
  async function ask(_, options) {
    const keys = questions.map((question) => JSON.stringify(question));
    const answers = await Promise.all(
      questions.map((it, at) => known.current.get(keys[at]) ?? python.games.table(it, options)),
    );
    known.current = new Map(keys.map((key, at) => [key, answers[at]]));
    return new Map(
      answers.flatMap((lists, round) =>
        lists.map((list, player) => [`${rounds[round].id}:${players[player].id}`, list]),
      ),
    );
  }
  return useAnswer(ask, [questions, [...rounds, ...players].map(({ id }) => id)]);
}

/**
 * @param {{standings: {id: string, label: string, latest: number, total: number}[],
 *   hasRounds: boolean, hasLists: boolean}} props
 */
function Ranking({ standings, hasRounds, hasLists }) {
  const ranked = standings.toSorted((one, other) => other.total - one.total);
  const leaders = ranked.filter(({ total }) => total && total === ranked[0].total);
  const names = new Intl.ListFormat("en").format(leaders.map(({ label }) => label));
  const outcomes = [
    hasLists ? "Nobody has scored" : "Enter each player's words",
    `${names} ${hasRounds ? "leads" : "wins"}`,
    `${names} tie`,
  ];
  return (
    <div class="ranking" role="status">
      <h2 data-testid="winner">{outcomes[Math.min(2, leaders.length)]}</h2>
      <ol>
        {ranked.map(({ id, label, latest, total }) => (
          <li key={id} data-testid="player" data-score={total}>
            <span>{label}</span>
            {hasRounds && <small>+{latest.toLocaleString("en")} </small>}
            <b>{total.toLocaleString("en")}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

/**
 * Held back while anyone may still be looking for them.
 * @param {{table: Table, claimed: string[]}} props
 */
function NobodyFound({ table, claimed }) {
  const [isAskedFor, setIsAskedFor] = useState(false);
  useTicking(() => Number(table.isMidRound));
  const { line } = reading.value;
  const isShown =
    isAskedFor || !(isInPlay(records, line) || table.isMidRound || prefersHints.value);
  const missed = useMissed(claimed);
  const best = useMemo(() => missed?.slice(0, BEST_MISSED) ?? [], [missed]);
  if (!best.length) return null;
  if (!isShown) {
    return (
      <button type="button" onClick={() => setIsAskedFor(true)}>
        Show words that nobody found
      </button>
    );
  }
  markSeen([line]);
  return (
    <>
      <h2>Best words that nobody found</h2>
      <Words entries={best} label="Best words that nobody found" />
    </>
  );
}
