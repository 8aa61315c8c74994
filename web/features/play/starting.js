// The ways into a challenge, and the names of a day's.

import { go, linkTo } from "../../app/game.js";
import { rollGame } from "../../app/roll.js";
import { setting } from "../../app/settings.js";
import { languageOf } from "../../platform/config.js";
import { records } from "../../platform/saved.js";
import { languageName, t, tn } from "../../platform/text.js";
import { share } from "../../ui/sharing.jsx";
import { dayName, streak } from "./days.js";

/** The time last chosen on the Play tab. */
export const chosenSeconds = setting("play-seconds", 180);

/**
 * @param {Game} played
 * @param {number} seconds
 */
export const challengeAt = (played, seconds) => ({
  game: played,
  view: "play",
  keys: { play: `${seconds}` },
});

/** @param {number} seconds */
export function challengeFriend(seconds) {
  share(t("Challenge a friend"), linkTo({ view: "play", keys: { play: `${seconds}` } }));
}

/**
 * @param {number} seconds
 * @param {AbortSignal} signal
 */
export async function newGame(seconds, signal) {
  go(challengeAt(await rollGame(signal), seconds));
}

/**
 * Whose daily board and streak go with a game. A list of the user's own has the English ones.
 * @param {Game} played
 */
export const dailyLanguage = (played) => languageOf(played.dict) || "en";

/** @param {Game} played */
export function streakText(played) {
  const days = streak(records, new Date(), dailyLanguage(played));
  return days ? tn("{count}-day streak", "{count}-day streak", days) : "";
}

/** @param {{day: string, game: Game}} challenge */
export function dayLabel({ day, game }) {
  const language = dailyLanguage(game);
  return language === "en" ? dayName(day) : `${dayName(day)} (${languageName(language)})`;
}
