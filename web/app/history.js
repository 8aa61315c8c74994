/**
 * What an entry remembers beyond its address.
 * @typedef {object} EntryState
 * @property {string} [tab]
 * @property {string} [under] Set in a sheet's entry: the address of the entry before it.
 */

/** Writes the browser's history, so that Back undoes one act, or closes the sheet that is open. */
export class Trail {
  #window;
  /** A run is a series of changes, such as typing. This one made the entry, and may rewrite it. */
  #run = "";
  #hasSheet = false;
  /** The current entry, which the browser has forgotten by the time that it reports a move. */
  #address = "";
  /** @type {string | undefined} */
  #under;
  /** @type {string | undefined} The solver's tab, which no link names but Back returns to. */
  tab;

  /** @param {{location: {href: string}, history: Pick<History, "state" | "pushState" | "replaceState" | "back">}} window */
  constructor(window) {
    this.#window = window;
  }

  /**
   * @param {string} url
   * @param {string} [run] Changes in a row that name the same run share one entry.
   */
  add(url, run = "") {
    // A run gets its entry from its first real change, or it would rewrite the entry before it.
    if (url === this.#window.location.href) return;
    const isSpare = this.#under && (this.#hasSheet || this.#under === this.#window.location.href);
    const isRewritten = isSpare || (run && run === this.#run);
    if (!this.#hasSheet) this.#under = undefined;
    if (this.#write(isRewritten ? "replaceState" : "pushState", url)) this.#run = run;
  }

  /** @param {string} url Another way to write the current entry. */
  replace(url) {
    const { location, history } = this.#window;
    if (url !== location.href || !history.state || this.tab !== history.state.tab)
      this.#write("replaceState", url);
  }

  endRun() {
    this.#run = "";
  }

  /**
   * A sheet gets an entry for Back to leave. If nothing changes in the sheet, that entry is left
   * for the next step to use, since taking it away is asynchronous and would race with that step.
   * @param {boolean} isOpen
   */
  showSheet(isOpen) {
    const { href } = this.#window.location;
    this.#hasSheet = isOpen;
    if (isOpen && !this.#under) {
      this.#under = href;
      if (!this.#write("pushState", href)) this.#under = undefined;
    } else if (!isOpen && this.#under && this.#under !== href) {
      this.#under = undefined;
      this.#write("replaceState", href);
    }
  }

  /** Call when the browser has moved. False if it only left a sheet, and the page is to stay. */
  arrive() {
    const { location, history } = this.#window;
    const state = /** @type {EntryState | null} */ (history.state);
    const hasLeftSheet = state && !state.under && location.href === this.#under;
    const hadSheet = this.#hasSheet;
    [this.#run, this.#under, this.#hasSheet] = ["", state?.under, false];
    if (hasLeftSheet && hadSheet) {
      this.add(this.#address);
      return false;
    }
    if (hasLeftSheet) history.back();
    this.tab = state?.tab;
    return true;
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} url
   */
  #write(how, url) {
    this.#address = url;
    try {
      this.#window.history[how]({ tab: this.tab, under: this.#under }, "", url);
      return true;
    } catch {
      return false; // Safari limits how often the address may change. The next change catches up.
    }
  }
}
