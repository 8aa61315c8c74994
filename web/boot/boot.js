// The builder writes this into the page itself, so that it runs first and cannot fail to arrive.
// It starts Python, and speaks up when nothing else can. Very old browsers must get through it.

import { STALL_MILLISECONDS } from "../platform/patience.js";
import { catalogues, loadCatalogue, t } from "./language.js";
import { whyItCannotRun } from "./support.js";

const folder = document.currentScript?.getAttribute("data-folder");
const notice = document.createElement("div");
let isRunning = false;
/** The page runs without its styles or its catalogue, so the notice must stay. */
let isLacking = false;

/** @type {Boot["startWorker"]} */
function startWorker(file, wishes) {
  // A worker can read its name before any message arrives.
  const name = JSON.stringify(Object.assign({ touchPoints: navigator.maxTouchPoints }, wishes));
  const worker = new Worker(folder + file, { type: "module", name: name });
  const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
  return { worker: worker, broken: broken };
}

/**
 * @param {() => string} message Asked for late, when the catalogue may have arrived.
 * @param {boolean} canRetry
 */
function say(message, canRetry) {
  function show() {
    notice.className = "problem";
    notice.setAttribute("role", "alert");
    notice.textContent = "";
    notice.appendChild(document.createElement("p")).textContent = message();
    if (canRetry) {
      const button = notice.appendChild(document.createElement("button"));
      button.textContent = t("Retry");
      button.onclick = retry;
    }
    document.body.insertBefore(notice, document.body.firstChild);
  }
  if (document.body) show();
  document.addEventListener("DOMContentLoaded", () => (isRunning && !isLacking) || show());
}

/** @param {boolean} hasStalled */
function sayNotLoaded(hasStalled) {
  const cause = () => (hasStalled ? t("The download stalled.") : t("It is missing or damaged."));
  const lack = () => t("Could not download a part of the page.");
  say(() => `${lack()} ${cause()} ${t("Check the connection.")}`, true);
}

/** A reload alone would leave a half-uploaded file in the browser's cache. */
function retry() {
  const reload = () => location.reload();
  const files = Array.from(
    document.querySelectorAll("[rel=modulepreload], [rel=stylesheet], [defer]"),
  );
  const refreshed = files.map((link) =>
    fetch(link.getAttribute("href") || link.getAttribute("src") || "", { cache: "reload" }).then(
      (file) => file.blob(),
    ),
  );
  Promise.allSettled(refreshed).then(reload);
  setTimeout(reload, 3000);
}

/** @param {Event} event */
function watch(event) {
  const target = /** @type {HTMLLinkElement & HTMLScriptElement} */ (event.target);
  // A script that is cut short still "loads".
  const isLost = target.defer
    ? !window.catalogue
    : target.rel === "stylesheet" && event.type === "error";
  if (isLost) isLacking = true;
  if (isLost || (target.type === "module" && !isRunning)) sayNotLoaded(false);
}

function giveUpWaiting() {
  if (isRunning || notice.parentNode) return;
  sayNotLoaded(true);
  // Nothing is drawn while a style sheet is awaited.
  const styles = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=stylesheet]"));
  if (styles.sheet) return;
  isLacking = true;
  styles.remove();
}

loadCatalogue();
if (whyItCannotRun()) {
  say(whyItCannotRun, false);
} else {
  document.addEventListener("error", watch, true);
  document.addEventListener("load", watch, true);
  setTimeout(giveUpWaiting, STALL_MILLISECONDS);
  window.boot = {
    // Only a saved site has a snapshot, and looking for one would hold up a first visit.
    first: startWorker("worker.js", { isFresh: !navigator.serviceWorker?.controller }),
    startWorker: startWorker,
    catalogues: catalogues,
    handOver: () => {
      isRunning = true;
      if (!isLacking) notice.remove();
    },
  };
}
