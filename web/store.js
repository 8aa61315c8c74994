/** The page's state. Views watch the parts that they draw. */
export class Store {
  /** @type {Set<{keys: (keyof State)[], draw: (state: State) => void}>} */
  #watchers = new Set();

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    const before = this.state;
    const after = { ...before, ...changes };
    this.state = after;
    for (const { keys, draw } of [...this.#watchers]) {
      if (keys.some((key) => before[key] !== after[key])) draw(this.state);
    }
  }

  /**
   * Calls `draw` now, and whenever one of `keys` changes until `signal` aborts.
   * @param {(keyof State)[]} keys
   * @param {(state: State) => void} draw
   * @param {AbortSignal} [signal]
   */
  watch(keys, draw, signal) {
    const watcher = { keys, draw };
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
    draw(this.state);
  }
}
