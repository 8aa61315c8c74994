// Where the snapshot is kept. It is only ever a short cut, and can be dropped at any time.

import { responseOf, SITE } from "./packs.js";

const PARTS = /** @type {const} */ (["wasm", "statics", "heap"]);

/** @typedef {Record<(typeof PARTS)[number], Uint8Array<ArrayBuffer>>} Snapshot */
/** @typedef {Record<(typeof PARTS)[number], Response>} KeptSnapshot */

const cacheName = `boggle-snapshot ${SITE}`;
/** @param {string} part */
const key = (part) => `${SITE}snapshot-${RUNTIME.id}/${part}`;

/** @returns {Promise<KeptSnapshot | undefined>} */
export async function findSnapshot() {
  try {
    const [wasm, statics, heap] = await Promise.all(
      PARTS.map((part) => caches.match(key(part), { cacheName })),
    );
    return wasm && statics && heap ? { wasm, statics, heap } : undefined;
  } catch {
    return undefined; // storage is blocked
  }
}

export async function dropSnapshot() {
  try {
    await caches.delete(cacheName);
  } catch {
    // Storage is blocked, so there is none.
  }
}

/** @param {Snapshot} snapshot */
export async function saveSnapshot(snapshot) {
  await dropSnapshot();
  const cache = await caches.open(cacheName);
  for (const part of PARTS) await cache.put(key(part), responseOf(snapshot[part]));
}
