// Runs Python's operations a slice at a time, so that messages get in between.

import { expose } from "comlink";
import { SITE } from "./packs.js";
import { installExtra, startFromSnapshot, startWithMicropip } from "./python.js";
import { findSnapshot } from "./snapshots.js";

const SLICE_SECONDS = 0.008;
const PROGRESS_MILLISECONDS = 80;

/** @typedef {(job: number, progress: any) => void} Report Job 0 is the start-up. */

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} A `boggle.bridge.session.Session`. */
let session;
/** @type {Report} */
let report;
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

export const api = {
  /**
   * @param {unknown} _site
   * @param {boolean} mayUseSnapshot
   * @param {Report} onProgress
   * @returns {Promise<"snapshot" | "micropip" | "bad snapshot">}
   */
  async start(_site, mayUseSnapshot, onProgress) {
    report = onProgress;
    const snapshot = mayUseSnapshot && (await findSnapshot(SITE));
    try {
      pyodide = await (snapshot
        ? startFromSnapshot(snapshot)
        : startWithMicropip(throttledReport(0)));
      session = pyodide.globals.get("bridge");
    } catch (error) {
      if (snapshot) return "bad snapshot";
      throw error;
    }
    return snapshot ? "snapshot" : "micropip";
  },

  /**
   * @param {number} id
   * @param {keyof typeof RUNTIME.extras} name
   */
  async install(id, name) {
    await installExtra(pyodide, RUNTIME.extras[name], throttledReport(id));
    return RUNTIME.extras[name].map((file) => file.url);
  },

  /**
   * @param {string} key
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  addFile(key, name, bytes) {
    session.add_file(key, name, new Uint8Array(bytes));
  },

  /**
   * @param {number} id
   * @param {string} operation
   * @param {string} parameters As JSON.
   * @returns {Promise<{result?: any, error?: string, needs?: string, progress?: any}>}
   */
  async run(id, operation, parameters) {
    const job = session.start(operation, parameters);
    const show = throttledReport(id);
    let progress;
    running.add(id);
    try {
      while (running.has(id)) {
        const reply = JSON.parse(job.advance(SLICE_SECONDS));
        if (reply.over) return reply;
        progress = reply.progress ?? progress;
        if (progress) show(progress);
        await letMessagesIn();
      }
      return { progress };
    } finally {
      running.delete(id);
      job.destroy();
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
  pythonMemoryBytes: () => /** @type {any} */ (pyodide)._module.HEAPU8.length,
});
