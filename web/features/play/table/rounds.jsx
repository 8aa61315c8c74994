// A table's rounds, and entering their boards.

import { gameTitle, listTitle } from "../../../app/choices.js";
import { BoardEditor } from "../../../app/editor/editor.jsx";
import { openFeature } from "../../../app/features.jsx";
import { game, go, replace } from "../../../app/game.js";
import { rollGame } from "../../../app/roll.js";
import { problem, reading, shortGame } from "../../../app/solution.js";
import { TaskStatus } from "../../../app/status.jsx";
import { useTask } from "../../../app/task.js";
import { config } from "../../../platform/config.js";
import { records } from "../../../platform/saved.js";
import { languageName, t, tc } from "../../../platform/text.js";
import { emptied, writeTiles } from "../../../ui/notation.js";
import { tableInUse } from "./table.js";
import { Timer } from "./timer.jsx";

/** @typedef {import("./table.js").Table} Table */

/** @type {Record<string, string>} What a link's values are called. */
const VALUES = {
  keep: tc("what to do with accents", "keep"),
  spell: tc("what to do with accents: Ä is AE", "spell"),
  ignore: tc("what to do with accents", "ignore"),
  yes: tc("an option's value", "yes"),
  no: tc("an option's value", "no"),
};

/** @type {[keyof Game, (value: string) => string][]} */
const OPTIONS = [
  ["neighbours", (value) => t("Neighbours: {value}", { value })],
  ["min-length", (value) => t("Shortest word: {value}", { value })],
  ["max-length", (value) => t("Longest word: {value}", { value })],
  ["q", (value) => t("A lone Q: {value}", { value })],
  ["accents", (value) => t("Accents: {value}", { value })],
  [
    "language",
    (code) =>
      t("Alphabet: {value}", { value: code in config.languages ? languageName(code) : code }),
  ],
  ["proper-nouns", (value) => t("Capitalised entries: {value}", { value })],
  ["family-safe", (value) => t("Family-safe: {value}", { value })],
];

/** The rules of the game on screen, which is the round's. */
function rulesText() {
  const options = OPTIONS.flatMap(([key, label]) => {
    const value = game.value[key];
    return value ? label(Object.hasOwn(VALUES, value) ? VALUES[value] : value) : [];
  });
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
          {t(
            "This table was saved without its rules, so these are assumed. Edit board changes them.",
          )}
        </p>
      )}
      {!table.isOver && <Timer table={table} />}
      {rounds.length > 1 && (
        <fieldset class="row rounds" aria-label={t("Rounds")}>
          <b aria-hidden="true">{tc("before the numbers of a game's rounds", "Round")}</b>
          {rounds.map(({ id, number }) => (
            <button
              key={id}
              type="button"
              aria-label={t("Round {number}", { number })}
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
          {t("Edit board")}
        </button>
        <button type="button" onClick={() => enter("next")}>
          {t("Next round")}
        </button>
      </div>
      {earlier && (
        <button type="button" class="offer" onClick={() => join(earlier)}>
          {t("Make this round {number} of the last table", { number: earlier.rounds.length + 1 })}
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
  const number = (table?.rounds.length ?? 0) + 1;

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
        <h2>{isCorrecting ? t("Tap a tile") : t("Round {number}", { number })}</h2>
        {table && (
          <button type="button" class="quiet" onClick={() => leave(table.round.game)}>
            {t("Cancel")}
          </button>
        )}
        {entered || isCorrecting ? (
          <button
            type="button"
            class="primary"
            disabled={!entered}
            onClick={() => entered && accept(entered)}
          >
            {t("Use this board")}
          </button>
        ) : (
          <button
            type="button"
            onClick={() => task.run(async (signal) => accept(await rollGame(signal)))}
          >
            {t("Roll a board")}
          </button>
        )}
      </div>
      <TaskStatus task={task} label={t("Rolling a board…")} />
      <button type="button" class="drop-down" onClick={() => openFeature("setup")}>
        {rulesText()}
      </button>
      <BoardEditor />
    </div>
  );
}
