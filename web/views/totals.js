import { byId, el, fill, plural } from "../dom.js";

// Most searches end sooner than this, and a bar that only flashes is a distraction.
const QUIET_MILLISECONDS = 150;

/** @param {App} app */
export function mountTotals({ store }) {
  const slot = byId("totals");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const bar = progressView();
  store.watch(["result", "searched", "engine", "problem", "view"], (state) => {
    const { result, searched, engine, view, game } = state;
    if (view !== "solve" || engine.failure || state.problem) return show();
    if (result && searched === null) return show(summary(result));
    if (!game.board.trim()) return show(el("p", { class: "muted" }, "Type your board's letters."));
    bar.update(state);
    if (bar.element.isConnected) return;
    if (!engine.ready) return show(bar.element);
    slot.firstElementChild?.removeAttribute("data-testid");
    slot.firstElementChild?.classList.add("outdated");
    timer ??= setTimeout(() => show(bar.element), QUIET_MILLISECONDS);
  });

  /** @param {Element} [content] */
  function show(content) {
    clearTimeout(timer);
    timer = undefined;
    fill(slot, content);
  }
}

/** A bar for Python's download, and then for the search. */
export function progressView() {
  const bar = el("progress", { max: 1 });
  const text = el("span");
  return {
    element: el("label", { class: "working" }, text, bar),
    /** @param {State} state */
    update({ engine, searched }) {
      const label = engine.ready ? "Searching…" : "Loading Python…";
      if (text.textContent !== label) text.textContent = label;
      bar.value = engine.ready ? (searched ?? 0) : engine.loaded;
    },
  };
}

/** @param {Result} result */
function summary({ words, score, complete }) {
  const longest = words.reduce((best, word) => (word.length > best.length ? word : best), "");
  const [count, noun] = plural(words.length, "word").split(" ");
  const facts = { "data-count": words.length, "data-score": score, "data-complete": `${complete}` };
  return el(
    "div",
    { "data-testid": "summary", ...facts },
    el("p", { class: "count" }, el("strong", {}, count), ` ${noun}${complete ? "" : " so far"}`),
    el("p", { class: "score" }, plural(score, "point")),
    longest && el("p", { class: "longest" }, "Longest: ", el("b", {}, longest)),
  );
}
