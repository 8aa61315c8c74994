/** @typedef {import("../../platform/records.js").Records} Records */

/**
 * As YYYY-MM-DD, by the device's calendar.
 * @param {number} [daysAgo]
 */
export function dateText(daysAgo = 0, today = new Date()) {
  const day = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * A word counts for its board's day, although it be found after midnight.
 * @param {Records} records
 * @param {string} day
 */
export const markPlayed = (records, day) => records.change("streak", { [`day:${day}`]: true });

/**
 * The days played in a row. Today's board, still to be played, does not break it.
 * @param {Records} records
 */
export function streak(records, today = new Date()) {
  const played = new Set(records.get("streak").names("day"));
  const first = played.has(dateText(0, today)) ? 0 : 1;
  let days = 0;
  while (played.has(dateText(first + days, today))) days++;
  return days;
}

/** @param {Records} records */
export function streakText(records) {
  const days = streak(records);
  return days ? `${days}-day streak` : "";
}

/** @param {string} day As YYYY-MM-DD. */
export function dayName(day) {
  return new Date(`${day}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}
