// Finding out that the site has a newer release than this page, and getting to it.

import { config } from "./config.js";
import { refresh } from "./download.js";
import { within } from "./patience.js";
import { ScriptError } from "./scripts.js";

const LOOK_MILLISECONDS = 8000;
const INSTALL_MILLISECONDS = 300_000;

export const SCOPE = new URL(".", document.baseURI).href;

/** This site's service worker, and not that of another app higher up the origin. */
export async function ourRegistration() {
  const registration = await navigator.serviceWorker?.getRegistration(SCOPE).catch(() => {});
  return registration?.scope === SCOPE ? registration : undefined;
}

/**
 * The newest service worker, once it has saved its release and taken over.
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<ServiceWorker>}
 */
export function activated({ installing, waiting, active }) {
  const worker = installing ?? waiting ?? active;
  // Not for visitors.
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve(worker);
      if (!worker || worker.state === "redundant") reject(new Error("The release is not whole."));
    };
    worker?.addEventListener("statechange", look);
    setTimeout(reject, INSTALL_MILLISECONDS, new Error("The release did not arrive."));
    look();
  });
}

/** Whether a reload would now give a newer release. If there is one, this fetches it first. */
export async function isOutdated() {
  try {
    const signal = AbortSignal.timeout(LOOK_MILLISECONDS);
    const published = await (await fetch("sw.js", { cache: "no-cache", signal })).text();
    if (!published.startsWith("const PLAN") || published.includes(config.release)) return false;
    const registration = await ourRegistration();
    if (registration) {
      // Not for visitors.
      await within(registration.update(), new Error("The update stalled."));
      await activated(registration);
    }
    return true;
  } catch {
    return false;
  }
}

/** Resolves only if this page is up to date. */
export async function reloadIfOutdated() {
  // A host can serve a new sw.js beside an old page for a while, so this is tried once a release.
  const mark = `boggle-reloaded ${SCOPE}`;
  try {
    if (sessionStorage.getItem(mark) === config.release || !(await isOutdated())) return;
    sessionStorage.setItem(mark, config.release);
  } catch {
    return;
  }
  location.reload();
  await new Promise(() => {});
}

/**
 * What a Retry button does. After a release, the file that failed may be gone for good.
 * @param {unknown} error
 * @param {() => unknown} again
 */
export async function retry(error, again) {
  if (error instanceof ScriptError) {
    const prepared = Promise.all([isOutdated(), refreshScripts()]);
    await within(prepared, error, LOOK_MILLISECONDS).catch(() => {});
    location.reload();
  } else {
    again();
    await reloadIfOutdated();
  }
}

/** A reload alone would leave a half-uploaded script in the browser's cache. */
function refreshScripts() {
  const asked = performance.getEntriesByType("resource").map((entry) => entry.name);
  return Promise.all([...new Set(asked)].filter((url) => url.endsWith(".js")).map(refresh));
}
