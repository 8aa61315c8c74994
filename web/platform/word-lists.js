// The bytes of every word list: the site's, and the user's own. Theirs are in IndexedDB as the
// file's own bytes, so that a later release can always read them again.
// A new FORMAT needs a migration here; see docs/compatibility.md.

import { signal } from "@preact/signals";
import { createStore, del, set, values } from "idb-keyval";
import { config } from "./config.js";
import { DownloadError, downloadWhole } from "./download.js";
import { within } from "./patience.js";
import { askToKeep } from "./persistence.js";
import { reloadIfOutdated } from "./releases.js";
import { t, tn } from "./text.js";

const FORMAT = 1;

/** @typedef {{id: string, ids?: string[], name: string, count: number, notes: string[], notesIn?: string, bytes: ArrayBuffer}} OwnList */

/** A link names a word list that this device does not have. */
export class MissingListError extends Error {}

export class UnsavedListError extends DownloadError {}

export const ownLists = signal(/** @type {OwnList[]} */ ([]));

const shelf = createStore("boggle-word-lists", "lists");
const otherTabs = new BroadcastChannel("boggle-word-lists");
/** @type {Map<string, OwnList>} Those that storage refused, which last until the page is closed. */
const unsaved = new Map();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();

export async function readOwnLists() {
  /** @type {(OwnList & {format: number})[]} */
  let stored = [];
  try {
    // Not for visitors.
    stored = await within(values(shelf), new Error("Storage does not answer."));
  } catch {
    // Storage is blocked, which adding a list reports.
  }
  const known = stored.filter((list) => list?.format === FORMAT && !unsaved.has(list.id));
  ownLists.value = [...known, ...unsaved.values()];
  return ownLists.peek();
}

const opened = readOwnLists();
otherTabs.onmessage = readOwnLists;

/**
 * @param {string} id
 * @param {string} [name] What a link calls the list.
 * @returns {Promise<{name: string, bytes: ArrayBuffer}>}
 */
export async function getList(id, name = id) {
  const published = config.lists.find((list) => list.id === id);
  if (published) return { name: published.title, bytes: await downloadList(published) };
  await opened;
  const own = ownLists.peek().find((list) => answersTo(list, id));
  if (own) return own;
  if (!id.startsWith("own-")) await reloadIfOutdated(); // a newer release may have it
  throw new MissingListError(
    t(
      "This link needs the word list “{name}”, which is not on this device. If you added it here, it has since been removed or cleared: add the file again. Otherwise ask the link's sender for it.",
      { name },
    ),
  );
}

/**
 * Links of an earlier release may know a list by another id.
 * @param {Pick<OwnList, "id" | "ids">} list
 * @param {string} id
 */
export const answersTo = (list, id) => list.id === id || Boolean(list.ids?.includes(id));

/** @param {Config["lists"][number]} list */
function downloadList({ id, title, url, size, sha256 }) {
  let bytes = downloads.get(id);
  if (!bytes) {
    bytes = downloadWhole(url, { size, sha256 }).then(
      (response) => response.arrayBuffer(),
      ({ cause }) => {
        const lack = t(
          "The word list “{title}” is not saved on this device, and could not be downloaded.",
          { title },
        );
        throw new UnsavedListError(url, cause, lack);
      },
    );
    bytes.catch(() => downloads.delete(id));
    downloads.set(id, bytes);
  }
  return bytes;
}

/**
 * @param {OwnList} list
 * @returns {Promise<boolean>} False if it could not be saved, though it can be used.
 */
export async function addList(list) {
  try {
    await set(list.id, { ...list, format: FORMAT }, shelf);
    unsaved.delete(list.id);
    askToKeep();
    otherTabs.postMessage(null);
  } catch {
    unsaved.set(list.id, list);
  }
  await readOwnLists();
  return !unsaved.has(list.id);
}

/** @param {string} id */
export async function removeList(id) {
  if (!unsaved.delete(id)) await del(id, shelf);
  otherTabs.postMessage(null);
  await readOwnLists();
}

/** The user's lists as a choice shows them: two of one name are told apart. */
export function ownListTitles() {
  return ownLists.value.map(({ id, name, count }, _, all) => {
    const twins = all.filter((other) => other.name === name);
    const isSameSize = twins.filter((other) => other.count === count).length > 1;
    const mark = `${tn("{count} word", "{count} words", count)}${isSameSize ? `, ${id.slice(-4)}` : ""}`;
    return { id, name, title: twins.length > 1 ? `${name} (${mark})` : name };
  });
}
