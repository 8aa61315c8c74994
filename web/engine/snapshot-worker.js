// Makes the snapshot that later visits start from, out of the way of the worker in use.

import { SITE } from "./packs.js";
import { makeSnapshot } from "./python.js";
import { saveSnapshot } from "./snapshots.js";

addEventListener("message", async () => {
  try {
    await saveSnapshot(SITE, await makeSnapshot(() => {}));
  } finally {
    close();
  }
});
