// Games and tables, kept in localStorage. docs/compatibility.md gives the format.
//
// A record is a flat set of fields, each stamped with the time of its last change. Two copies merge
// field by field, the later change winning, so no tab can overwrite another's words.

import { batch, signal } from "@preact/signals";

const FORMAT = 2;
export const RECORD_PREFIX = "boggle:record:";
const UNDO_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @typedef {Record<string, unknown>} Fields A field whose value is null has been taken out. */
/** @typedef {Record<string, [value: unknown, changedAt: number]>} Stamped */

/**
 * The same whichever comes first, so that all tabs come to agree.
 * @param {Stamped} one
 * @param {Stamped} other
 */
export function merge(one, other) {
  const merged = { ...one };
  for (const [name, field] of Object.entries(other)) {
    const lead = name in one ? field[1] - one[name][1] : 1;
    const winsTie = lead === 0 && JSON.stringify(field) > JSON.stringify(one[name]);
    if (lead > 0 || winsTie) merged[name] = field;
  }
  return merged;
}

/** One record, as it stood when it was read. */
export class StoredRecord {
  /**
   * @param {string} id
   * @param {Stamped} stamped
   */
  constructor(id, stamped) {
    this.id = id;
    this.stamped = stamped;
    this.changedAt = Math.max(0, ...Object.values(stamped).map(([, time]) => time));
  }

  /**
   * @template T
   * @param {string} name
   * @param {T} fallback
   */
  get(name, fallback) {
    return /** @type {T} */ (this.stamped[name]?.[0] ?? fallback);
  }

  /**
   * What follows `group:` in the names of the fields that are set, oldest change first.
   * @param {string} group
   */
  names(group) {
    return Object.entries(this.stamped)
      .filter(([name, [value]]) => name.startsWith(`${group}:`) && value !== null)
      .sort(([, one], [, other]) => one[1] - other[1])
      .map(([name]) => name.slice(group.length + 1));
  }
}

export class Records {
  #storage;
  /** @type {Map<string, StoredRecord>} */
  #all = new Map();
  /**
   * Counts the changes to each record and each kind, so that a change redraws only what shows it.
   * @type {Map<string, import("@preact/signals").Signal<number>>}
   */
  #versions = new Map();
  #lastChange = 0;
  /** The ids of the records whose latest changes are in memory alone. */
  unsaved = signal(/** @type {string[]} */ ([]));

  /** @param {Storage | null} storage Null if the browser blocks it. */
  constructor(storage) {
    this.#storage = storage;
    for (const key of storedKeys(storage).filter((each) => each.startsWith(RECORD_PREFIX))) {
      const id = key.slice(RECORD_PREFIX.length);
      const record = new StoredRecord(id, this.#read(id));
      const isPastUndoing = Date.now() - record.changedAt > UNDO_MILLISECONDS;
      if (record.get("removed", false) && isPastUndoing) storage?.removeItem(key);
      else this.#hold(record);
    }
  }

  /** @param {string} id */
  get(id) {
    this.#version(`id:${id}`).value;
    return this.#all.get(id) ?? new StoredRecord(id, {});
  }

  /**
   * The records of one kind, the latest changed first.
   * @param {string} kind
   */
  list(kind) {
    this.#version(`kind:${kind}`).value;
    return [...this.#all.values()]
      .filter((record) => record.get("kind", "") === kind && !record.get("removed", false))
      .sort((one, other) => other.changedAt - one.changedAt);
  }

  /**
   * Sets some fields of a record, which need not exist yet.
   * @param {string} id
   * @param {Fields} fields
   */
  change(id, fields) {
    const known = this.#latest(id);
    // Later than all before it, even if the clock has been put back.
    const last = Math.max(this.#lastChange, new StoredRecord(id, known).changedAt);
    this.#keep(id, { ...known, ...stamp(fields, Math.max(Date.now(), last + 1)) });
    const waiting = this.unsaved.peek().filter((each) => each !== id);
    for (const other of waiting) this.takeIn(other, {});
  }

  /**
   * Sets fields that any change overrules. Returns whether they are saved.
   * @param {string} id
   * @param {Fields} fields
   */
  adopt(id, fields) {
    return this.takeIn(id, stamp(fields, 0));
  }

  /**
   * Merges another copy of a record into this one. Returns whether the result is saved.
   * @param {string} id
   * @param {Stamped} copy
   */
  takeIn(id, copy) {
    return this.#keep(id, merge(this.#latest(id), copy));
  }

  /**
   * Takes in what another tab has stored, and puts back anything that it wrote over.
   * @param {string | null} key
   */
  follow(key) {
    if (!key?.startsWith(RECORD_PREFIX) || !this.#storage?.getItem(key)) return;
    this.takeIn(key.slice(RECORD_PREFIX.length), {});
  }

  /** @param {string} id */
  #latest(id) {
    return merge(this.#read(id), this.#all.get(id)?.stamped ?? {});
  }

  /** @param {string} id */
  #read(id) {
    const { format, fields } = readJson(this.#storage, RECORD_PREFIX + id);
    const stamped = format === FORMAT ? Object.entries(fields ?? {}) : [];
    return /** @type {Stamped} */ (
      Object.fromEntries(stamped.filter(([, field]) => Number.isFinite(field?.[1])))
    );
  }

  /**
   * @param {string} id
   * @param {Stamped} fields
   */
  #keep(id, fields) {
    const isSaved = this.#write(RECORD_PREFIX + id, fields);
    const others = this.unsaved.peek().filter((each) => each !== id);
    const record = new StoredRecord(id, fields);
    this.#hold(record);
    batch(() => {
      this.unsaved.value = isSaved ? others : [...others, id];
      for (const name of [`id:${id}`, `kind:${record.get("kind", "")}`])
        this.#version(name).value = this.#version(name).peek() + 1;
    });
    return isSaved;
  }

  /** @param {StoredRecord} record */
  #hold(record) {
    this.#all.set(record.id, record);
    this.#lastChange = Math.max(this.#lastChange, record.changedAt);
  }

  /** @param {string} name */
  #version(name) {
    const version = this.#versions.get(name) ?? signal(0);
    this.#versions.set(name, version);
    return version;
  }

  /**
   * @param {string} key
   * @param {Stamped} fields
   */
  #write(key, fields) {
    const isFromLaterRelease = Number(readJson(this.#storage, key).format) > FORMAT;
    if (!this.#storage || isFromLaterRelease) return false;
    // Always in one order: storing the same text again tells no other tab, which ends the exchange.
    const sorted = Object.entries(fields).sort(([one], [other]) => (one < other ? -1 : 1));
    const text = JSON.stringify({ format: FORMAT, fields: Object.fromEntries(sorted) });
    try {
      this.#storage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}

let lastIdTime = 0;

/** Ids sort in the order in which they were made. */
export function newId() {
  lastIdTime = Math.max(Date.now(), lastIdTime + 1);
  return lastIdTime.toString(36) + Math.random().toString(36).slice(2, 6);
}

/** @param {Storage | null} storage */
export function storedKeys(storage) {
  return Array.from({ length: storage?.length ?? 0 }, (_, at) => storage?.key(at) ?? "");
}

/**
 * @param {Storage | null} storage
 * @param {string} key
 * @returns {Fields} Empty if there is nothing that can be read.
 */
export function readJson(storage, key) {
  try {
    return JSON.parse(storage?.getItem(key) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Fields} fields
 * @param {number} time
 * @returns {Stamped}
 */
function stamp(fields, time) {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, [value, time]]));
}
