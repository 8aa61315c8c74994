/** @typedef {import("../../platform/records.js").Records} Records */

/** A challenge or a table, as its record stood when it was read. */
export class Stored {
  /**
   * @param {Records} records
   * @param {string} id
   */
  constructor(records, id) {
    this.records = records;
    this.id = id;
    this.saved = records.get(id);
  }

  /** @param {import("../../platform/records.js").Fields} fields */
  change(fields) {
    this.records.change(this.id, fields);
  }
}

/**
 * `list` only names an own list, which `dict` identifies.
 * @param {Partial<Game>} one
 * @param {Partial<Game>} other
 */
export function isSame(one, other) {
  const keys = /** @type {(keyof Game)[]} */ (Object.keys({ ...one, ...other }));
  return keys.every((key) => key === "list" || (one[key] || "") === (other[key] || ""));
}
