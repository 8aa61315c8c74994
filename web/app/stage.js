// What is drawn on the board and around it, for whichever feature has something to show there.

import { signal } from "@preact/signals";
import { python } from "../engine/client.js";
import { follow } from "./follow.js";
import { examplePaths, game, view } from "./game.js";
import { showsOffensive } from "./settings.js";
import { asked } from "./solution.js";

/** @typedef {Pick<import("../ui/grid.jsx").GridProps, "mark" | "badge" | "path" | "word" | "onTap">} Decoration */

/** Drawn on the solver's grid. Whoever sets it takes it away again. */
export const decoration = signal(/** @type {Decoration} */ ({}));
/** The tiles, by `tileName`, that a picture left in doubt. Every view of the board marks them. */
export const doubted = signal(/** @type {string[]} */ ([]));
/** A picture's review, for every screen that can take a picture to draw near its board. */
export const underBoard = signal(/** @type {import("preact").ComponentChildren} */ (null));

/** The word whose card is open. With a `path`, that one is drawn and not the word's best. */
export const picked = signal(/** @type {(Entry & {path?: Position[]}) | null} */ (null));
/** The picked word's path, and how its points add up, once Python has said. */
export const traced = signal(/** @type {{path: Position[], sum: string} | null} */ (null));

/** @param {Entry} entry */
export const isMasked = (entry) => Boolean(entry.offensive) && !showsOffensive.value;

/** @param {Entry} entry */
export function shownAs(entry) {
  const spelling = entry.spelling ?? entry.word;
  return isMasked(entry) ? spelling.replace(/(?!^)./gu, "•") : spelling;
}

export function unpick() {
  picked.value = null;
}

for (const changing of [game, view]) changing.subscribe(unpick);

follow(traced, (signal) => {
  const entry = picked.value;
  if (!entry || isMasked(entry)) return null;
  const known = entry.path ?? examplePaths.peek()[entry.word];
  if (known) traced.value = { path: known, sum: "" };
  const request = { ...asked(), word: entry.word, path: entry.path ?? null };
  return python.words.trace(request, { signal });
});
