// The ways into a challenge.

import { currentChoice } from "../../app/games.js";
import { BLANK, HOLE, writeTiles } from "../../app/notation.js";
import { game, go, linkTo } from "../../app/place.js";
import { setting } from "../../app/settings.js";
import { reading } from "../../app/solution.js";
import { python } from "../../engine/client.js";
import { share } from "../../ui/sharing.jsx";
import { clockText } from "../challenge/game.js";

/** The length of the last game, which is offered for the next. */
export const lastSeconds = setting("play-seconds", 180);

/** @param {number} seconds */
export const lengthText = (seconds) => (seconds ? clockText(seconds) : "Untimed");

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
 * The current game on a new board of its shape, which is not a dull one.
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function rollGame(signal) {
  const { written } = reading.value;
  const [width, holes] = [written[0].length, currentChoice.value?.holes ?? []];
  const shape = written.map((tiles, row) =>
    tiles.map((_, column) => (holes.includes(row * width + column) ? HOLE : BLANK)),
  );
  const { bonus: _, ...rules } = game.value;
  const order = {
    game: { ...rules, board: writeTiles(shape) },
    size: `${written.length}x${width}`,
    keep_holes: holes.length > 0,
    lively: true,
  };
  return { ...rules, board: await python.making.generate(order, { signal }) };
}

/**
 * @param {number} seconds
 * @param {AbortSignal} signal
 */
export async function newGame(seconds, signal) {
  go(challengeAt(await rollGame(signal), seconds));
}
