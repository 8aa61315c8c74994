// The clock of challenges and tables. It goes by stored times, so it runs while the page is closed.

/** @typedef {import("../platform/records.js").StoredRecord} StoredRecord */

/** @param {number} time */
export const secondsUntil = (time, now = Date.now()) => Math.max(0, Math.ceil((time - now) / 1000));

/**
 * All of them until Start, and as many as there were at Finish. Infinity if it is untimed.
 * @param {StoredRecord} challenge
 */
export function secondsLeftIn(challenge) {
  const [seconds, startedAt] = [challenge.get("seconds", 0), challenge.get("startedAt", 0)];
  if (!seconds || !startedAt) return seconds || Infinity;
  const now = challenge.get("finishedAt", Date.now());
  return Math.min(seconds, secondsUntil(startedAt + 1000 * seconds, now));
}

/** @param {StoredRecord} challenge */
export const isUnfinished = (challenge) =>
  challenge.get("finishedAt", null) === null && secondsLeftIn(challenge) > 0;
