import { button, el, fill, plural } from "../dom.js";
import { entriesOf } from "../solver.js";
import { attempt } from "../views/dialogs.js";
import { notes } from "../views/messages.js";
import { roll } from "../views/new-boards.js";
import { showShareDialog } from "../views/take-away.js";
import { Tiles } from "../views/tiles.js";
import { explainedWords } from "../views/word-card.js";
import { clockText } from "./round.js";
import { standingView } from "./standing.js";

/**
 * The final score and the missed words. Resolves if the player wants another go.
 * @param {App} app
 * @param {import("./round.js").Round} round
 * @param {HTMLElement} body
 * @param {AbortSignal} signal
 */
export async function showEnding(app, round, body, signal) {
  await app.engine.provide("common").catch(() => {}); // without it, longest first is still useful
  /** @type {Result} */
  const result = await app.engine.run("solve", { request: round.request, seconds: 0 });
  /** @type {string[]} */
  const missed = await round.ask("missed");
  const standing = standingView();
  const { score, count } = await standing.update(round);

  const tiles = new Tiles();
  tiles.draw(app.store.state.reading.played);
  const { list, card } = explainedWords(app, tiles, "Missed words", { signal });
  const atLeast = result.complete ? "" : "at least ";
  const points = `of ${atLeast}${plural(result.score, "point")}`;
  const words = `${count} of ${atLeast}${plural(result.words.length, "word")}`;
  const time = round.seconds ? ` in ${clockText(round.seconds)}` : "";
  const hints = round.record.hints ? `, with ${plural(round.record.hints, "hint")}` : "";
  const boast = `I scored ${score} ${points} (${words})${time}${hints}. Can you beat that?`;
  fill(standing.score, el("strong", {}, score.toLocaleString("en")), ` ${points}`);

  const heading = el("h3", { tabindex: -1 }, round.secondsLeft === 0 ? "Time is up" : "Finished");
  const totals = el(
    "div",
    { class: "beside-tiles totals" },
    el("div", {}, heading, standing.score, el("p", {}, words)),
  );
  const actions = el(
    "div",
    { class: "row fill" },
    button(
      "Share result",
      () => attempt(() => showShareDialog("Share your result", app.address.link(), boast)),
      "primary",
    ),
    button("New game", () => attempt(() => roll(app, {}))),
  );
  const stage = el("div", { class: "stage" }, el("div", {}, tiles.element), totals);
  const results = el(
    "div",
    { class: "results stack" },
    count > 0 && el("h3", {}, "You found"),
    count > 0 && standing.found,
    el("h3", {}, missed.length ? "You missed, common words first" : "You missed nothing"),
    ...notes(result.complete ? [] : ["The search was stopped, so there may be more words."]),
    list.element,
  );
  const side = el("div", { class: "side" }, stage, el("div", { class: "entry" }, actions), card);
  fill(body, el("div", { class: "columns" }, side, results));
  const entries = new Map(entriesOf(result).map((entry) => [entry.word, entry]));
  list.show(missed.flatMap((word) => entries.get(word) ?? []));
  heading.focus();
  await new Promise((again) => actions.append(button("Play again", () => again(null))));
}
