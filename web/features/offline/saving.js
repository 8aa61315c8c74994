// Asks the service worker to keep the site, and follows how that goes.

import { signal } from "@preact/signals";
import { config } from "../../platform/config.js";
import { downloaded } from "../../platform/download.js";
import { STALL_MILLISECONDS, within } from "../../platform/patience.js";
import { activated, ourRegistration, SCOPE } from "../../platform/releases.js";

/** @typedef {{fraction?: number, unsaved?: number, release?: string}} Report */

// Not for visitors.
const SILENT = new Error("The service worker is silent.");
/** @type {Report} */
const FAILED = {};

/** `unsaved` is how many bytes are not kept, or null until a reload needs no network. */
export const saving = signal({
  unsaved: /** @type {number | null} */ (null),
  hasFailed: false,
  /** Of saving the rest, while that goes on. */
  fraction: /** @type {number | null} */ (null),
});
export const hasUpdate = signal(false);

let wantsEverything = false;
let queue = Promise.resolve();
let isQueued = false;

/** @param {Partial<typeof saving.value>} changes */
function update(changes) {
  saving.value = { ...saving.peek(), ...changes };
}

/** Keeps what every visit needs, and what this one has used. Never rejects. */
export function save() {
  if (isQueued) return queue;
  isQueued = true;
  queue = queue.then(async () => {
    isQueued = false;
    update({ hasFailed: false, fraction: wantsEverything ? 0 : null });
    // The browser may stop the service worker or close its port, and a new request mends both.
    const { unsaved, release } = await ask()
      .catch((error) => (error === SILENT ? ask() : FAILED))
      .catch(() => FAILED);
    if (release && release !== config.release) hasUpdate.value = true;
    if (unsaved === undefined) return update({ hasFailed: true, fraction: null });
    wantsEverything &&= unsaved > 0;
    update({ unsaved, fraction: null });
  });
  return queue;
}

export function saveTheRest() {
  wantsEverything = true;
  update({ fraction: 0 });
  save();
}

/** @returns {Promise<Report>} */
async function ask() {
  // Registering again is not needed, and can fail while offline.
  const existing = await ourRegistration();
  // Not for visitors.
  const register = () =>
    within(navigator.serviceWorker.register("sw.js"), new Error("It stalled."));
  const worker = existing?.active ?? (await activated(await register()));
  const used = [...downloaded].map((url) => new URL(url, SCOPE).href.slice(SCOPE.length));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ save: wantsEverything ? "everything" : used }, [port2]);
  return new Promise((resolve, reject) => {
    let silence = setTimeout(reject, STALL_MILLISECONDS, SILENT);
    port1.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      clearTimeout(silence);
      if (data.fraction === undefined) return resolve(data);
      silence = setTimeout(reject, STALL_MILLISECONDS, SILENT);
      if (wantsEverything) update({ fraction: data.fraction });
    };
  });
}
