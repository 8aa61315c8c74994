// Where the snapshot is kept. It is only ever a short cut, and can be dropped at any time.

const PARTS = /** @type {const} */ (["wasm", "library", "statics", "heap"]);

/** @typedef {Record<(typeof PARTS)[number], Uint8Array<ArrayBuffer>>} Snapshot */
/** @typedef {Record<(typeof PARTS)[number], ReadableStream<Uint8Array>>} KeptSnapshot */

/** @param {string} site */
const cacheName = (site) => `boggle-snapshot ${site}`;
/**
 * @param {string} site
 * @param {string} part
 */
const key = (site, part) => `${site}snapshot-${RUNTIME.id}/${part}`;

/**
 * @param {string} site
 * @returns {Promise<KeptSnapshot | undefined>}
 */
export async function findSnapshot(site) {
  try {
    const find = async (/** @type {string} */ part) =>
      (await caches.match(key(site, part), { cacheName: cacheName(site) }))?.body;
    const [wasm, library, statics, heap] = await Promise.all(PARTS.map(find));
    return wasm && library && statics && heap ? { wasm, library, statics, heap } : undefined;
  } catch {
    return undefined; // storage is blocked
  }
}

/** @param {string} site */
export async function dropSnapshot(site) {
  site = Object(site).base ?? site;
  try {
    await caches.delete(cacheName(site));
  } catch {
    // Storage is blocked, so there is none.
  }
}

/**
 * @param {string} site
 * @param {Snapshot} snapshot
 */
export async function saveSnapshot(site, snapshot) {
  await dropSnapshot(site);
  const cache = await caches.open(cacheName(site));
  for (const part of PARTS) await cache.put(key(site, part), new Response(snapshot[part]));
}
