import { button, el, plural } from "../dom.js";
import { showDialog } from "./dialogs.js";
import { reportingIn } from "./messages.js";
import { Tiles } from "./tiles.js";

/**
 * Searches for a better board until the dialog is closed, then goes to the best one found.
 * @param {App} app
 */
export async function improve({ store, engine, address }) {
  const { game, reading, result } = store.state;
  const before = result?.score ?? 0;
  const tiles = new Tiles();
  tiles.draw(reading.played);
  const score = el("p", { class: "best-score", "data-testid": "best-found" }, "Starting…");
  const tried = el("p", { class: "muted" });
  const messages = el("div");
  const stop = button("Stop and keep the best", () => dialog.close(), "primary wide");
  const progress = el("div", { class: "centred" }, tiles.element, score, tried);
  const dialog = showDialog("Improve this board", progress, messages, stop);
  const controller = new AbortController();
  dialog.addEventListener("close", () => controller.abort());

  let best = { line: reading.line, score: before };
  /** @param {Reading & {score: number, tried: number}} found */
  function onProgress(found) {
    tried.textContent = `It began with ${plural(before, "point")}. ${plural(found.tried, "board")} tried.`;
    if (found.score < before) return;
    best = found;
    tiles.draw(found.played);
    score.textContent = `Best found: ${plural(found.score, "point")}`;
    score.dataset.score = `${found.score}`;
  }
  const options = { signal: controller.signal, onProgress, keepsProgress: true };
  await reportingIn(messages, () => engine.run("improve", { request: game }, options));
  if (best.score > before) address.go({ game: { ...game, board: best.line }, view: "solve" });
}
