// A table's rounds, and entering their boards.

import { BoardEditor } from "../../../app/editor/editor.jsx";
import { go, replace } from "../../../app/game.js";
import { rollGame } from "../../../app/roll.js";
import { problem, reading, shortGame } from "../../../app/solution.js";
import { TaskStatus } from "../../../app/status.jsx";
import { useTask } from "../../../app/task.js";
import { records } from "../../../platform/saved.js";
import { emptied, writeTiles } from "../../../ui/notation.js";
import { oncePerTap } from "../../../ui/taps.js";
import { toastWithUndo } from "../../../ui/toast.jsx";
import { tableInUse } from "./table.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {{table: Table}} props */
export function Rounds({ table }) {
  const { round, rounds } = table;
  const earlier = table.isUntouched && tableInUse(records, table.id);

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
      <div class="row fill">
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

/** @param {{table: Table}} props */
export function RemoveRound({ table }) {
  const { id, number, game } = table.round;
  function remove() {
    table.change({ [`round:${id}`]: null });
    toastWithUndo(`Round ${number} removed`, () =>
      table.change({ [`round:${id}`]: game, shown: id }),
    );
  }
  if (table.rounds.length < 2) return null;
  return (
    <button type="button" class="quiet" onClick={oncePerTap(remove)}>
      Remove round {number}
    </button>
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

  /** @param {Game} game */
  function accept(game) {
    if (isCorrecting) table.correct(game);
    else table?.addRound(game);
    replace({ game, keys: {} });
  }

  return (
    <div class="enter-board stack">
      <div class="row">
        <h2>{isCorrecting ? "Tap a tile" : `Round ${(table?.rounds.length ?? 0) + 1}`}</h2>
        {table && (
          <button
            type="button"
            class="quiet"
            onClick={() => replace({ game: table.round.game, keys: {} })}
          >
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
      <BoardEditor />
    </div>
  );
}
