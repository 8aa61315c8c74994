// The builder writes this into the page itself, so that it runs first and cannot fail to arrive.
// It starts Python, and speaks up when nothing else can. Very old browsers must get through it.

import { STALL_MILLISECONDS } from "../platform/patience.js";
import { whyItCannotRun } from "./support.js";

const folder = document.currentScript?.getAttribute("data-folder");
const obstacle = whyItCannotRun();
const notice = document.createElement("div");
let isRunning = false;
let lacksStyles = false;

/** @type {Boot["startWorker"]} */
function startWorker(file, wishes) {
  // A worker can read its name before any message arrives.
  const name = JSON.stringify(Object.assign({ touchPoints: navigator.maxTouchPoints }, wishes));
  const worker = new Worker(folder + file, { type: "module", name: name });
  const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
  return { worker: worker, broken: broken };
}

/**
 * @param {string} message
 * @param {boolean} canRetry
 */
function say(message, canRetry) {
  notice.className = "problem";
  notice.setAttribute("role", "alert");
  notice.textContent = "";
  notice.appendChild(document.createElement("p")).textContent = message;
  if (canRetry) {
    const button = notice.appendChild(document.createElement("button"));
    button.textContent = "Retry";
    button.onclick = retry;
  }
  const show = () => document.body.insertBefore(notice, document.body.firstChild);
  if (document.body) show();
  else document.addEventListener("DOMContentLoaded", show);
}

/** @param {string} cause */
function sayNotLoaded(cause) {
  say(`Could not download a part of the page: ${cause}. Check the connection.`, true);
}

/** A reload alone would leave a half-uploaded file in the browser's cache. */
function retry() {
  const reload = () => location.reload();
  const files = Array.from(document.querySelectorAll("[rel=modulepreload], [rel=stylesheet]"));
  const refreshed = files.map((link) =>
    fetch(link.getAttribute("href") || "", { cache: "reload" }).then((file) => file.blob()),
  );
  Promise.allSettled(refreshed).then(reload);
  setTimeout(reload, 3000);
}

/** @param {Event} event */
function watch(event) {
  const target = /** @type {HTMLLinkElement} */ (event.target);
  const isFailedSheet = target.rel === "stylesheet" && event.type === "error";
  if (isFailedSheet) lacksStyles = true;
  // A script that is cut short still "loads".
  if (isFailedSheet || (target.tagName === "SCRIPT" && !isRunning)) {
    sayNotLoaded("it is missing or damaged");
  }
}

function giveUpWaiting() {
  if (isRunning || notice.parentNode) return;
  sayNotLoaded("it stalled");
  // Nothing is drawn while a style sheet is awaited.
  const styles = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=stylesheet]"));
  lacksStyles = !styles.sheet;
  if (lacksStyles) styles.remove();
}

if (obstacle) {
  say(obstacle, false);
} else {
  document.addEventListener("error", watch, true);
  document.addEventListener("load", watch, true);
  setTimeout(giveUpWaiting, STALL_MILLISECONDS);
  window.boot = {
    // Only a saved site has a snapshot, and looking for one would hold up a first visit.
    first: startWorker("worker.js", { isFresh: !navigator.serviceWorker?.controller }),
    startWorker: startWorker,
    handOver: () => {
      isRunning = true;
      if (!lacksStyles) notice.remove();
    },
  };
}
