// Runs Python's operations a slice at a time, so that messages get in between.

import { expose } from "comlink";
import { DownloadError } from "../platform/download.js";
import { installExtra, startFromSnapshot, startWithMicropip } from "./python.js";
import { dropSnapshot, findSnapshot } from "./snapshots.js";
import { isFresh } from "./worker-name.js";

const SLICE_SECONDS = 0.008;
const PROGRESS_MILLISECONDS = 80;

/** @typedef {(job: number, progress: unknown) => void} Report Job 0 is the start-up. */
/** @typedef {keyof typeof RUNTIME.extras} Extra */
/** @typedef {{result?: unknown, error?: string, needs?: string, progress?: unknown}} Reply */
/**
 * @typedef {object} Bridge See boggle/bridge/jobs.py.
 * @property {(key: string, name: string, bytes: Uint8Array) => void} add_file
 * @property {(operation: string, request: string) => {advance(seconds: number): string, destroy(): void}} start
 */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Bridge} */
let bridge;
/** @type {Report} */
let report = () => {};
/** @type {Map<Extra, Promise<void>>} */
const extras = new Map();
/** @type {Set<number>} */
const running = new Set();

// A message to ourselves queues behind any from the page. A timer would be several times slower.
const channel = new MessageChannel();
/** @type {((value: unknown) => void)[]} */
const paused = [];
channel.port1.onmessage = () => paused.shift()?.(null);
const letMessagesIn = () =>
  new Promise((resume) => {
    paused.push(resume);
    channel.port2.postMessage(null);
  });

/** @param {number} job */
function throttledReport(job) {
  let last = performance.now();
  return (/** @type {unknown} */ progress) => {
    if (performance.now() - last < PROGRESS_MILLISECONDS) return;
    last = performance.now();
    report(job, progress);
  };
}

async function start() {
  const snapshot = !isFresh && (await findSnapshot());
  try {
    pyodide = await (snapshot
      ? startFromSnapshot(snapshot)
      : startWithMicropip(throttledReport(0)));
    bridge = pyodide.globals.get("bridge");
  } catch (error) {
    if (!snapshot || error instanceof DownloadError) throw error;
    await dropSnapshot();
    return "bad snapshot";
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
started.then(() => starting.abort());

export const api = {
  /** @param {Report} onProgress */
  listen(onProgress) {
    report = onProgress;
  },

  started: () => started,

  /**
   * Installs an extra, unless that is done.
   * @param {number} id
   * @param {Extra} name
   * @returns {Promise<{files?: string[], failure?: string}>}
   */
  async install(id, name) {
    const files = RUNTIME.extras[name];
    if (!extras.has(name)) extras.set(name, installExtra(pyodide, files, throttledReport(id)));
    try {
      await extras.get(name);
      return { files: files.map((file) => file.url) };
    } catch (error) {
      extras.delete(name);
      if (error instanceof DownloadError) return { failure: error.message };
      throw error;
    }
  },

  /**
   * @param {string} key
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  addFile(key, name, bytes) {
    bridge.add_file(key, name, new Uint8Array(bytes));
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
      job = bridge.start(operation, request);
      while (running.has(id)) {
        const reply = JSON.parse(job.advance(SLICE_SECONDS));
        if (reply.over) return reply;
        progress = reply.progress ?? progress;
        if (progress) show(progress);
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
Object.assign(globalThis, {
  pythonMemoryBytes: () =>
    /** @type {import("./python.js").Private} */ (pyodide)._module.HEAPU8.length,
});
