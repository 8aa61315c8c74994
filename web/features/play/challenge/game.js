// One player's game, as its record tells it. Python does the judging.

import { newId } from "../../../platform/records.js";

/** @typedef {import("../../../platform/records.js").Records} Records */

export class Challenge {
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
    this.openedAt = saved.get("openedAt", 0);
    this.game = /** @type {Game} */ (saved.get("game", {}));
    /** 0 if untimed. */
    this.seconds = saved.get("seconds", 0);
    this.startedAt = saved.get("startedAt", 0);
    this.finishedAt = saved.get("finishedAt", /** @type {number | null} */ (null));
    this.hints = saved.get("hints", 0);
    this.sawAnswers = saved.get("sawAnswers", false);
    /** The date, if this is a day's board. */
    this.day = saved.get("day", "");
    /** Entries that have yet to be judged. */
    this.waiting = saved.names("entry");
    this.claimed = saved.names("word");
  }

  get found() {
    return this.claimed.map((word) => this.#saved.get(`word:${word}`, { spelling: "", points: 0 }));
  }

  get score() {
    return this.found.reduce((sum, { points }) => sum + points, 0);
  }

  get isCovered() {
    return this.seconds > 0 && !this.startedAt;
  }

  get isUntouched() {
    return !this.startedAt && !this.isOver && !this.claimed.length && !this.waiting.length;
  }

  /** On the clock, which runs on while the page is closed and stops at Finish. */
  get secondsLeft() {
    if (!this.seconds) return Infinity;
    const elapsed = this.startedAt && (this.finishedAt ?? Date.now()) - this.startedAt;
    return Math.max(0, Math.min(this.seconds, Math.ceil(this.seconds - elapsed / 1000)));
  }

  get isOver() {
    return this.finishedAt !== null || this.secondsLeft === 0;
  }

  /** @param {import("../../../platform/records.js").Fields} fields */
  change(fields) {
    this.#records.change(this.id, fields);
  }

  /** Makes this the game that its link opens. */
  reopen() {
    this.change({ openedAt: openingTime(this.#records) });
  }

  /** @param {string} entry */
  enter(entry) {
    if (!this.isOver) this.change({ [`entry:${entry}`]: true });
  }

  /**
   * @param {string} entry
   * @param {import("../../../engine/bridge.js").games.Ruling} ruling
   */
  settle(entry, { word, spelling, status, points }) {
    const scored = status === "ok" ? { [`word:${word}`]: { spelling, points } } : {};
    this.change({ [`entry:${entry}`]: null, ...scored });
  }
}

/**
 * The latest opened first.
 * @param {Records} records
 */
export function challenges(records) {
  const all = records.list("game").map(({ id }) => new Challenge(records, id));
  return all.sort((one, other) => other.openedAt - one.openedAt);
}

/**
 * Whether a game on this board is unfinished.
 * @param {Records} records
 * @param {string} board
 */
export const isInPlay = (records, board) =>
  challenges(records).some((each) => each.game.board === board && !each.isOver);

/**
 * The game that a link opens.
 * @param {Records} records
 * @param {Game} game
 * @param {number} seconds
 */
export function findChallenge(records, game, seconds) {
  return challenges(records).find((each) => each.seconds === seconds && isSame(each.game, game));
}

/**
 * Goes on with the link's game, or adds one if there is none or it is over.
 * @param {Records} records
 * @param {Game} game
 * @param {number} seconds
 * @param {string} [day]
 */
export function beginChallenge(records, game, seconds, day) {
  const earlier = findChallenge(records, game, seconds);
  const id = earlier && !earlier.isOver ? earlier.id : newId();
  const hasEnded = challenges(records).some((it) => it.game.board === game.board && it.isOver);
  const facts = { ...(hasEnded && { sawAnswers: true }), ...(day && { day }) };
  records.change(id, { kind: "game", game, seconds, openedAt: openingTime(records), ...facts });
}

/** @param {Records} records */
function openingTime(records) {
  return Math.max(Date.now(), (challenges(records)[0]?.openedAt ?? 0) + 1);
}

/**
 * `list` only names an own list, which `dict` identifies.
 * @param {Game} one
 * @param {Game} other
 */
export function isSame(one, other) {
  const keys = (/** @type {Game} */ game) =>
    JSON.stringify(
      Object.entries(game)
        .filter(([key, value]) => value && key !== "list")
        .sort(),
    );
  return keys(one) === keys(other);
}

/** @param {number} seconds */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
