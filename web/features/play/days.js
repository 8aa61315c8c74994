import { locale } from "../../platform/text.js";

/** @typedef {import("../../platform/records.js").Records} Records */

/**
 * As YYYY-MM-DD, by the device's calendar.
 * @param {number} [daysAgo]
 */
export function dateText(daysAgo = 0, today = new Date()) {
  const day = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {string} language */
const streakId = (language) => (language === "en" ? "streak" : `streak:${language}`);

/**
 * A word counts for its board's day, although it be found after midnight.
 * @param {Records} records
 * @param {string} day
 */
export const markPlayed = (records, day, language = "en") =>
  records.change(streakId(language), { [`day:${day}`]: true });

/**
 * The days played in a row. Today's board, still to be played, does not break it.
 * @param {Records} records
 */
export function streak(records, today = new Date(), language = "en") {
  const played = new Set(records.get(streakId(language)).names("day"));
  const first = played.has(dateText(0, today)) ? 0 : 1;
  let days = 0;
  while (played.has(dateText(first + days, today))) days++;
  return days;
}

/** @param {string} day As YYYY-MM-DD. */
export function dayName(day) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale, { day: "numeric", month: "long" });
}
