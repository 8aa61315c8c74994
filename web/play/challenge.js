import { el, fill } from "../dom.js";
import { gameProblem } from "../views/board-messages.js";
import { problem } from "../views/messages.js";
import { viewHeading } from "../views/router.js";
import { progressView } from "../views/totals.js";
import { showEnding } from "./ending.js";
import { showPlaying } from "./playing.js";
import { Round } from "./round.js";

/**
 * A game against the board: waits for its solution, then shows the round or its ending.
 * @param {App} app
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(app, root, signal) {
  const body = el("div");
  fill(root, viewHeading(app, "Challenge"), body);
  const { play, game } = app.store.state;
  if (!/^\d{1,6}$/.test(play)) {
    return fill(body, problem("The link's play= must be a number of seconds, or 0 for untimed."));
  }
  if (!game.board.trim())
    return fill(body, problem("The link has no board. Choose New game in the menu."));

  const bar = progressView();
  /** @type {Round | undefined} */
  let round;
  app.store.watch(
    ["result", "problem", "engine", "searched"],
    (state) => {
      if (round) return;
      if (state.problem) return fill(body, gameProblem(app, state.problem));
      bar.update(state);
      if (!state.result) return fill(body, !state.engine.failure && bar.element);
      round = new Round(app, Number(play));
      run(round);
    },
    signal,
  );

  /** @param {Round} current */
  async function run(current) {
    while (!signal.aborted) {
      if (!current.isOver) await showPlaying(app, current, body, signal);
      if (signal.aborted) return;
      await showEnding(app, current, body, signal);
      current.reset();
    }
  }
}
