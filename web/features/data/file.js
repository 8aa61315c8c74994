// The file of Save my data. docs/compatibility.md gives its format.

import { hasHash, hashOf } from "../../platform/download.js";
import { t } from "../../platform/text.js";

const KIND = "boggle-solver-data";
const FORMAT = 1;

/** @typedef {import("../../platform/word-lists.js").OwnList} OwnList */
/**
 * @typedef {object} Data
 * @property {Record<string, import("../../platform/records.js").Stamped>} records By id.
 * @property {Record<string, unknown>} settings Their values, by name.
 * @property {OwnList[]} lists
 */

/** @param {unknown} data */
const bytesOf = (data) => new TextEncoder().encode(JSON.stringify(data));

/** @param {Data} all */
export async function writeData({ records, settings, lists }) {
  const data = {
    records,
    settings,
    lists: lists.map((list) => ({ ...list, bytes: toBase64(new Uint8Array(list.bytes)) })),
  };
  return JSON.stringify({ kind: KIND, format: FORMAT, sha256: await hashOf(bytesOf(data)), data });
}

/**
 * Checks the whole file, so that a damaged one changes nothing.
 * @param {File} file
 * @returns {Promise<Data>}
 */
export async function readData(file) {
  if (!(await file.slice(0, 100).text()).includes(`"${KIND}"`)) {
    throw new Error(
      t(
        "{file} is not a file from Save my data. Choose one whose name starts with “boggle-data”.",
        { file: file.name },
      ),
    );
  }
  const damaged = new Error(
    t(
      "{file} is damaged or cut short, so nothing was restored. Save your data again, or use another copy.",
      { file: file.name },
    ),
  );
  const refuse = () => Promise.reject(damaged);
  const { format, sha256, data } = await new Response(file).json().catch(refuse);
  if (format > FORMAT) {
    throw new Error(
      t(
        "{file} was saved by a newer version of this page. Reload the page while online, then try again.",
        { file: file.name },
      ),
    );
  }
  if (!(await hasHash(bytesOf(data), sha256))) throw damaged;
  return unpack(data).catch(refuse);
}

/**
 * A file saved without HTTPS has no hash, so its shape is checked too.
 * @param {Omit<Data, "lists"> & {lists: (Omit<OwnList, "bytes"> & {bytes: string})[]}} data
 */
async function unpack({ records, settings, lists }) {
  const fields = Object.values(records).flatMap(Object.values);
  const isWhole =
    settings &&
    fields.every(([, changedAt]) => Number.isFinite(changedAt)) &&
    lists.every(({ id, name, count, notes }) => id && name && count && Array.isArray(notes));
  // Not for visitors: readData says that the file is damaged.
  if (!isWhole) throw new TypeError("A part is missing.");
  return { records, settings, lists: lists.map((it) => ({ ...it, bytes: fromBase64(it.bytes) })) };
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  const STEP = 8192; // a call takes only so many arguments
  let text = "";
  for (let at = 0; at < bytes.length; at += STEP)
    text += String.fromCharCode(...bytes.subarray(at, at + STEP));
  return btoa(text);
}

/** @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)).buffer;
}
