// A table's players, rounds and timer, as its record tells them. Python does the scoring.

import { newId } from "../../../platform/records.js";
import { isCorrection } from "../../../ui/notation.js";

/** @typedef {import("../../../platform/records.js").Records} Records */
/** @typedef {import("../../../platform/records.js").Fields} Fields */

const SITTING_MILLISECONDS = 12 * 60 * 60 * 1000;

export class Table {
  #records;
  #saved;

  /**
   * @param {Records} records
   * @param {string} id
   */
  constructor(records, id) {
    const saved = records.get(id);
    this.#records = records;
    this.#saved = saved;
    this.id = id;
    this.changedAt = saved.changedAt;
    this.cancel = saved.get("cancel", true);
    this.allowed = saved.names("allow");
    /** `endsAt` is 0 while it is stopped, with `left` seconds to go. */
    this.timer = saved.get("timer", { seconds: 180, left: 180, endsAt: 0 });
    this.players = saved
      .names("player")
      .sort()
      .map((player, at) => {
        const name = saved.get(`name:${player}`, "");
        const label = name.trim() || `Player ${at + 1}`;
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
    return this.#saved.get(`words:${round}:${player}`, "");
  }

  get isUntouched() {
    const hasWords = this.players.some(({ id }) => this.words(id, this.rounds[0]?.id).trim());
    return this.rounds.length < 2 && !hasWords && !this.timer.endsAt;
  }

  get secondsLeft() {
    const { left, endsAt } = this.timer;
    return endsAt ? Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)) : left;
  }

  get isMidRound() {
    const { seconds, endsAt } = this.timer;
    return this.secondsLeft > 0 && (endsAt > 0 || this.secondsLeft < seconds);
  }

  /** What Python needs to score each round. */
  get questions() {
    const { cancel, allowed } = this;
    return this.rounds.map(({ id: round, game }) => {
      const players = this.players.map((it) => ({
        words: this.words(it.id, round),
        shortest: it.shortest,
      }));
      return { game, players, cancel, allowed };
    });
  }

  /** @param {Fields} fields */
  change(fields) {
    this.#records.change(this.id, fields);
    if (!Object.keys(fields).some((name) => /^(name|player):/.test(name))) return;
    const names = new Table(this.#records, this.id).players.map(({ name }) => name);
    this.#records.change("players", { names });
  }

  /**
   * The board that it replaces is remembered, since Back leads there.
   * @param {Game} game
   */
  correct(game) {
    const { id, game: before } = this.round;
    this.change({ [`round:${id}`]: game, [`was:${id}:${before.board}`]: true });
  }

  /** @param {string} board */
  had(board) {
    return this.#saved.get(`was:${this.round.id}:${board}`, false);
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
 */
export function tables(records) {
  return records
    .list("table")
    .map(({ id }) => new Table(records, id))
    .filter((table) => table.round);
}

/**
 * The table in use today, if there is one besides `except`.
 * @param {Records} records
 * @param {string} [except]
 */
export function tableInUse(records, except) {
  const latest = tables(records).find((table) => table.id !== except && !table.isUntouched);
  return latest && Date.now() - latest.changedAt < SITTING_MILLISECONDS ? latest : undefined;
}

/**
 * The table that a link opens: one with a round on its board; or the one in use, if the link
 * corrects a tile or two of its board or undoes a correction, so that the board is `replaced`; or
 * a new one.
 * @param {Records} records
 * @param {Game} game
 * @returns {{id: string, replaced?: Game}}
 */
export function openTable(records, game) {
  for (const table of tables(records)) {
    const round = [table.round, ...table.rounds].find((it) => it.game.board === game.board);
    if (!round) continue;
    table.change({ [`round:${round.id}`]: game, shown: round.id });
    return { id: table.id };
  }
  const table = tableInUse(records);
  const isItsBoard =
    table && (table.had(game.board) || isCorrection(table.round.game.board, game.board));
  if (!isItsBoard) return { id: newTable(records, game) };
  table.correct(game);
  return { id: table.id, replaced: table.round.game };
}

/**
 * For the players of the last one.
 * @param {Records} records
 * @param {Game} game
 */
export function newTable(records, game) {
  const id = newId();
  const players = records
    .get("players")
    .get("names", ["", ""])
    .flatMap((name) => {
      const player = newId();
      return [
        [`player:${player}`, true],
        [`name:${player}`, name],
      ];
    });
  records.change(id, { kind: "table", "round:0": game, ...Object.fromEntries(players) });
  return id;
}
