// Has a snapshot of Python made, for a quick start on later visits. Nothing depends on this working.

import { game } from "../../app/game.js";
import { setting } from "../../app/settings.js";
import { engine } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { getList } from "../../platform/word-lists.js";

const lists = setting("snapshot", { held: "", lastUsed: "" });

export async function prepareSnapshot() {
  const { dict } = game.peek();
  // A user's own list can be huge, and must be gone once it is removed.
  const key = config.lists.some(({ id }) => id === dict) ? dict : config.example.game.dict;
  const { held, lastUsed } = lists.value;
  // Making one takes seconds, so it is not made again for a list that only one link has used.
  const isWanted = engine.peek().lacksSnapshot || (held && held !== key && lastUsed === key);
  lists.set({ held: isWanted ? key : held, lastUsed: key });
  if (!isWanted || !window.boot || !navigator.serviceWorker?.controller) return;
  /** @type {import("../../engine/snapshot-worker.js").WarmUp} */
  const warmUp = { ...(await getList(key)), game: { ...config.example.game, dict: key } };
  const { worker, broken } = window.boot.startWorker("snapshot-worker.js", {});
  worker.postMessage(warmUp);
  await Promise.race([broken, new Promise((done) => worker.addEventListener("message", done))]);
  worker.terminate();
}
