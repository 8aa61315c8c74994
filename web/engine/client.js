import { proxy, wrap } from "comlink";
import { messageOf } from "../tasks.js";
import { dropSnapshot } from "./snapshots.js";

/** @typedef {import("comlink").Remote<typeof import("./worker.js").api>} Remote */

/** Python refused some input. The message is for the user. */
export class InputError extends Error {}

/** The page's side of the worker that runs Python. */
export class Engine {
  #config;
  #store;
  #lists;
  #site;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<Remote>} Never rejects: a failure goes to the store, and waits for a retry. */
  #remote = new Promise(() => {});
  /** @type {Map<number, (progress: any) => void>} */
  #listeners = new Map();
  #lastJob = 0;
  #needsSnapshot = false;

  /** @param {Pick<App, "config" | "store" | "lists">} app */
  constructor({ config, store, lists }) {
    this.#config = config;
    this.#store = store;
    this.#lists = lists;
    const { python, wheel, sizes } = config;
    this.#site = { base: new URL(".", location.href).href, python, wheel, sizes };
    this.#listeners.set(0, (loaded) => this.#setState({ loaded }));
  }

  /** Starts Python, or starts it again. */
  start() {
    this.#store.set({ engine: { ready: false, loaded: 0, failure: null } });
    this.#remote = this.#connect(true).catch((error) => this.#fail(error));
  }

  /**
   * @param {boolean} mayUseSnapshot
   * @returns {Promise<Remote>}
   */
  async #connect(mayUseSnapshot) {
    this.#worker?.terminate();
    const worker = new Worker(`${this.#config.app}worker.js`, { type: "module" });
    this.#worker = worker;
    /** @type {Remote} */
    const remote = wrap(worker);
    /** @type {import("./worker.js").Report} */
    const report = (job, progress) => this.#listeners.get(job)?.(progress);
    /** @type {Promise<never>} */
    const broken = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error("Could not load worker.js. Check the connection."));
    });
    const how = await Promise.race([
      remote.start(this.#site, mayUseSnapshot, proxy(report)),
      broken,
    ]);
    if (how === "bad snapshot") {
      await dropSnapshot(this.#site);
      return this.#connect(false);
    }
    this.#needsSnapshot = how === "micropip" && mayUseSnapshot;
    document.documentElement.dataset.startedBy = how;
    this.#setState({ ready: true });
    return remote;
  }

  /**
   * @param {unknown} error
   * @returns {Promise<never>}
   */
  #fail(error) {
    this.#worker?.terminate();
    const lastLine = messageOf(error).trim().split("\n").at(-1);
    this.#setState({ ready: false, failure: lastLine || "Python stopped." });
    return new Promise(() => {});
  }

  /** @param {Partial<State["engine"]>} changes */
  #setState(changes) {
    this.#store.set({ engine: { ...this.#store.state.engine, ...changes } });
  }

  /**
   * Runs an operation of `boggle.bridge.session.Session`. Aborting it rejects, after a last `onProgress`
   * if `keepsProgress` is set.
   * @param {string} operation
   * @param {{request?: Game} & Record<string, unknown>} parameters
   * @param {{signal?: AbortSignal, onProgress?: (progress: any) => void, keepsProgress?: boolean}} [options]
   * @returns {Promise<any>}
   */
  async run(operation, parameters, { signal, onProgress, keepsProgress } = {}) {
    const remote = await this.#remote;
    signal?.throwIfAborted();
    const id = ++this.#lastJob;
    const cancel = () => remote.cancel(id);
    signal?.addEventListener("abort", cancel);
    this.#listeners.set(id, (progress) => signal?.aborted || onProgress?.(progress));
    const reply = await remote
      .run(id, operation, JSON.stringify(parameters))
      .catch(async (error) => {
        await dropSnapshot(this.#site); // in case it is what is wrong
        return this.#fail(error);
      });
    signal?.removeEventListener("abort", cancel);
    this.#listeners.delete(id);
    if (keepsProgress && reply.progress) onProgress?.(reply.progress);
    signal?.throwIfAborted();
    if (reply.error) throw new InputError(reply.error);
    if (!reply.needs) return reply.result;
    await this.provide(reply.needs, parameters.request?.list);
    return this.run(operation, parameters, { signal, onProgress, keepsProgress });
  }

  /**
   * Gives Python a word list.
   * @param {string} id
   * @param {string} [label]
   */
  async provide(id, label) {
    const { name, bytes } = await this.#lists.get(id, label);
    await (await this.#remote).addFile(id, name, bytes);
  }

  /**
   * Runs an operation on a file of the user's.
   * @param {string} operation
   * @param {ArrayBuffer} bytes
   */
  async runOnFile(operation, bytes) {
    const file = `file-${++this.#lastJob}`;
    await (await this.#remote).addFile(file, file, bytes);
    return this.run(operation, { file });
  }

  /** Prepares a quick start for later visits. Nothing depends on this working. */
  prepareSnapshot() {
    if (!this.#needsSnapshot || !("caches" in globalThis)) return;
    this.#needsSnapshot = false;
    const worker = new Worker(`${this.#config.app}snapshot-worker.js`, { type: "module" });
    worker.postMessage(this.#site);
  }
}
