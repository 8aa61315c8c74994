// A table's rounds, and entering their boards.

import { gameTitle, listTitle } from "../../../app/choices.js";
import { BoardEditor } from "../../../app/editor/editor.jsx";
import { openFeature } from "../../../app/features.jsx";
import { game, go, replace } from "../../../app/game.js";
import { rollGame } from "../../../app/roll.js";
import { problem, reading, shortGame } from "../../../app/solution.js";
import { TaskStatus } from "../../../app/status.jsx";
import { useTask } from "../../../app/task.js";
import { records } from "../../../platform/saved.js";
import { emptied, writeTiles } from "../../../ui/notation.js";
import { tableInUse } from "./table.js";
import { Timer } from "./timer.jsx";

/** @typedef {import("./table.js").Table} Table */

const OPTION_TITLES = /** @type {const} */ ([
  ["neighbours", "Neighbours"],
  ["min-length", "Shortest word"],
  ["max-length", "Longest word"],
  ["q", "A lone Q"],
  ["accents", "Accents"],
  ["language", "Alphabet"],
  ["proper-nouns", "Capitalised entries"],
  ["family-safe", "Family-safe"],
]);

/** The rules of the game on screen, which is the round's. */
function rulesText() {
  const chosen = OPTION_TITLES.filter(([key]) => game.value[key]);
  const options = chosen.map(([key, title]) => `${title}: ${game.value[key]}`);
  return [gameTitle.value, listTitle.value, ...options].join(" · ");
}

/** @param {{table: Table}} props */
export function Rounds({ table }) {
  const { round, rounds } = table;
  const earlier = table.isUntouched && !table.isOver && tableInUse(records);

  /** @param {"board" | "next"} edit */
  function enter(edit) {
    const empty = edit === "next" && {
      board: writeTiles(emptied(reading.value.written)),
      bonus: "",
    };
    // The typing that follows shares this step of the history.
    go({ game: { ...round.game, ...empty }, keys: { edit, table: table.id } }, { run: "tiles" });
  }

  /** @param {Table} other */
  function join(other) {
    other.addRound(round.game);
    table.change({ removed: true });
  }

  return (
    <>
      <p class="note" data-testid="round-rules">
        {rulesText()}
      </p>
      {table.hasAssumedRules && (
        <p class="note">
          This table was saved without its rules, so these are assumed. Edit board changes them.
        </p>
      )}
      {!table.isOver && <Timer table={table} />}
      {rounds.length > 1 && (
        <fieldset class="row rounds" aria-label="Rounds">
          <b aria-hidden="true">Round</b>
          {rounds.map(({ id, number }) => (
            <button
              key={id}
              type="button"
              aria-label={`Round ${number}`}
              aria-pressed={id === round.id}
              onClick={() => table.change({ shown: id })}
            >
              {number}
            </button>
          ))}
        </fieldset>
      )}
      <div class="row fill" hidden={table.isOver}>
        <button type="button" onClick={() => enter("board")}>
          Edit board
        </button>
        <button type="button" onClick={() => enter("next")}>
          Next round
        </button>
      </div>
      {earlier && (
        <button type="button" class="offer" onClick={() => join(earlier)}>
          Make this round {earlier.rounds.length + 1} of the last table
        </button>
      )}
    </>
  );
}

/**
 * The table changes only once the board is accepted.
 * @param {{edit: string, table?: Table}} props
 *   `edit` is "next" for a new round, "board" to correct one, and "first" before there is a table.
 */
export function EnterBoard({ edit, table }) {
  const task = useTask();
  const entered = problem.value ? null : shortGame.value;
  const isCorrecting = table && edit === "board";

  /** @param {Game} played */
  const leave = (played) => replace({ game: played, keys: table ? { table: table.id } : {} });

  /** @param {Game} played */
  function accept(played) {
    if (isCorrecting) table.correct(played);
    else table?.addRound(played);
    if (isCorrecting && table.hasAssumedRules) table.change({ ruled: true });
    leave(played);
  }

  return (
    <div class="enter-board stack">
      <div class="row">
        <h2>{isCorrecting ? "Tap a tile" : `Round ${(table?.rounds.length ?? 0) + 1}`}</h2>
        {table && (
          <button type="button" class="quiet" onClick={() => leave(table.round.game)}>
            Cancel
          </button>
        )}
        {entered || isCorrecting ? (
          <button
            type="button"
            class="primary"
            disabled={!entered}
            onClick={() => entered && accept(entered)}
          >
            Use this board
          </button>
        ) : (
          <button
            type="button"
            onClick={() => task.run(async (signal) => accept(await rollGame(signal)))}
          >
            Roll a board
          </button>
        )}
      </div>
      <TaskStatus task={task} label="Rolling a board…" />
      <button type="button" class="drop-down" onClick={() => openFeature("setup")}>
        {rulesText()}
      </button>
      <BoardEditor />
    </div>
  );
}
