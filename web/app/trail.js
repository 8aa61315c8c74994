/** Writes the browser's history, so that Back undoes one act and not one keystroke. */
export class Trail {
  #window;
  /** The run of changes that made the current entry, and may rewrite it. */
  #run = "";
  /** @type {unknown} What the current entry remembers beyond its address. */
  state = null;

  /** @param {{location: {href: string}, history: Pick<History, "state" | "pushState" | "replaceState">}} window */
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
    if (this.#write(run && run === this.#run ? "replaceState" : "pushState", url)) this.#run = run;
  }

  /** @param {string} url Another way to write the current entry. */
  replace(url) {
    const { location, history } = this.#window;
    if (url !== location.href || this.state !== history.state) this.#write("replaceState", url);
  }

  endRun() {
    this.#run = "";
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} url
   */
  #write(how, url) {
    try {
      this.#window.history[how](this.state, "", url);
      return true;
    } catch {
      return false; // Safari limits how often the address may change. The next change catches up.
    }
  }
}
