// Links are a public format: what a key means must never change.

// `dict` follows the keys whose values are free text, so that a link ends in a letter or digit.
const GAME_KEYS = [
  "board",
  "list",
  "rules",
  "neighbours",
  "min-length",
  "max-length",
  "q",
  "accents",
  "proper-nouns",
  "dict",
];
export const LINK_KEYS = [...GAME_KEYS, "play", "view"];
export const DEFAULT_PLAY_SECONDS = "180";

/** @typedef {Pick<State, "game" | "view" | "play">} Place */

/**
 * @param {URL | Location} url
 * @param {Config["defaults"]} defaults
 * @returns {Place | null} Null if the address has none of our keys.
 */
export function readLink(url, defaults) {
  const fragment = new URLSearchParams(url.hash.slice(1));
  const keys = fragment.has("board") ? fragment : new URLSearchParams(`${url.search}&${fragment}`);
  if (!LINK_KEYS.some((key) => keys.has(key))) return null;
  /** @type {Game} */
  const game = { board: "", ...defaults };
  for (const key of GAME_KEYS) {
    const value = keys.get(key);
    if (value) game[key] = value;
  }
  const asked = keys.get("view") ?? "";
  const view = keys.has("play") ? "play" : ["table", "lab"].includes(asked) ? asked : "solve";
  return { game, view, play: keys.get("play") || DEFAULT_PLAY_SECONDS };
}

/**
 * The fragment, with its "#".
 * @param {Place} place
 */
export function writeLink({ game, view, play }) {
  const pairs = GAME_KEYS.filter((key) => key === "board" || game[key]).map((key) => [
    key,
    game[key],
  ]);
  if (view !== "solve") pairs.push(view === "play" ? ["play", play] : ["view", view]);
  const encoded = `${new URLSearchParams(pairs)}`;
  return `#${encoded.replace(/%2F|%28|%29/g, decodeURIComponent)}`;
}
