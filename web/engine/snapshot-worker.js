// Makes the snapshot that later visits start from, out of the way of the worker in use.

import { makeSnapshot } from "./python.js";
import { saveSnapshot } from "./snapshots.js";

addEventListener("message", async ({ data: site }) => {
  try {
    await saveSnapshot(site, await makeSnapshot(site));
  } finally {
    close();
  }
});
