import { writeLink } from "../link.js";
import { recall, remember } from "../storage/records.js";
import { toast } from "../views/messages.js";

const fresh = () => ({
  claimed: /** @type {string[]} */ ([]),
  startedAt: /** @type {number | null} */ (null),
  ended: false,
  hints: 0,
});

/** One player's words and clock, kept across reloads. Python does the judging. */
export class Round {
  #engine;
  #key;
  /** @type {Promise<unknown>} Entries are judged in turn, so that a repeat is seen as one. */
  #judging = Promise.resolve();

  /**
   * @param {App} app
   * @param {number} seconds 0 for untimed.
   */
  constructor({ store, engine }, seconds) {
    this.#engine = engine;
    this.seconds = seconds;
    this.request = store.state.game;
    const game = { ...this.request, board: store.state.reading.line, list: "" };
    this.#key = `game${writeLink({ game, view: "play", play: `${seconds}` })}`;
    this.record = recall(this.#key, fresh());
  }

  get hasStarted() {
    return !this.seconds || this.record.startedAt !== null;
  }

  get secondsLeft() {
    const elapsed = (Date.now() - (this.record.startedAt ?? Date.now())) / 1000;
    return this.seconds ? Math.max(0, Math.ceil(this.seconds - elapsed)) : Infinity;
  }

  get isOver() {
    return this.record.ended || this.secondsLeft === 0;
  }

  start() {
    this.#save({ startedAt: Date.now() });
  }

  /** Resolves once the entries that were made in time have been judged. */
  end() {
    this.#save({ ended: true });
    return this.#judging;
  }

  reset() {
    this.#save(fresh());
  }

  /**
   * @param {string} entry
   * @returns {Promise<Verdict>}
   */
  claim(entry) {
    const judged = this.#judging.then(async () => {
      /** @type {Verdict} */
      const verdict = await this.ask("judge", { entry });
      if (verdict.status === "ok") this.#save({ claimed: [...this.record.claimed, verdict.word] });
      return verdict;
    });
    this.#judging = judged.catch(() => {});
    return judged;
  }

  /** @returns {Promise<{start: string, length: number, tile: Position} | null>} */
  hint() {
    this.#save({ hints: this.record.hints + 1 });
    return this.ask("hint", { number: this.record.hints - 1 });
  }

  /**
   * @param {string} operation
   * @param {object} [parameters]
   */
  ask(operation, parameters) {
    const { request, record } = this;
    return this.#engine.run(operation, { request, claimed: record.claimed, ...parameters });
  }

  /** @param {Partial<ReturnType<typeof fresh>>} changes */
  #save(changes) {
    this.record = { ...this.record, ...changes };
    if (!remember(this.#key, this.record))
      toast("Storage is full or blocked: a reload will lose this game.");
  }
}

/** @param {number} seconds */
export function clockText(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
