// Makes the snapshot that later visits start from, out of the way of the worker in use.

import { makeSnapshot } from "./pyodide.js";
import { saveSnapshot } from "./snapshots.js";

/**
 * A word list, and a game to solve with it, so that the snapshot holds the list ready for use.
 * @typedef {{name: string, bytes: ArrayBuffer, game: Game}} WarmUp
 */

addEventListener("message", async (/** @type {MessageEvent<WarmUp>} */ { data }) => {
  const { name, bytes, game } = data;
  try {
    const snapshot = await makeSnapshot((bridge) => {
      bridge.add_file(game.dict, name, new Uint8Array(bytes));
      const job = bridge.start("words.solve", JSON.stringify({ game }));
      job.advance(5);
      job.destroy();
    });
    await saveSnapshot(snapshot);
  } finally {
    postMessage("over");
  }
});
