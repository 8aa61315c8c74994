// The user's word lists, in IndexedDB. A record holds the file's own bytes, so a later release
// can always read it again. A new FORMAT needs a migration here; see docs/compatibility.md.

import { createStore, del, set, values } from "idb-keyval";

export const FORMAT = 1;

const shelf = createStore("boggle-word-lists", "lists");

/** @returns {Promise<OwnList[]>} */
export async function loadAll() {
  /** @type {OwnList[]} */
  const records = await values(shelf);
  return records.filter((record) => record?.format === FORMAT);
}

/** @param {OwnList} list */
export async function save(list) {
  await set(list.id, list, shelf);
}

/** @param {string} id */
export async function remove(id) {
  await del(id, shelf);
}
