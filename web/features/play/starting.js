// The ways into a challenge.

import { go, linkTo } from "../../app/game.js";
import { rollGame } from "../../app/roll.js";
import { setting } from "../../app/settings.js";
import { share } from "../../ui/sharing.jsx";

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
  share("Challenge a friend", linkTo({ view: "play", keys: { play: `${seconds}` } }));
}

/**
 * @param {number} seconds
 * @param {AbortSignal} signal
 */
export async function newGame(seconds, signal) {
  go(challengeAt(await rollGame(signal), seconds));
}
