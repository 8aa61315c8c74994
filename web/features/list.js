// Every feature that is loaded when first used: its folder's name, and where the page offers it.
// docs/site.md says what a folder's index.jsx exports for each place.

/**
 * @typedef {object} Listing
 * @property {string} name
 * @property {string} [title]
 * @property {string} [view] The link's `view` that shows it: as a screen, or else as a tab.
 * @property {boolean} [tab]
 * @property {string} [under] The tab that leaving its screen goes to, where Words would spoil it.
 * @property {("menu" | "home" | "words" | "foot")[]} [places]
 * @property {() => boolean} [isWanted] Whether it has anything to show in its places.
 */

/** @type {Listing[]} */
export const FEATURES = [
  { name: "hints", title: "Hints", view: "hints", tab: true },
  { name: "play", title: "Play", tab: true },
  { name: "play/challenge", title: "Challenge", view: "play", under: "play" },
  { name: "play/daily", title: "Today's board", view: "daily", under: "play" },
  { name: "play/table", title: "Score the table", view: "table", under: "play" },
  { name: "play/recent", places: ["home"], isWanted: hasRecords },
  { name: "run", title: "Run", view: "run", places: ["words"] },
  { name: "random", title: "Random board", places: ["menu"] },
  { name: "examples", title: "Examples", places: ["menu"] },
  { name: "files", title: "Open a board file", places: ["menu"] },
  { name: "lists", title: "Your word lists", places: ["menu"] },
  { name: "export", title: "Copy or save words", places: ["menu"] },
  { name: "worksheet", title: "Worksheet", view: "sheet", places: ["menu"] },
  { name: "improve", title: "Improve this board", places: ["menu"] },
  { name: "tree", title: "See the tree work", view: "tree", places: ["menu"] },
  { name: "lab", title: "Lab: running time", view: "lab", places: ["menu"] },
  { name: "offline", places: ["foot"] },
  { name: "meanings" },
  { name: "picture" },
  { name: "setup" },
  { name: "share" },
];

/** @param {NonNullable<Listing["places"]>[number]} place */
export const featuresIn = (place) =>
  FEATURES.filter(({ places, isWanted }) => places?.includes(place) && (isWanted?.() ?? true));

function hasRecords() {
  try {
    return Object.keys(localStorage).some((key) => /^boggle:(record:|game#|table#)/.test(key));
  } catch {
    return false; // storage is blocked
  }
}
