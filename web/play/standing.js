import { el, fill, plural } from "../dom.js";

/** @typedef {{score: number, count: number, lengths: {length: number, found: number, total: number}[]}} Standing */

/** The score, the progress by word length and the words found. */
export function standingView() {
  const score = el("p", { class: "play-score", "data-testid": "play-score", "data-score": 0 });
  const lengths = el("ul", { class: "by-length", "aria-label": "Progress by length" });
  const found = el("ul", { class: "chips", "aria-label": "Found" });

  /** @param {import("./round.js").Round} round */
  async function update(round) {
    /** @type {Standing} */
    const standing = await round.ask("standing");
    const [number, noun] = plural(standing.score, "point").split(" ");
    fill(score, el("strong", {}, number), ` ${noun}`);
    score.dataset.score = `${standing.score}`;
    const bars = standing.lengths.map(({ length, found: value, total }) =>
      el(
        "li",
        {},
        el("span", {}, plural(length, "letter")),
        el("progress", { value, max: total, "aria-hidden": "true" }),
        el("span", {}, `${value} of ${total}`),
      ),
    );
    fill(lengths, ...bars);
    fill(found, ...round.record.claimed.toReversed().map((word) => el("li", {}, word)));
    return standing;
  }
  return { score, lengths, found, update };
}
