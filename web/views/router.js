import { button, byId, el, fill, onAction } from "../dom.js";
import { latestOnly } from "../tasks.js";
import { closeDialogs } from "./dialogs.js";
import { problem } from "./messages.js";

/** @typedef {{mount: (app: App, root: HTMLElement, signal: AbortSignal) => void}} View */

/** @type {Record<string, () => Promise<View>>} */
const VIEWS = {
  play: () => import("../play/challenge.js"),
  table: () => import("../play/table.js"),
  lab: () => import("../lab/lab.js"),
};

/**
 * Shows the solver, or loads another view in its place.
 * @param {App} app
 */
export function mountRouter(app) {
  const slot = byId("other-view");
  const nextSignal = latestOnly();
  let shown = app.store.state.view;
  onAction("data-shows", (view) => {
    closeDialogs();
    app.address.go({ view });
  });

  app.store.watch(["view", "game", "play"], async ({ view }) => {
    const signal = nextSignal();
    const hasMoved = view !== shown;
    shown = view;
    byId("solver").hidden = view !== "solve";
    fill(slot);
    if (hasMoved) scrollTo(0, 0);
    if (view === "solve") return;
    const root = el("div", { class: `view-${view}`, tabindex: -1 });
    const loaded = await VIEWS[view]().catch(() => null);
    if (signal.aborted) return;
    slot.append(root);
    if (hasMoved) root.focus({ preventScroll: true });
    if (loaded) return loaded.mount(app, root, signal);
    const retry = button("Retry", () => location.reload());
    fill(root, problem("Could not download this view. Check the connection.", retry));
  });
}

/**
 * @param {App} app
 * @param {string} title
 */
export function viewHeading(app, title) {
  const back = button("Back to the solver", () => app.address.go({ view: "solve" }), "quiet");
  return el("div", { class: "view-heading" }, el("h2", {}, title), back);
}
