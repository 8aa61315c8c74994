import { button, byId, el, fill } from "../dom.js";

/** @type {Record<string, string>} */
const STAGES = {
  lists: "Works offline, with every word list. Definitions are on their way.",
  everything: "Works offline, with every word list and the definitions.",
};

/**
 * Once Python has had the network to itself, saves the site for offline use and says how far
 * that has got.
 * @param {App} app
 */
export function mountOffline({ store, engine, config }) {
  const status = byId("offline-status");
  const workers = navigator.serviceWorker;
  const scope = new URL(".", location.href).href;
  let isUsable = false;

  // Held for as long as the page is open, so that an update keeps this release's files.
  const cacheName = `boggle-release ${scope} ${config.release}`;
  navigator.locks
    ?.request(cacheName, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => {});

  /** @param {string} stage */
  function show(stage) {
    isUsable ||= stage in STAGES;
    const ready = STAGES[stage] ?? "Works offline, but without all the definitions. ";
    fill(
      status,
      isUsable
        ? el("span", { "data-testid": "offline-ready", "data-stage": stage }, ready)
        : "Could not be saved for offline use. Check the connection and the free space. ",
      stage === "failed" && button("Try again", save, "quiet"),
    );
  }

  async function save() {
    if (!isUsable) fill(status, "Saving for offline use…");
    try {
      // Registering again is not needed, and can fail while offline.
      const existing = await workers.getRegistration(scope);
      const isOurs = existing?.scope === scope && existing.active;
      const registration = isOurs ? existing : await workers.register("sw.js");
      const worker = registration.active ?? (await activated(registration));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => show(data);
      worker.postMessage("complete", [port2]);
    } catch {
      show("failed");
    }
  }

  function offerUpdate() {
    const reload = button("Reload", () => location.reload());
    const offer = el("p", { class: "update", role: "status" }, "A new version is ready. ", reload);
    document.querySelector(".update")?.remove();
    byId("engine-status").before(offer);
  }

  const started = new AbortController();
  store.watch(
    ["engine", "searched"],
    async ({ engine: { ready }, searched }) => {
      if (!ready || searched !== null) return;
      started.abort();
      await new Promise((resume) => setTimeout(resume, 50)); // lets the answer be painted first
      engine.prepareSnapshot();
      if (!workers)
        return fill(status, "Offline use needs HTTPS, and a window that is not private.");
      save();
      addEventListener("online", save);
    },
    started.signal,
  );

  let controller = workers?.controller;
  workers?.addEventListener("controllerchange", () => {
    if (controller?.scriptURL === workers.controller?.scriptURL) offerUpdate();
    controller = workers.controller;
  });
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
