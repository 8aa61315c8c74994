// One player's game, as its record tells it. Python does the judging.

import { isUnfinished, secondsLeftIn } from "../../../app/clock.js";
import { newId } from "../../../platform/records.js";
import { isSame, Stored } from "../stored.js";

/** @typedef {import("../stored.js").Records} Records */

export class Challenge extends Stored {
  /** @param {ConstructorParameters<typeof Stored>} where */
  constructor(...where) {
    super(...where);
    const { saved } = this;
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
    /** Whether it was first opened after that day, so that it is no part of a streak. */
    this.isLate = saved.get("late", false);
    /** Entries that have yet to be judged. */
    this.waiting = saved.names("entry");
    this.claimed = saved.names("word");
    this.found = this.claimed.map((word) => saved.get(`word:${word}`, { spelling: "", points: 0 }));
    this.score = this.found.reduce((sum, { points }) => sum + points, 0);
    this.isCovered = this.seconds > 0 && !this.startedAt;
    this.isUntouched =
      !this.startedAt && !this.isOver && !this.claimed.length && !this.waiting.length;
  }

  get secondsLeft() {
    return secondsLeftIn(this.saved);
  }

  get isOver() {
    return !isUnfinished(this.saved);
  }

  /** The top score of the other games of this size, rules and time, played without the answers. */
  get scoreToBeat() {
    /** @param {Challenge} it */
    const kindOf = ({ game }) => ({
      ...game,
      board: game.board.replace(/\(.*?\)|[^/]/gu, "?"),
      bonus: "",
    });
    const rivals = challenges(this.records).filter(
      (it) => it.id !== this.id && it.seconds === this.seconds && isSame(kindOf(it), kindOf(this)),
    );
    return Math.max(0, ...rivals.map((it) => (it.sawAnswers ? 0 : it.score)));
  }

  /** Makes this the game that its link opens. */
  reopen() {
    this.change({ openedAt: openingTime(this.records) });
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
 * @param {Game} [game] Only those with this board and these rules.
 */
export function challenges(records, game) {
  return records
    .list("game")
    .filter((saved) => !game || isSame(saved.get("game", {}), game))
    .map(({ id }) => new Challenge(records, id))
    .sort((one, other) => other.openedAt - one.openedAt);
}

/**
 * The game that a link opens.
 * @param {Records} records
 * @param {Game} game
 * @param {number} seconds
 */
export const findChallenge = (records, game, seconds) =>
  challenges(records, game).find((each) => each.seconds === seconds);

/**
 * Goes on with the link's game, or adds one if there is none or it is over.
 * @param {Records} records
 * @param {Game} game
 * @param {number} seconds
 * @param {{day: string, late: boolean}} [daily]
 */
export function beginChallenge(records, game, seconds, daily) {
  const earlier = findChallenge(records, game, seconds);
  const id = earlier && !earlier.isOver ? earlier.id : newId();
  const hasEnded = challenges(records).some((it) => it.game.board === game.board && it.isOver);
  const facts = { ...(hasEnded && { sawAnswers: true }), ...daily };
  records.change(id, { kind: "game", game, seconds, openedAt: openingTime(records), ...facts });
}

/** @param {Records} records */
const openingTime = (records) => Math.max(Date.now(), (challenges(records)[0]?.openedAt ?? 0) + 1);
