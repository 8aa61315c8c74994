// The files of each release, in a cache of its own. Nothing goes in until it has been checked.

import { download, downloadWhole, hasHash } from "../platform/download.js";

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const { scope } = worker.registration;
export const PAGE = "index.html";
export const HASH_IN_NAME = /-[0-9a-f]{12}(?=[/.])/;

// Other apps, and other copies of this one, may share the origin.
const PREFIX = `boggle-release ${scope} `;
const CURRENT = PREFIX + PLAN.release;

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
}

/**
 * @param {string} file
 * @param {string} [cacheName]
 */
export function find(file, cacheName = CURRENT) {
  return caches.match(scope + file, { cacheName, ignoreVary: true });
}

/**
 * A file named by its content is the same in every release that has it.
 * @param {string} file
 */
export async function findInOtherReleases(file) {
  for (const cacheName of await otherReleases()) {
    const kept = await find(file, cacheName);
    if (kept && (await hasHash(await kept.clone().arrayBuffer(), PLAN.files[file]?.sha256))) {
      return kept;
    }
  }
  return undefined;
}

/** @param {string} [cacheName] */
async function keptFiles(cacheName = CURRENT) {
  const requests = await (await caches.open(cacheName)).keys();
  return requests.map((request) => decodeURI(request.url.slice(scope.length)));
}

export async function filesOfOtherReleases() {
  return (await Promise.all((await otherReleases()).map((name) => keptFiles(name)))).flat();
}

/**
 * Returns all that is then kept, since listing a cache reads every entry from the disk.
 * @param {string[]} files
 * @param {(fraction: number) => void} [onProgress]
 */
export async function keep(files, onProgress) {
  const kept = new Set(await keptFiles());
  const queue = [...new Set(files)].filter((file) => !kept.has(file));
  const total = sizeOf(queue);
  let saved = 0;
  const work = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await put(file, await (file === PAGE ? fetchPage() : fetchChecked(file)));
      saved += sizeOf([file]);
      onProgress?.(saved / (total || 1));
    }
  };
  await Promise.all([work(), work(), work()]);
  return new Set([...kept, ...files]);
}

/** @param {string[]} files */
export function sizeOf(files) {
  return files.reduce((sum, file) => sum + (PLAN.files[file]?.size ?? 0), 0);
}

/**
 * Passes a file on as it arrives, and keeps it if it turns out whole.
 * @param {string} file
 * @param {FetchEvent} event
 */
export async function fetchAndKeep(file, event) {
  const { cache } = event.request;
  const { response, done } = download(scope + file, { ...PLAN.files[file], cache });
  const copy = response.then((arrived) => arrived.clone());
  event.waitUntil(
    Promise.all([copy, done])
      .then(([whole]) => put(file, whole))
      .catch(() => {}),
  );
  return response;
}

/** @param {string} file */
async function fetchChecked(file) {
  const earlier = HASH_IN_NAME.test(file) && (await findInOtherReleases(file));
  return earlier || downloadWhole(scope + file, PLAN.files[file]);
}

/** Some hosts add their own script to a page, so its hash would not do. */
async function fetchPage() {
  const { response, done } = download(scope + PAGE, { cache: "reload" });
  await done;
  const text = await (await response).clone().text();
  if (text.includes(PLAN.release) && text.includes("</html>")) return response;
  // Not for visitors.
  throw new Error("The page is not this release's, or not whole.");
}

/**
 * @param {string} file
 * @param {Response} response
 */
async function put(file, response) {
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  const direct = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(CURRENT)).put(scope + file, direct);
}

/** Each open page holds a lock named after its release's cache, which it may still load from. */
export async function dropUnusedReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
  for (const name of await otherReleases()) {
    if (!inUse.includes(name)) await caches.delete(name);
  }
}
