// Links are a public format: what a key means must never change.

// `dict` follows the keys whose values are free text, so that a link ends in a letter or digit.
const GAME_KEYS = /** @type {const} */ ([
  "board",
  "bonus",
  "values",
  "list",
  "rules",
  "neighbours",
  "min-length",
  "max-length",
  "q",
  "accents",
  "language",
  "proper-nouns",
  "family-safe",
  "dict",
]);
const LINK_KEYS = [...GAME_KEYS, "unused-bonus", "play", "view"];
const TRACKING_KEY = /^utm_|clid$/;

/**
 * @typedef {object} Place All that a link says.
 * @property {Game} game
 * @property {string} [unusedBonus] Bonuses that the rules do not score, and would refuse as `bonus`.
 * @property {string} view "solve", "play", or the link's `view`.
 * @property {Record<string, string>} keys The view's own keys, such as `play`.
 * @property {string} [tab] A tab of the solver that no link names, but Back returns to.
 */

/**
 * @param {{hash: string, search: string}} url
 * @param {Config["defaults"]} defaults
 * @returns {Place | null} Null for the home address, which has none of our keys.
 */
export function readLink(url, defaults) {
  const fragment = new URLSearchParams(url.hash.slice(1));
  const pairs = fragment.has("board") ? fragment : new URLSearchParams(`${url.search}&${fragment}`);
  if (!LINK_KEYS.some((key) => pairs.has(key))) return null;
  /** @type {Game} */
  const game = { board: "", ...defaults };
  for (const key of GAME_KEYS) {
    const value = pairs.get(key);
    if (value) game[key] = value;
  }
  const view = pairs.has("play") ? "play" : pairs.get("view") || "solve";
  const isOwn = (/** @type {string} */ key) =>
    key === "play" || !(LINK_KEYS.includes(key) || TRACKING_KEY.test(key));
  const own = view === "solve" ? [] : [...pairs].filter(([key]) => isOwn(key));
  const unusedBonus = pairs.get("unused-bonus");
  return { game, ...(unusedBonus && { unusedBonus }), view, keys: Object.fromEntries(own) };
}

/**
 * The place of a link to this site, or to any copy of it, in a pasted message.
 * @param {string} text
 * @param {Config["defaults"]} defaults
 */
export function findLink(text, defaults) {
  const [, keys] = text.match(/[#?]((?:\S*&)?(?:board|view)=\S*)/) ?? [];
  return keys ? readLink({ hash: `#${keys.replace("#", "&")}`, search: "" }, defaults) : null;
}

/**
 * The fragment, with its "#".
 * @param {{game: Game} & Partial<Place>} place
 */
export function writeLink({ game, unusedBonus, view = "solve", keys: { play = "", ...own } = {} }) {
  const given = GAME_KEYS.filter((key) => key === "board" || game[key]);
  const pairs = [...given.map((key) => [key, game[key] ?? ""]), ...Object.entries(own)];
  if (unusedBonus) pairs.splice(1, 0, ["unused-bonus", unusedBonus]);
  if (view !== "solve") pairs.push(view === "play" ? ["play", play] : ["view", view]);
  return `#${`${new URLSearchParams(pairs)}`.replace(/%(2F|28|29|3A|2C)/g, decodeURIComponent)}`;
}

/**
 * `address` with the link of `place` in place of any that it has.
 * @param {string} address
 * @param {Place} place
 */
export function withLink(address, place) {
  const url = new URL(address);
  for (const key of [...LINK_KEYS, ...Object.keys(place.keys)]) url.searchParams.delete(key);
  url.hash = writeLink(place);
  return url.href;
}
