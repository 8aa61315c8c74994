import { button, byId, fill } from "../dom.js";
import { DownloadError } from "../download.js";
import { MissingListError } from "../word-lists.js";
import { openDialog } from "./dialogs.js";
import { notes, problem } from "./messages.js";

// A board is wrong for most of the time that it is being typed.
const TYPING_PAUSE_MILLISECONDS = 600;

/**
 * What is wrong with the current game, or what its readers noted.
 * @param {App} app
 */
export function mountBoardMessages(app) {
  const slot = byId("board-messages");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  app.store.watch(["problem", "result", "view"], ({ problem: error, result, reading, view }) => {
    clearTimeout(timer);
    if (view !== "solve") return fill(slot);
    const goOn = button("Keep searching", () => {
      goOn.disabled = true;
      app.solver.solve();
    });
    const stopped = "This board is hard, and the search has paused. There may be more words.";
    fill(
      slot,
      result && !result.complete && problem(stopped, goOn),
      ...notes(result ? [...reading.notes, ...result.notes] : []),
    );
    if (!error) return;
    const pause = document.activeElement?.id === "board-text" ? TYPING_PAUSE_MILLISECONDS : 0;
    timer = setTimeout(() => fill(slot, gameProblem(app, error)), pause);
  });
}

/**
 * @param {App} app
 * @param {Error} error
 */
export function gameProblem({ solver, address, config }, error) {
  if (error instanceof MissingListError) {
    return problem(
      error.message,
      button("Add the list", () => openDialog("own-lists")),
      button("Use the standard list", () =>
        address.adjust({ dict: config.defaults.dict, list: "" }),
      ),
    );
  }
  return problem(
    error.message,
    error instanceof DownloadError && button("Retry", () => solver.solve()),
  );
}
