// The latest answers, so that a link seen before shows its words without waiting for Python.

import { config } from "../platform/config.js";
import { locale } from "../platform/text.js";
import { writeLink } from "./link.js";
import { setting } from "./settings.js";

// Characters in all. Storage is small, and the visitor's games come first.
const ROOM = 150_000;

/** @typedef {{link: string, reading: Reading, result: Result}} Kept */

// A result's notes are in the page's language.
const release = config.release + locale;
const shelf = setting("results", { release: "", kept: /** @type {Kept[]} */ ([]) });
const ofThisRelease = () => (shelf.value.release === release ? shelf.value.kept : []);

/**
 * @param {Game} game
 * @returns {Omit<Kept, "link"> | undefined}
 */
export function keptAnswer(game) {
  const link = writeLink({ game });
  if (link === writeLink(config.example)) return config.example;
  return ofThisRelease().find((each) => each.link === link);
}

/**
 * @param {Game} game
 * @param {Reading} reading
 * @param {Result} result
 */
export function keepAnswer(game, reading, result) {
  // A user's own list may be gone by the next visit, and the link must then ask for it.
  if (!result.complete || !config.lists.some(({ id }) => id === game.dict)) return;
  const link = writeLink({ game: { ...game, board: reading.typed, bonus: reading.bonus } });
  const latest = { link, reading: { ...reading, notes: [] }, result };
  if (JSON.stringify(latest).length > ROOM / 2) return;
  let size = 0;
  const kept = [latest, ...ofThisRelease().filter((each) => each.link !== link)].filter((each) => {
    size += JSON.stringify(each).length;
    return size <= ROOM;
  });
  shelf.set({ release, kept });
}
