/** How long a download may be silent before it counts as failed. */
export const STALL_MILLISECONDS = 20_000;

/**
 * @template T
 * @param {Promise<T>} work
 * @param {Error} late
 * @param {number} [milliseconds]
 * @returns {Promise<T>}
 */
export function within(work, late, milliseconds) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, milliseconds || STALL_MILLISECONDS, late);
    work.then(resolve, reject);
  });
}
