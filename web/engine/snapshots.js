// Where the memory snapshot is kept. It is only ever a short cut, and can be dropped at any time.

/** @typedef {import("./python.js").Site} Site */

/** @param {Site} site */
const cacheName = (site) => `boggle-snapshot ${site.base}`;
/** @param {Site} site */
const key = (site) => site.base + site.python + site.wheel;

/** @param {Site} site */
export async function findSnapshot(site) {
  try {
    return await caches.match(key(site), { cacheName: cacheName(site) });
  } catch {
    return undefined;
  }
}

/** @param {Site} site */
export async function dropSnapshot(site) {
  try {
    await caches.delete(cacheName(site));
  } catch {
    // Storage is blocked, so there is none.
  }
}

/**
 * @param {Site} site
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function saveSnapshot(site, memory) {
  await dropSnapshot(site);
  await (await caches.open(cacheName(site))).put(key(site), new Response(memory));
}
