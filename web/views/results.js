import { button, byId, el, fill, plural } from "../dom.js";
import { entriesOf } from "../solver.js";
import { latestOnly, wasAborted } from "../tasks.js";
import { mountWhyNot } from "./why-not.js";
import { explainedWords } from "./word-card.js";

/** @type {Record<string, (one: Entry, other: Entry) => number>} Sorts are stable, from A to Z. */
const ORDERS = {
  alphabet: () => 0,
  length: (one, other) => other.word.length - one.word.length,
  points: (one, other) => other.points - one.points,
};

/**
 * The words found, and the ways to sort and filter them.
 * @param {App} app
 * @param {import("./tiles.js").Tiles} tiles
 */
export function mountResults(app, tiles) {
  const { store, engine } = app;
  const find = byId("find", "input");
  const order = byId("order", "select");
  const commonOnly = byId("common-only", "input");
  const lengths = byId("lengths", "fieldset");
  /** @type {Entry[]} */
  let entries = [];
  /** @type {Map<string, Position[]> | null} The words that fit the tapped tile. */
  let viaTile = null;
  let length = 0;
  let text = "";

  const { list, card } = explainedWords(app, tiles, "Words found", {
    pathOf: (word) => viaTile?.get(word),
  });
  byId("words").append(list.element);
  byId("card-slot").append(card);

  function draw() {
    const matching = entries.filter(
      ({ word, rare }) =>
        word.includes(text) && !(rare && commonOnly.checked) && (!viaTile || viaTile.has(word)),
    );
    const shown = matching.filter(({ word }) => !length || lettersIn(word) === length);
    drawLengths(matching);
    drawState(shown.length);
    list.show(shown.sort(ORDERS[order.value]));
  }

  /** @param {Entry[]} matching */
  function drawLengths(matching) {
    /** @type {Map<number, number>} */
    const counts = new Map(length ? [[length, 0]] : []);
    for (const { word } of matching)
      counts.set(lettersIn(word), (counts.get(lettersIn(word)) ?? 0) + 1);
    const hadFocus = lengths.querySelector(":focus")?.getAttribute("value");
    const chips = [...counts]
      .sort(([one], [other]) => one - other)
      .map(([letters, count]) => {
        const [number, noun] = plural(count, "word").split(" ");
        return el(
          "button",
          { type: "button", value: letters, "aria-pressed": `${letters === length}` },
          el("b", {}, plural(letters, "letter")),
          el("span", {}, number, el("span", { class: "for-screen-readers" }, ` ${noun}`)),
        );
      });
    fill(lengths, ...chips);
    chips.find((chip) => chip.value === hadFocus)?.focus();
  }

  /** @param {number} shown */
  function drawState(shown) {
    const { result, tappedTile, tapMode } = store.state;
    const verb = tapMode === "start" ? "start on" : "pass through";
    const place = viaTile && tappedTile && `row ${tappedTile[0] + 1}, column ${tappedTile[1] + 1}`;
    const isFiltered = entries.length > 0 && (shown < entries.length || place);
    const share = `${shown.toLocaleString("en")} of ${plural(entries.length, "word")}`;
    fill(
      byId("list-state"),
      isFiltered && (place ? `${share} ${verb} ${place}. ` : `${share}. `),
      isFiltered && button("Show all", clearFilters, "quiet"),
      result && !entries.length && "No words on this board yet.",
      entries.length > 0 &&
        tapMode !== "edit" &&
        !tappedTile &&
        `Tap a tile for the words that ${verb} it.`,
    );
  }

  function clearFilters() {
    [find.value, commonOnly.checked, length] = ["", false, 0];
    store.set({ tappedTile: null });
    find.dispatchEvent(new Event("input"));
    list.element.focus({ preventScroll: true });
  }

  order.addEventListener("change", draw);
  commonOnly.addEventListener("change", draw);
  lengths.addEventListener("click", ({ target }) => {
    const letters = Number(/** @type {Element} */ (target).closest("button")?.value ?? length);
    length = letters === length ? 0 : letters;
    draw();
  });
  mountWhyNot(app, (word) => {
    if (word === text && word) return;
    text = word;
    draw();
  });

  store.watch(["result", "problem", "view", "game"], ({ result, problem, view, game }) => {
    const isOnItsWay = !result && !problem && view === "solve" && game.board.trim();
    entries = result && view === "solve" ? entriesOf(result) : [];
    if (!result) list.outdate();
    commonOnly.disabled = Boolean(result && !result.rare);
    if (!isOnItsWay) draw();
  });

  const nextSignal = latestOnly();
  store.watch(
    ["tappedTile", "tapMode", "result"],
    async ({ tappedTile, tapMode, result, game }) => {
      const signal = nextSignal();
      const wasFiltered = Boolean(viaTile);
      viaTile = null;
      if (!result) return;
      try {
        if (tappedTile) {
          list.deselect();
          fill(byId("list-state"), "Finding the words for that tile…");
          const question = { request: game, tile: tappedTile, start: tapMode === "start" };
          viaTile = new Map(await engine.run("paths_via", question, { signal }));
        }
        if (viaTile || wasFiltered) draw();
        else drawState(list.count);
      } catch (error) {
        if (!wasAborted(error)) throw error;
      }
    },
  );
}

/** @param {string} word */
function lettersIn(word) {
  return /[\ud800-\udfff]/.test(word) ? [...word].length : word.length;
}
