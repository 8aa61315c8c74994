import { DEFAULT_PLAY_SECONDS, LINK_KEYS, readLink, writeLink } from "./link.js";

/** Keeps the address bar and the state in step, with one history entry for each board. */
export class Address {
  #store;
  #isMidEdit = false;
  /** The board as the address writes it: Python's short form, once it has read it. */
  #line = "";

  /**
   * @param {import("./store.js").Store} store
   * @param {Config["defaults"]} defaults
   * @param {Game} firstGame Shown when the address names none.
   */
  constructor(store, defaults, firstGame) {
    this.#store = store;
    const follow = () => {
      const home = { game: firstGame, view: "solve", play: DEFAULT_PLAY_SECONDS };
      this.#move(readLink(location, defaults) ?? home, false);
      this.finishEdit();
    };
    addEventListener("hashchange", follow);
    follow();
  }

  /**
   * Goes to another board or view, which Back leaves again.
   * @param {Partial<import("./link.js").Place>} place
   */
  go(place) {
    this.#move(place, true);
    this.finishEdit();
  }

  /**
   * A keystroke. A run of them shares a history entry.
   * @param {string} board
   * @param {Reading} [reading] If the caller knows the tiles already.
   */
  edit(board, reading) {
    const game = { ...this.#store.state.game, board };
    this.#move(reading ? { game, reading } : { game }, !this.#isMidEdit);
    this.#isMidEdit = true;
  }

  finishEdit() {
    this.#isMidEdit = false;
  }

  /**
   * Changes how the same board is played. An empty value removes its key.
   * @param {Record<string, string>} options
   */
  adjust(options) {
    const game = { ...this.#store.state.game, ...options };
    for (const key of Object.keys(options)) if (!game[key]) delete game[key];
    this.#move({ game }, false);
  }

  /** @param {string} line The current board's short form. */
  shorten(line) {
    this.#line = line;
    this.#write(this.#store.state, false);
  }

  /** @param {Partial<import("./link.js").Place>} [changes] */
  link(changes = {}) {
    const game = { ...this.#store.state.game, board: this.#line };
    return this.#url({ ...this.#store.state, game, ...changes });
  }

  /**
   * @param {Partial<State>} changes
   * @param {boolean} isNewEntry
   */
  #move(changes, isNewEntry) {
    const { state } = this.#store;
    // Always a new object, so that the solver answers even a move to the same place.
    const game = { ...(changes.game ?? state.game) };
    if (game.board !== state.game.board) this.#line = game.board;
    this.#write({ ...state, ...changes, game }, isNewEntry);
    // In the same step, so that no view ever sees this game beside another's result.
    this.#store.set({ ...changes, game, result: null, problem: null, tappedTile: null });
  }

  /**
   * @param {import("./link.js").Place} place
   * @param {boolean} isNewEntry
   */
  #write(place, isNewEntry) {
    const url = this.#url({ ...place, game: { ...place.game, board: this.#line } });
    if (url === location.href) return;
    try {
      history[isNewEntry ? "pushState" : "replaceState"](null, "", url);
    } catch {
      // Safari limits how often the address may change. The next change catches up.
    }
  }

  /** @param {import("./link.js").Place} place */
  #url(place) {
    const url = new URL(location.href);
    for (const key of LINK_KEYS) url.searchParams.delete(key);
    url.hash = writeLink(place);
    return url.href;
  }
}
