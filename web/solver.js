import { resized, sketchOfText } from "./sketch.js";
import { latestOnly, wasAborted } from "./tasks.js";

const SECONDS_BEFORE_ASKING = 10;

/** Sends each new game to Python, and puts what comes back in the store. */
export class Solver {
  #config;
  #store;
  #engine;
  #address;
  #nextSignal = latestOnly();
  #hasCommonWords = false;

  /** @param {Omit<App, "solver">} app */
  constructor({ config, store, engine, address }) {
    this.#config = config;
    this.#store = store;
    this.#engine = engine;
    this.#address = address;
    store.watch(["game", "view", "play"], () => this.solve());
  }

  /** Solves the current game, or goes on with it if its search was stopped. */
  async solve() {
    const signal = this.#nextSignal();
    const store = this.#store;
    const { game: request, view, reading: last, engine } = store.state;
    if (!request.board.trim() || view === "lab") {
      const empty = resized([], last.written.length, last.written[0].length);
      return store.set({ reading: request.board.trim() ? last : empty, searched: null });
    }
    const sketch = engine.ready ? null : sketchOfText(request.board, this.#config.limits.tiles);
    store.set({ reading: sketch ?? last, problem: null, searched: 0 });
    try {
      // Both are asked at once, so that Python searches while the page draws the board.
      const read = this.#engine.run("read", { request }, { signal });
      const onProgress = (/** @type {{fraction: number}} */ { fraction }) =>
        store.set({ searched: fraction });
      const work = { request, seconds: SECONDS_BEFORE_ASKING };
      const solved = this.#engine.run("solve", work, { signal, onProgress });
      solved.catch(() => {}); // if the board cannot be read, that is the error to show
      /** @type {Reading} */
      const reading = await read;
      this.#address.shorten(reading.line);
      store.set({ reading });
      const result = await solved;
      store.set({ result, searched: null });
    } catch (error) {
      if (!wasAborted(error)) store.set({ problem: /** @type {Error} */ (error), searched: null });
      return;
    }
    await this.#markRareWords(signal);
  }

  /**
   * The list of common words is fetched after the first answer, so as not to delay it.
   * @param {AbortSignal} signal
   */
  async #markRareWords(signal) {
    if (this.#hasCommonWords) return;
    try {
      await this.#engine.provide("common");
      this.#hasCommonWords = true;
      const work = { request: this.#store.state.game, seconds: 0 };
      this.#store.set({ result: await this.#engine.run("solve", work, { signal }) });
    } catch {
      // The words are right without the marks, and the next board tries again.
    }
  }

  /** Starts Python afresh after a failure. */
  restart() {
    this.#hasCommonWords = false;
    this.#engine.start();
    this.solve();
  }
}

/**
 * @param {Result} result
 * @returns {Entry[]}
 */
export function entriesOf({ words, points, rare }) {
  return words.map((word, at) => ({ word, points: points[at], rare: Boolean(rare?.[at]) }));
}
