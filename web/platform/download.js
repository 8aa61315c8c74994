import { STALL_MILLISECONDS } from "./patience.js";
import { t } from "./text.js";

/** @type {Set<string>} The files that this page has used, which are worth keeping for offline. */
export const downloaded = new Set();
/** @type {(() => unknown) | undefined} */
let listener;

/** @param {() => unknown} tell */
export function onDownloaded(tell) {
  listener = tell;
}

/** @param {string} url */
export function noteDownloaded(url) {
  if (downloaded.has(url)) return;
  downloaded.add(url);
  listener?.();
}

/** @typedef {"damaged" | "missing" | "stalled" | "failed" | number} Cause A number is a status. */

/** @param {Cause} cause */
function explain(cause) {
  if (typeof cause === "number") return t("The server answered {status}.", { status: cause });
  return {
    damaged: t("It arrived damaged."),
    missing: t("It is missing or damaged."),
    stalled: t("The download stalled."),
    failed: t("The connection failed."),
  }[cause];
}

/** A file could not be fetched. Trying again may help. */
export class DownloadError extends Error {
  /**
   * @param {string} url
   * @param {Cause} cause
   * @param {string} [lack] A sentence on what is lacking, if the file's name would not tell.
   */
  constructor(url, cause, lack) {
    lack ??= t("Could not download {file}.", { file: url.slice(url.lastIndexOf("/") + 1) });
    super(`${lack} ${explain(cause)} ${t("Check the connection.")}`);
    this.url = url;
    this.cause = cause;
  }
}

/**
 * @typedef {object} Options
 * @property {number} [size]
 * @property {string} [sha256]
 * @property {RequestCache} [cache]
 * @property {(count: number) => void} [onBytes]
 */

/**
 * Fetches a file of the site, and fails if it is missing, stalls or is not what it should be.
 * `response` is there as soon as its headers are, for those who can use it as a stream.
 * @param {string} url
 * @param {Options} [options]
 * @returns {{response: Promise<Response>, done: Promise<void>}}
 */
export function download(url, { size, sha256, cache, onBytes } = {}) {
  const controller = new AbortController();
  const { signal } = controller;
  const stall = () => setTimeout(() => controller.abort(), STALL_MILLISECONDS);
  let watchdog = stall();
  const response = fetch(url, { signal, cache });

  /** @param {Response} arrived */
  async function check(arrived) {
    if (!arrived.ok) throw new DownloadError(url, arrived.status);
    const watched = new TransformStream({
      transform(part, output) {
        clearTimeout(watchdog);
        watchdog = stall();
        onBytes?.(part.length);
        output.enqueue(part);
      },
    });
    const bytes = await new Response(arrived.clone().body?.pipeThrough(watched)).arrayBuffer();
    if ((size ?? bytes.byteLength) === bytes.byteLength && (await hasHash(bytes, sha256))) return;
    throw new DownloadError(url, "damaged");
  }

  const done = response
    .then(check)
    .catch((error) => {
      if (error instanceof DownloadError) throw error;
      throw new DownloadError(url, signal.aborted ? "stalled" : "failed");
    })
    .finally(() => clearTimeout(watchdog));
  return { response, done };
}

/**
 * @param {string} url
 * @param {Options} [options]
 */
export async function downloadWhole(url, options) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const { response, done } = download(url, { ...options, cache });
    await done;
    noteDownloaded(url);
    return response;
  }
  // The browser may have kept a copy that was made while the file was being uploaded.
  return attempt("default").catch((error) =>
    error.cause === "damaged" ? attempt("reload") : Promise.reject(error),
  );
}

/**
 * Replaces the browser's own copy of a script, in case it is damaged. Never rejects.
 * @param {string} url
 */
export async function refresh(url) {
  const signal = AbortSignal.timeout(STALL_MILLISECONDS);
  await fetch(url, { cache: "reload", signal })
    .then((response) => response.blob())
    .catch(() => {});
}

/**
 * @param {BufferSource} bytes
 * @returns Its SHA-256 in Base64, which a browser gives only over HTTPS.
 */
export async function hashOf(bytes) {
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  return digest && btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/**
 * True also if that cannot be known.
 * @param {BufferSource} bytes
 * @param {string} [sha256]
 */
export const hasHash = async (bytes, sha256) =>
  !sha256 || ((await hashOf(bytes)) ?? sha256) === sha256;
