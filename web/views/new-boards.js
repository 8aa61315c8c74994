import { byId, onAction } from "../dom.js";
import { latestOnly } from "../tasks.js";
import { attempt } from "./dialogs.js";
import { toast } from "./messages.js";
import { requireResult, showShareDialog } from "./take-away.js";

const nextSignal = latestOnly();

/**
 * The buttons that make a board, improve one or start a game on one.
 * @param {App} app
 */
export function mountNewBoards(app) {
  const { address, store } = app;
  store.watch(["game"], nextSignal); // a board typed meanwhile is not to be replaced
  byId("new-board").addEventListener("click", () => attempt(() => roll(app, { view: "solve" })));
  byId("improve").addEventListener("click", () =>
    attempt(async () => {
      requireResult(store.state);
      (await import("./improve.js")).improve(app);
    }),
  );
  onAction("data-plays", (which) =>
    attempt(() => {
      const challenge = { view: "play", play: byId("game-length", "select").value };
      if (which === "new") return roll(app, challenge);
      if (store.state.problem || !store.state.game.board.trim()) requireResult(store.state);
      if (which === "this") return address.go(challenge);
      return showShareDialog("Challenge a friend", address.link(challenge));
    }),
  );
}

/**
 * Goes to a random board of the current size.
 * @param {App} app
 * @param {Partial<import("../link.js").Place>} place
 */
export async function roll({ store, engine, address }, place) {
  const { game, reading } = store.state;
  const settings = Object.fromEntries(new FormData(byId("generator", "form")));
  const size = `${reading.written.length}x${reading.written[0].length}`;
  const slow = setTimeout(() => toast("Rolling a board…"), 400);
  const board = await engine
    .run("generate", { request: game, size, ...settings }, { signal: nextSignal() })
    .finally(() => clearTimeout(slow));
  address.go({ ...place, game: { ...game, board } });
}
