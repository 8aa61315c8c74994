// The table's screen: the board, the ranking, and each player's words.

import { useState } from "preact/hooks";
import { useAnswer } from "../../../app/answer.js";
import { go } from "../../../app/game.js";
import { problem } from "../../../app/solution.js";
import { underBoard } from "../../../app/stage.js";
import { GameProblem, Waiting } from "../../../app/status.jsx";
import { Unsaved } from "../../../app/unsaved.jsx";
import { python } from "../../../engine/client.js";
import { newId } from "../../../platform/records.js";
import { listOf, number, t } from "../../../platform/text.js";
import { Check } from "../../../ui/fields.jsx";
import { Problem } from "../../../ui/messages.jsx";
import { oncePerTap } from "../../../ui/taps.js";
import { toast } from "../../../ui/toast.jsx";
import { changeWithUndo, Missed, Remove, ScoreSheet } from "../parts.jsx";
import { Player } from "./player.jsx";
import { Rounds } from "./rounds.jsx";
import { newTable } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {{table: Table}} props */
export function Scoring({ table }) {
  const { players, rounds, round, isOver } = table;
  const { answer: tally, error } = useAnswer(python.games.table, table.question);
  const [revealed, setRevealed] = useState("");
  const wordsOf = (/** @type {{id: string}} */ { id }) => tally?.lists[id]?.words ?? [];
  const written = players.flatMap(wordsOf).map(({ word }) => word);
  const showsMissed = isOver || revealed === round.id;

  const which = { number: round.number };
  const removeRound = () =>
    changeWithUndo(table, { [`round:${round.id}`]: null }, t("Round {number} removed", which));
  function startAnother() {
    go({ keys: { table: newTable(table.records, round.game, ["", ""]) } });
    scrollTo(0, 0);
    toast(t("The last table is kept under Recent games."));
  }

  const score = <Ranking table={table} tally={tally} hasLists={written.length > 0} />;
  const actions = (
    <>
      {underBoard.value}
      <GameProblem />
      {error && !problem.value && <Problem message={error} />}
      {!tally && !error && <Waiting label={t("Scoring…")} />}
      <Rounds table={table} />
    </>
  );
  return (
    <ScoreSheet kind="table" score={score} actions={actions}>
      <Unsaved id={table.id} />
      <fieldset class="stack" aria-label={t("Players")} disabled={isOver}>
        <div class="players">
          {players.map((player, at) => (
            <Player key={player.id} table={table} at={at} judged={wordsOf(player)} />
          ))}
        </div>
        <button type="button" onClick={() => table.change({ [`player:${newId()}`]: true })}>
          {t("Add a player")}
        </button>
        <Check checked={table.cancel} onChange={(cancel) => table.change({ cancel })}>
          {t("Words that two players found cancel")}
        </Check>
      </fieldset>
      <div class="row fill" hidden={table.isUntouched && !isOver}>
        <button type="button" onClick={oncePerTap(() => table.change({ ended: !isOver }))}>
          {isOver ? t("Reopen the table") : t("End the table")}
        </button>
        <button type="button" onClick={oncePerTap(startAnother)}>
          {t("Start a new table")}
        </button>
      </div>
      {written.length > 0 && !showsMissed && (
        <button type="button" onClick={() => setRevealed(round.id)}>
          {t("Show words that nobody found")}
        </button>
      )}
      {written.length > 0 && showsMissed && (
        <Missed which="best_missed" claimed={written} title={t("Best words that nobody found")} />
      )}
      {rounds.length > 1 && !isOver && (
        <Remove label={t("Remove round {number}", which)} onTap={removeRound}>
          {t("Remove round {number}", which)}
        </Remove>
      )}
    </ScoreSheet>
  );
}

/**
 * @param {{table: Table, tally: import("../../../engine/bridge.js").games.Tally | null,
 *   hasLists: boolean}} props
 */
function Ranking({ table: { players, rounds, isOver }, tally, hasLists }) {
  const labelOf = (/** @type {string} */ id) => players.find((it) => it.id === id)?.label ?? "";
  const winners = tally?.winners.map(labelOf) ?? [];
  const [player = ""] = winners;
  const outcomes = [
    hasLists || isOver ? t("Nobody has scored") : t("Enter each player's words"),
    isOver || rounds.length < 2 ? t("{player} wins", { player }) : t("{player} leads", { player }),
    // Translators: two or more players have the same top score.
    t("{players} tie", { players: listOf(winners) }),
  ];
  return (
    <div class="ranking" role="status">
      {isOver && <small>{t("Final scores")}</small>}
      <h2 data-testid="winner">{outcomes[Math.min(2, winners.length)]}</h2>
      <ol>
        {tally?.totals.map(({ name: id, score }) => (
          <li key={id} data-testid="player" data-score={score}>
            <span>{labelOf(id)}</span>
            {rounds.length > 1 && <small>+{number(tally.lists[id].score)} </small>}
            <b>{number(score)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
