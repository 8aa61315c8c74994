// Gathers what this browser holds, and merges another browser's into it. Nothing here is lost.

import { RECORD_PREFIX, readJson, storedKeys } from "../../platform/records.js";

const SETTING = "boggle:setting:";
// These only save time, or say where this browser was left.
const NOT_THE_USER_S = ["results", "snapshot", "in-run", "answers-asked-in"];

/** @typedef {import("../../platform/records.js").Records} Records */
/** @typedef {import("./file.js").Data} Data */

/**
 * @param {Storage | null} storage
 * @param {string} prefix
 */
const namesAfter = (storage, prefix) =>
  storedKeys(storage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));

/**
 * With those that a full storage has refused.
 * @param {Storage | null} storage
 * @param {Records} records
 * @returns {Data["records"]}
 */
export function gatherRecords(storage, records) {
  const ids = [...namesAfter(storage, RECORD_PREFIX), ...records.unsaved.peek()];
  const kept = ids.map((id) => records.get(id)).filter((record) => !record.get("removed", false));
  return Object.fromEntries(kept.map(({ id, stamped }) => [id, stamped]));
}

/**
 * @param {Storage | null} storage
 * @returns {Data["settings"]}
 */
export function gatherSettings(storage) {
  const names = namesAfter(storage, SETTING).filter((name) => !NOT_THE_USER_S.includes(name));
  return Object.fromEntries(names.map((name) => [name, readJson(storage, SETTING + name).value]));
}

/**
 * A game that was removed here comes back, since that may be why the file is restored.
 * @param {Records} records
 * @param {Data["records"]} copies
 * @returns {boolean} Whether all are saved.
 */
export function restoreRecords(records, copies) {
  for (const [id, copy] of Object.entries(copies)) {
    records.takeIn(id, copy);
    if (records.get(id).get("removed", false)) records.change(id, { removed: null });
  }
  return !records.unsaved.peek().some((id) => id in copies);
}

/**
 * @param {Storage | null} storage
 * @param {Data["settings"]} settings
 * @param {(key: string) => unknown} onChange
 * @returns {boolean} Whether all are saved.
 */
export function restoreSettings(storage, settings, onChange) {
  const saved = Object.entries(settings).map(([name, theirs]) => {
    const { format = 1, value: ours } = readJson(storage, SETTING + name);
    if (!storage || format !== 1) return false;
    try {
      storage.setItem(SETTING + name, JSON.stringify({ format, value: merged(ours, theirs) }));
    } catch {
      return false;
    }
    onChange(SETTING + name);
    return true;
  });
  return saved.every(Boolean);
}

/**
 * Collections are joined. Where the two disagree, the choice made in this browser stands.
 * @param {unknown} ours
 * @param {unknown} theirs
 */
function merged(ours, theirs) {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const known = new Set(ours.map((item) => JSON.stringify(item)));
    return [...ours, ...theirs.filter((item) => !known.has(JSON.stringify(item)))];
  }
  // A word list goes with its own options: another list's language would misread it.
  if (ours instanceof Object && theirs instanceof Object && !("dict" in ours))
    return { ...theirs, ...ours };
  return ours ?? theirs;
}
