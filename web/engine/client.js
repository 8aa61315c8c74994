// The page's side of the worker that runs Python.

import { signal } from "@preact/signals";
import { wrap } from "comlink";
import { config } from "../platform/config.js";
import { DownloadError, noteDownloaded, refresh } from "../platform/download.js";
import { within } from "../platform/patience.js";
import { t } from "../platform/text.js";
import { getList } from "../platform/word-lists.js";
import { Watchdog } from "./watchdog.js";

/** @typedef {import("comlink").Remote<typeof import("./worker.js").api>} Remote */
/** @typedef {import("./client-types.js").Options<unknown>} Options */

const SILENT = t("Python does not answer. Close some other tabs to free memory, then try again.");

const UNSAVED = {
  picture: t("The picture reader is not saved on this device, and could not be downloaded."),
  strands: t("The Strands solver is not saved on this device, and could not be downloaded."),
  decoding: t(
    "The reader of older text files is not saved on this device, and could not be downloaded.",
  ),
};

/** Python refused some input. The message is for the user. */
export class InputError extends Error {}

/** @param {unknown} error */
export const wasAborted = (error) => error instanceof DOMException && error.name === "AbortError";

/** `loaded` is how much of Python has been downloaded, from 0 to 1. */
export const engine = signal({ ready: false, loaded: 0, failure: "", lacksSnapshot: false });
/** How many word lists Python is waiting for. */
export const awaitedLists = signal(0);

/** @type {Map<number, (progress: unknown) => void>} By job. Job 0 is the start-up. */
const listeners = new Map([[0, (loaded) => update({ loaded: Number(loaded) })]]);
/** @type {Map<string, {name: string, bytes: ArrayBuffer}>} Files for requests under way. */
const attachments = new Map();
/** @type {Set<import("./worker.js").Extra>} */
const extras = new Set();
/** @type {Worker | undefined} */
let worker;
/** @type {Remote | undefined} */
let remote;
let lastJob = 0;
let openRequests = 0;

// A phone may end a worker without a word. Another takes its place, and requests go on there.
const watchdog = new Watchdog({
  isWaiting: () => !engine.peek().failure && (!engine.peek().ready || openRequests > 0),
  recover: () => start({ isFresh: !engine.peek().ready }),
  giveUp: () => fail(new Error(SILENT)),
});

/** @param {Partial<typeof engine.value>} changes */
function update(changes) {
  engine.value = { ...engine.peek(), ...changes };
}

/**
 * Starts Python, or starts it again after a failure. Requests that were waiting then go on.
 * @param {WorkerWishes} [wishes]
 */
export function start(wishes = { isRetry: Boolean(worker) }) {
  update({ ready: false, loaded: 0, failure: "" });
  connect(wishes).catch(fail);
}

/**
 * @param {WorkerWishes} wishes
 * @returns {Promise<void>}
 */
async function connect(wishes) {
  const boot = /** @type {Boot} */ (window.boot);
  const url = `${config.app}worker.js`;
  if (wishes.isRetry) await refresh(url);
  const next = worker ? boot.startWorker("worker.js", wishes) : boot.first;
  worker?.terminate();
  worker = next.worker;
  remote = wrap(worker);
  watchdog.hear();
  // Not a Comlink callback, which would need a port. WebKit can close those.
  worker.onmessage = ({ data }) => {
    watchdog.hear();
    if (data.progress) listeners.get(data.job)?.(data.progress);
  };
  const broken = next.broken.then(() => {
    throw new DownloadError(url, "missing");
  });
  await within(Promise.race([remote.greet(), broken]), new DownloadError(url, "stalled"));
  const how = await remote.started(window.catalogue);
  if (typeof how === "object") throw new DownloadError(how.url, how.cause);
  if (how === "bad-snapshot") return connect({ isFresh: true });
  // A request that was waiting for this restart may need them.
  for (const name of extras) await remote.install(0, name);
  document.documentElement.dataset.startedBy = how;
  update({ ready: true, lacksSnapshot: how === "micropip" && !wishes.isFresh });
}

/** @param {unknown} error Of a traceback, the last line is shown. */
function fail(error) {
  worker?.terminate();
  const message = error instanceof Error ? error.message : `${error}`;
  update({ ready: false, failure: message.trim().split("\n").at(-1) || t("Python stopped.") });
}

/**
 * Does `task` once Python is up, and again after a restart if Python stops meanwhile.
 * @template T
 * @param {(remote: Remote) => Promise<T>} task
 * @param {AbortSignal} [stop]
 * @returns {Promise<T>}
 */
async function withPython(task, stop) {
  let unsubscribe = () => {};
  openRequests++;
  try {
    return await new Promise((resolve, reject) => {
      stop?.addEventListener("abort", () => engine.peek().ready || reject(stop.reason));
      unsubscribe = engine.subscribe(async ({ ready }) => {
        if (stop?.aborted) return reject(stop.reason);
        if (!ready || !remote) return;
        try {
          resolve(await task(remote));
        } catch (error) {
          fail(error);
        }
      });
    });
  } finally {
    openRequests--;
    unsubscribe();
  }
}

/**
 * @param {string} operation
 * @param {{game?: Game}} request
 * @param {Options} [options]
 * @returns {Promise<unknown>}
 */
async function run(operation, request, options = {}) {
  const { signal: stop, onProgress, keepsProgress } = options;
  const job = ++lastJob;
  const cancel = () => engine.peek().ready && remote?.cancel(job);
  stop?.addEventListener("abort", cancel);
  listeners.set(job, (progress) => stop?.aborted || onProgress?.(progress));
  const reply = await withPython(
    (to) => to.run(job, operation, JSON.stringify(request)),
    stop,
  ).finally(() => {
    stop?.removeEventListener("abort", cancel);
    listeners.delete(job);
  });
  if (keepsProgress && reply.progress) onProgress?.(reply.progress);
  stop?.throwIfAborted();
  if (reply.error) throw new InputError(reply.error);
  const wait = reply.needs
    ? provide(reply.needs, request.game?.list)
    : reply.lacks && installExtra(reply.lacks);
  if (!wait) return reply.result;
  await wait.finally(() => stop?.throwIfAborted());
  return run(operation, request, options);
}

/**
 * @param {string} key Of an attachment or a word list.
 * @param {string} [label] What a link calls the list.
 */
async function provide(key, label) {
  awaitedLists.value++;
  try {
    const { name, bytes } = attachments.get(key) ?? (await getList(key, label));
    watchdog.allowFor(bytes.byteLength);
    await withPython((to) => to.addFile(key, name, bytes));
  } finally {
    awaitedLists.value--;
  }
}

/**
 * @template {object} T
 * @param {(name: string) => unknown} get
 */
const byName = (get) => /** @type {T} */ (new Proxy({}, { get: (_, name) => get(String(name)) }));

/**
 * A function for each operation of the bridge: `python.boards.read({ game }, { signal })`.
 * @type {import("./client-types.js").Python}
 */
export const python = byName((module) => byName((name) => run.bind(null, `${module}.${name}`)));

/**
 * Lends Python a file, under the key that `ask` is to put in its request.
 * @template T
 * @param {ArrayBuffer} bytes
 * @param {(key: string) => Promise<T>} ask
 */
export function withFile(bytes, ask) {
  const key = `file-${++lastJob}`;
  attachments.set(key, { name: key, bytes });
  return ask(key).finally(() => attachments.delete(key));
}

/**
 * Installs a part of Python that few visitors need, the first time that it is asked
 * for. Call it before each use: once installed, it returns at once. If a download fails, it
 * rejects with a message for the user, and can be called again.
 * @param {import("./worker.js").Extra} name
 * @param {(fraction: number) => void} [onProgress] Of the download.
 */
export async function installExtra(name, onProgress) {
  const job = ++lastJob;
  listeners.set(job, (fraction) => onProgress?.(Number(fraction)));
  const { files, cause = "failed" } = await withPython((to) => to.install(job, name));
  listeners.delete(job);
  if (!files) throw new DownloadError("", cause, UNSAVED[name]);
  extras.add(name);
  for (const file of files) noteDownloaded(file);
}
