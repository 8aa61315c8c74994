// Small things that outlive a reload, in localStorage: games and a table's lists.
// A new FORMAT needs a migration here; see docs/compatibility.md.

const FORMAT = 1;

/**
 * @template {object} T
 * @param {string} key
 * @param {T} fresh What to use if nothing is stored.
 * @returns {T}
 */
export function recall(key, fresh) {
  try {
    const stored = JSON.parse(localStorage.getItem(`boggle:${key}`) ?? "null");
    return stored?.format === FORMAT ? { ...fresh, ...stored } : fresh;
  } catch {
    return fresh;
  }
}

/**
 * @param {string} key
 * @param {object} record
 * @returns {boolean} False if storage is full or blocked.
 */
export function remember(key, record) {
  try {
    localStorage.setItem(`boggle:${key}`, JSON.stringify({ ...record, format: FORMAT }));
    return true;
  } catch {
    return false;
  }
}
