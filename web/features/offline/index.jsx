// Once Python has had the network to itself, saves the site for offline use and says how far that
// has got.

import { effect, signal } from "@preact/signals";
import { config } from "../../app/config.js";
import { view } from "../../app/place.js";
import { searched } from "../../app/solution.js";
import { engine, prepareSnapshot } from "../../engine/client.js";
import { toast } from "../../ui/toast.jsx";

/** @type {Record<string, string>} */
const STAGES = {
  lists: "Works offline, with every word list. Definitions are on their way.",
  everything: "Works offline, with every word list and the definitions.",
};

const workers = navigator.serviceWorker;
const scope = new URL(".", location.href).href;
const stage = signal("");
const hasUpdate = signal(false);
let isUsable = false;

// Held for as long as the page is open, so that an update keeps this release's files.
navigator.locks
  ?.request(
    `boggle-release ${scope} ${config.release}`,
    { mode: "shared" },
    () => new Promise(() => {}),
  )
  .catch(() => {});

export default function OfflineStatus() {
  isUsable ||= stage.value in STAGES;
  const failed = stage.value === "failed";
  return (
    <p role="status" class="offline">
      {isUsable ? (
        <span data-testid="offline-ready" data-stage={stage.value}>
          {STAGES[stage.value] ?? "Works offline, but without all the definitions. "}
        </span>
      ) : failed ? (
        "Could not be saved for offline use. Check the connection and the free space. "
      ) : workers ? (
        "Saving for offline use…"
      ) : (
        "Offline use needs HTTPS, and a window that is not private."
      )}
      {failed && (
        <button type="button" class="quiet" onClick={save}>
          Try again
        </button>
      )}
    </p>
  );
}

async function save() {
  try {
    // Registering again is not needed, and can fail while offline.
    const existing = await workers.getRegistration(scope);
    const isOurs = existing?.scope === scope && existing.active;
    const registration = isOurs ? existing : await workers.register("sw.js");
    const worker = registration.active ?? (await activated(registration));
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      stage.value = data;
    };
    worker.postMessage("complete", [port2]);
  } catch {
    stage.value = "failed";
  }
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<ServiceWorker>}
 */
function activated({ installing, waiting }) {
  const worker = installing ?? waiting;
  return new Promise((resolve, reject) => {
    if (!worker) return reject();
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") reject();
    });
  });
}

let hasBegun = false;
effect(() => {
  if (hasBegun || !engine.value.ready || searched.value !== null) return;
  hasBegun = true;
  prepareSnapshot();
  if (!workers) return;
  save();
  addEventListener("online", save);
});

let controller = workers?.controller;
workers?.addEventListener("controllerchange", () => {
  if (controller?.scriptURL === workers.controller?.scriptURL) hasUpdate.value = true;
  controller = workers.controller;
});

// A game against the clock is not interrupted.
effect(() => {
  if (!hasUpdate.value || ["play", "run"].includes(view.value)) return;
  toast("A new version is ready.", { label: "Reload", run: () => location.reload() });
});
