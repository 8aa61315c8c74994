import { el, fill, plural } from "../dom.js";

const ROW_REMS = 2.25;
// Up to here every word is in the page, where the browser's own search can find it.
const DRAW_ALL_UP_TO = 300;
const SPARE_ROWS = 4;

/** A list box of any length. Only the rows near the screen exist. */
export class WordList {
  /** @type {Entry[]} */
  #entries = [];
  #active = -1;
  #columns = 1;
  #rowHeight = 1;
  #letters = 0;
  /** Kept from one list to the next, because measuring makes the browser lay the page out. */
  #width = 0;
  #rem = 0;
  #drawn = "";
  #rows = el("div", { class: "word-rows" });
  #onShow;
  #id;

  /**
   * @param {string} label
   * @param {(entry: Entry | null) => void} onShow Called with the word hovered, tapped or focused.
   * @param {AbortSignal} [signal]
   */
  constructor(label, onShow, signal) {
    this.#onShow = onShow;
    this.#id = label.replace(/\W/g, "");
    const attributes = { class: "word-list", role: "listbox", "aria-label": label, tabindex: 0 };
    const element = el("div", attributes, this.#rows);
    this.element = element;
    addEventListener("scroll", () => this.#draw(), { passive: true, signal });
    const resized = () => {
      this.#width = 0;
      this.#layOut();
    };
    addEventListener("resize", resized, { signal });
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("click", ({ target }) => {
      if (indexOf(target) >= 0) this.#select(indexOf(target));
    });
    element.addEventListener("focus", () => {
      if (element.matches(":focus-visible")) this.#select(Math.max(0, this.#active), true);
    });
    element.addEventListener("pointerover", ({ target, pointerType }) => {
      if (pointerType === "mouse" && indexOf(target) >= 0) onShow(this.#entries[indexOf(target)]);
    });
    element.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && this.#active >= 0) onShow(this.#entries[this.#active]);
    });
  }

  /** @param {Entry[]} entries */
  show(entries) {
    const chosen = this.#entries[this.#active]?.word;
    this.#entries = entries;
    this.#active = chosen ? entries.findIndex((entry) => entry.word === chosen) : -1;
    this.#letters = entries.reduce(
      (most, { word, points }) => Math.max(most, word.length + `${points}`.length * 0.7),
      0,
    );
    this.element.hidden = !entries.length;
    this.element.inert = false;
    this.element.classList.remove("outdated");
    this.#layOut();
  }

  /** Fades the words, which are no longer the current board's, without making the page jump. */
  outdate() {
    this.deselect();
    this.#entries = [];
    this.element.inert = true;
    this.element.classList.add("outdated");
    for (const word of this.#rows.querySelectorAll("[data-testid]"))
      word.removeAttribute("data-testid");
  }

  get count() {
    return this.#entries.length;
  }

  deselect() {
    this.#select(-1);
  }

  #layOut() {
    if (!this.#width) {
      this.#width = this.element.clientWidth;
      this.#rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    }
    const columnWidth = Math.max(5.5, this.#letters * 0.53 + 1.1) * this.#rem;
    this.#rowHeight = ROW_REMS * this.#rem;
    this.#columns = Math.max(1, Math.floor(this.#width / columnWidth));
    this.element.style.setProperty("--columns", `${this.#columns}`);
    this.element.style.setProperty("--row", `${this.#rowHeight}px`);
    this.element.style.height = `${Math.ceil(this.#entries.length / this.#columns) * this.#rowHeight}px`;
    this.#drawn = "";
    this.#draw();
  }

  #draw() {
    if (this.element.inert) return;
    const count = this.#entries.length;
    let [first, last] = [0, count];
    if (count > DRAW_ALL_UP_TO) {
      // In whole blocks of rows, so that most scrolling redraws nothing.
      const { top } = this.element.getBoundingClientRect();
      const blockAt = (/** @type {number} */ y) =>
        Math.floor((y - top) / this.#rowHeight / SPARE_ROWS);
      first = Math.max(0, blockAt(0) - 1) * SPARE_ROWS * this.#columns;
      last = Math.min(count, Math.max(1, blockAt(innerHeight) + 2) * SPARE_ROWS * this.#columns);
    }
    if (this.#drawn === `${first}-${last}`) return;
    this.#drawn = `${first}-${last}`;
    this.#rows.style.top = `${(first / this.#columns) * this.#rowHeight}px`;
    const shown = this.#entries.slice(first, last);
    fill(this.#rows, ...shown.map((entry, offset) => this.#option(entry, first + offset)));
    this.#markActive();
  }

  /**
   * @param {Entry} entry
   * @param {number} index
   */
  #option({ word, points, rare }, index) {
    const attributes = {
      id: `${this.#id}-${index}`,
      role: "option",
      class: rare && "rare",
      "aria-label": `${word}, ${plural(points, "point")}${rare ? ", rare" : ""}`,
      "aria-posinset": index + 1,
      "aria-setsize": this.#entries.length,
      "data-points": points,
    };
    return el("div", attributes, el("span", { "data-testid": "word" }, word));
  }

  #markActive() {
    this.#rows.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
    const option = this.#rows.querySelector(`#${this.#id}-${this.#active}`);
    option?.setAttribute("aria-selected", "true");
    if (option) this.element.setAttribute("aria-activedescendant", option.id);
    else this.element.removeAttribute("aria-activedescendant");
    return option;
  }

  /**
   * @param {number} index
   * @param {boolean} [reveal]
   */
  #select(index, reveal) {
    this.#active = index;
    if (reveal && !this.#markActive()) {
      const top = Math.floor(index / this.#columns) * this.#rowHeight;
      scrollBy(0, this.element.getBoundingClientRect().top + top - innerHeight / 2);
      this.#draw();
    }
    const option = this.#markActive();
    if (reveal) option?.scrollIntoView({ block: "nearest" });
    this.#onShow(this.#entries[index] ?? null);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -this.#columns * 10,
      PageDown: this.#columns * 10,
      Home: -Infinity,
      End: Infinity,
    };
    if (event.key === "Escape") this.deselect();
    if (!steps[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = Math.min(this.#active + steps[event.key], this.#entries.length - 1);
    this.#select(Math.max(0, index), true);
  }
}

/** @param {EventTarget | null} target */
function indexOf(target) {
  const option = target instanceof Element ? target.closest('[role="option"]') : null;
  return Number(option?.getAttribute("aria-posinset") ?? 0) - 1;
}
