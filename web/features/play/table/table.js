// A table's players, rounds and timer, as its record tells them. Python does the scoring.

import { secondsUntil } from "../../../app/clock.js";
import { newId } from "../../../platform/records.js";
import { t } from "../../../platform/text.js";
import { isCorrection } from "../../../ui/notation.js";
import { isSame, Stored } from "../stored.js";

/** @typedef {import("../stored.js").Records} Records */

const SITTING_MILLISECONDS = 12 * 60 * 60 * 1000;

export class Table extends Stored {
  /** @param {ConstructorParameters<typeof Stored>} where */
  constructor(...where) {
    super(...where);
    const { saved } = this;
    this.isOver = saved.get("ended", false);
    this.cancel = saved.get("cancel", true);
    this.allowed = saved.names("allow");
    /** `endsAt` is 0 while it is stopped, with `left` seconds to go. */
    this.timer = saved.get("timer", { seconds: 180, left: 180, endsAt: 0 });
    this.players = saved
      .names("player")
      .sort()
      .map((player, at) => {
        const name = saved.get(`name:${player}`, "");
        const label = name.trim() || t("Player {number}", { number: at + 1 });
        return { id: player, name, label, shortest: saved.get(`shortest:${player}`, 0) };
      });
    this.rounds = saved
      .names("round")
      .sort()
      .map((round, at) => {
        const game = /** @type {Game} */ (saved.get(`round:${round}`, {}));
        return { id: round, number: at + 1, game };
      });
    const shown = this.rounds.find((round) => round.id === saved.get("shown", ""));
    this.round = shown ?? this.rounds[this.rounds.length - 1];
  }

  /**
   * @param {string} player
   * @param {string} round
   */
  words(player, round = this.round.id) {
    return this.saved.get(`words:${round}:${player}`, "");
  }

  get isUntouched() {
    const hasWords = this.players.some(({ id }) => this.words(id, this.rounds[0]?.id).trim());
    return this.rounds.length < 2 && !hasWords && !this.timer.endsAt;
  }

  get secondsLeft() {
    const { left, endsAt } = this.timer;
    return endsAt ? secondsUntil(endsAt) : left;
  }

  /** A table migrated from format 1, whose id begins with "table#", was stored without rules. */
  get hasAssumedRules() {
    return this.id.startsWith("table#") && this.round.id === "0" && !this.saved.get("ruled", false);
  }

  /** What Python needs to score it. */
  get question() {
    /** @type {(round: string) => [string, string, number][]} */
    const lists = (round) =>
      this.players.map((it) => [it.id, this.words(it.id, round), it.shortest]);
    const rounds = this.rounds.map(({ id, game }) => ({ game, players: lists(id) }));
    return { rounds, shown: this.round.number - 1, cancel: this.cancel, allowed: this.allowed };
  }

  /**
   * @override
   * @param {import("../../../platform/records.js").Fields} fields
   */
  change(fields) {
    super.change(fields);
    if (!Object.keys(fields).some((name) => /^(name|player):/.test(name))) return;
    const names = new Table(this.records, this.id).players.map(({ name }) => name);
    this.records.change("players", { names });
  }

  /**
   * The board that it replaces is remembered, since Back leads there.
   * @param {Game} game
   */
  correct(game) {
    const { id, game: before } = this.round;
    this.change({ [`round:${id}`]: game, [`was:${id}:${before.board}`]: true });
  }

  /** @param {Game} game */
  addRound(game) {
    const [id, { seconds }] = [newId(), this.timer];
    this.change({ [`round:${id}`]: game, shown: id, timer: { seconds, left: seconds, endsAt: 0 } });
  }
}

/**
 * The latest changed first.
 * @param {Records} records
 * @param {number} [since] Only those changed after this time.
 */
export function tables(records, since = -1) {
  return records
    .list("table")
    .flatMap(({ id, changedAt }) => (changedAt > since && findTable(records, id)) || []);
}

/**
 * @param {Records} records
 * @param {string} [id]
 */
export function findTable(records, id = "") {
  const table = new Table(records, id);
  return table.round && !table.saved.get("removed", false) ? table : undefined;
}

/**
 * The latest of today's tables that has begun and not ended.
 * @param {Records} records
 */
export const tableInUse = (records) =>
  tables(records, Date.now() - SITTING_MILLISECONDS).find((it) => !it.isUntouched && !it.isOver);

/**
 * The table that a link opens. That is one with a round on the link's board. Failing that, it is
 * the table in use, if the link corrects its board or undoes a correction; `replaced` is then the
 * old board. Otherwise it is a new one. A table that has ended opens only by its `id`.
 * @param {Records} records
 * @param {Game} game
 * @param {string} [id]
 * @returns {{id: string, replaced?: Game}}
 */
export function openTable(records, game, id) {
  const named = findTable(records, id);
  for (const table of named ? [named] : tables(records).filter((it) => !it.isOver)) {
    const round = [table.round, ...table.rounds].find((it) => it.game.board === game.board);
    if (!round) continue;
    table.change({ [`round:${round.id}`]: underItsRules(table, round, game), shown: round.id });
    return { id: table.id };
  }
  const table = named ?? tableInUse(records);
  const isItsBoard =
    table?.saved.get(`was:${table.round.id}:${game.board}`, false) ||
    (table && isCorrection(table.round.game.board, game.board));
  if (!table || !isItsBoard) return { id: newTable(records, game) };
  table.correct(underItsRules(table, table.round, game));
  return { id: table.id, replaced: table.round.game };
}

/**
 * A round takes a link's tiles, but once it has words it keeps its rules. A round migrated from
 * format 1 has no rules yet, and takes the link's.
 * @param {Table} table
 * @param {Table["round"]} round
 * @param {Game} linked
 */
function underItsRules(table, { id, game }, linked) {
  const hasWords = table.players.some((player) => table.words(player.id, id).trim());
  const [, ruledAt] = table.saved.stamped[`round:${id}`];
  const hasSameRules = isSame(game, { ...linked, board: game.board, bonus: game.bonus });
  return hasWords && ruledAt && !hasSameRules ? { ...game, board: linked.board } : linked;
}

/**
 * @param {Records} records
 * @param {Game} game
 * @param {string[]} [names] By default, those of the last table.
 */
export function newTable(records, game, names = records.get("players").get("names", ["", ""])) {
  const id = newId();
  const players = names.map((name) => {
    const player = newId();
    return { [`player:${player}`]: true, [`name:${player}`]: name };
  });
  records.change(id, Object.assign({ kind: "table", "round:0": game }, ...players));
  return id;
}
