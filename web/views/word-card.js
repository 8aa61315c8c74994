import { define } from "../definitions.js";
import { button, el, fill, plural } from "../dom.js";
import { latestOnly, wasAborted } from "../tasks.js";
import { WordList } from "./word-list.js";

/**
 * A list of words, and a card that explains whichever one is picked while its path is on `tiles`.
 * @param {App} app
 * @param {import("./tiles.js").Tiles} tiles
 * @param {string} label
 * @param {{signal?: AbortSignal, pathOf?: (word: string) => Position[] | undefined}} [options]
 */
export function explainedWords({ store, engine, config }, tiles, label, { signal, pathOf } = {}) {
  const card = el("section", { class: "word-card", "aria-label": "Meaning", hidden: true });
  const content = el("div", { "aria-live": "polite" });
  const list = new WordList(label, explain, signal);
  fill(
    card,
    button("Close", () => list.deselect(), "quiet close"),
    content,
  );
  const nextSignal = latestOnly();

  /** @param {Entry | null} entry */
  async function explain(entry) {
    const latest = nextSignal();
    card.hidden = !entry;
    if (!entry) {
      tiles.showPath([]);
      return fill(content);
    }
    const { word, points, rare } = entry;
    const facts = el(
      "span",
      { class: "muted" },
      ` ${plural(points, "point")}${rare ? " · rare" : ""}`,
    );
    const route = el("p", { class: "for-screen-readers" });
    const meaning = el("div");
    fill(content, el("p", { class: "headword" }, el("strong", {}, word), facts), meaning, route);
    describe(word).then((lines) => fill(meaning, ...lines));
    try {
      const question = { request: store.state.game, entry: word, claimed: [] };
      /** @type {Position[]} */
      const path = pathOf?.(word) ?? (await engine.run("judge", question, { signal: latest })).path;
      const blanks = tiles.showPath(path, word);
      if (blanks.length) facts.append(` · blank as ${blanks.join(", ")}`);
      const places = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`);
      route.textContent = `Path: ${places.join(", ")}.`;
    } catch (error) {
      if (!wasAborted(error)) throw error;
    }
  }

  /** @param {string} word */
  async function describe(word) {
    const senses = await define(config.definitions, word).catch(() => null);
    if (senses?.length) {
      return senses.map(([base, part, text]) =>
        el("p", {}, el("i", {}, part), base !== word && el("b", {}, ` ${base}:`), ` ${text}`),
      );
    }
    const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}`;
    const link = el("a", { href, target: "_blank", rel: "noopener" }, "Look it up on Wiktionary");
    const why = senses ? "WordNet has no definition. " : "Definitions could not be downloaded. ";
    return [el("p", {}, why, link)];
  }

  return { list, card };
}
