// Runs Python's operations a slice at a time, so that messages get in between.

import { expose } from "comlink";
import { DownloadError } from "../platform/download.js";
import { say, speak } from "../platform/text.js";
import { startFromSnapshot, startWithMicropip } from "./pyodide.js";
import { dropSnapshot, findSnapshot } from "./snapshots.js";
import { isFresh } from "./worker-name.js";

const SLICE_SECONDS = 0.008;
const LOST_MESSAGE_MILLISECONDS = 4;
const PROGRESS_MILLISECONDS = 80;

/** @typedef {keyof typeof RUNTIME.extras} Extra */
/** @typedef {{result?: unknown, error?: string, needs?: string, lacks?: Extra, progress?: unknown}} Reply */

/** @type {import("./pyodide.js").Python} */
let python;
/** @type {Map<Extra, Promise<void>>} */
const extras = new Map();
/** @type {Set<number>} */
const running = new Set();

/**
 * A message to ourselves queues behind any from the page, and is far quicker than a timer. But
 * WebKit may close every port while the page is in the background, so none is relied on.
 */
async function letMessagesIn() {
  const { port1, port2 } = new MessageChannel();
  let timer;
  await new Promise((resume) => {
    timer = setTimeout(resume, LOST_MESSAGE_MILLISECONDS);
    port1.onmessage = resume;
    port2.postMessage(null);
  });
  clearTimeout(timer);
  port1.close();
}

/**
 * Reports also tell the page that the worker is alive.
 * @param {number} job 0 for the start-up.
 */
function throttledReport(job) {
  let last = performance.now();
  return (/** @type {unknown} */ progress) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    postMessage({ job, progress });
  };
}

async function start() {
  const snapshot = !isFresh && (await findSnapshot());
  try {
    python = await (snapshot ? startFromSnapshot(snapshot) : startWithMicropip(throttledReport(0)));
  } catch (error) {
    // The page puts this into words, since the worker may not know its language yet.
    if (error instanceof DownloadError) return { url: error.url, cause: error.cause };
    if (!snapshot) throw error;
    await dropSnapshot();
    return "bad-snapshot";
  }
  return snapshot ? "snapshot" : "micropip";
}

// One failed download also rejects promises inside Pyodide. `started` gives the reason, once.
const starting = new AbortController();
addEventListener("unhandledrejection", (event) => event.preventDefault(), {
  signal: starting.signal,
});
// The page may still be loading, so this does not wait to be asked.
const started = start();
started.then((how) => typeof how === "string" && starting.abort());

export const api = {
  /** Answers as soon as this script has arrived. */
  greet() {},

  /** @param {Catalogue} [catalogue] */
  async started(catalogue) {
    const how = await started;
    if (catalogue && python) {
      speak(catalogue);
      python.bridge.speak((key, english, json, count) =>
        say(key, english, JSON.parse(json), count),
      );
    }
    return how;
  },

  /**
   * Installs an extra, unless that is done. `cause` is why it could not be downloaded.
   * @param {number} id
   * @param {Extra} name
   * @returns {Promise<{files?: string[], cause?: DownloadError["cause"]}>}
   */
  async install(id, name) {
    const files = RUNTIME.extras[name];
    if (!extras.has(name)) extras.set(name, python.installExtra(files, throttledReport(id)));
    try {
      await extras.get(name);
      return { files: files.map((file) => file.url) };
    } catch (error) {
      extras.delete(name);
      if (error instanceof DownloadError) return { cause: error.cause };
      throw error;
    }
  },

  /**
   * @param {string} key
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  addFile(key, name, bytes) {
    python.bridge.add_file(key, name, new Uint8Array(bytes));
  },

  /**
   * @param {number} id
   * @param {string} operation
   * @param {string} request As JSON.
   * @returns {Promise<Reply>}
   */
  async run(id, operation, request) {
    const show = throttledReport(id);
    let job;
    let progress;
    running.add(id);
    try {
      job = python.bridge.start(operation, request);
      while (running.has(id)) {
        const reply = JSON.parse(job.advance(SLICE_SECONDS));
        if (reply.over) return reply;
        progress = reply.progress ?? progress;
        show(progress);
        await letMessagesIn();
      }
      return { progress };
    } catch (error) {
      await dropSnapshot(); // in case it is what is wrong
      throw error;
    } finally {
      running.delete(id);
      job?.destroy();
    }
  },

  /** @param {number} id */
  cancel(id) {
    running.delete(id);
  },
};

expose(api);

// For benchmarks and the developer console.
Object.assign(globalThis, { pythonMemoryBytes: () => python.memoryBytes() });
