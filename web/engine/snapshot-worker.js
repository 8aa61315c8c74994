// Makes the snapshot that later visits start from, out of the way of the worker in use.

import { makeSnapshot } from "./python.js";
import { saveSnapshot } from "./snapshots.js";

/**
 * An operation to run first, so that its word list is in the snapshot, ready for use.
 * @typedef {{key: string, name: string, bytes: ArrayBuffer, operation: string, request: string}} WarmUp
 */

addEventListener("message", async (/** @type {MessageEvent<WarmUp>} */ { data }) => {
  try {
    const snapshot = await makeSnapshot((pyodide) => {
      const bridge = pyodide.globals.get("bridge");
      bridge.add_file(data.key, data.name, new Uint8Array(data.bytes));
      const job = bridge.start(data.operation, data.request);
      job.advance(5);
      job.destroy();
    });
    await saveSnapshot(snapshot);
  } finally {
    postMessage("over");
  }
});
