// Where the visitor is: the game and the view, kept in step with the address bar.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { FEATURES } from "../features/list.js";
import { config } from "../platform/config.js";
import { readLink, withLink, writeLink } from "./link.js";
import { chosenGame, chosenWords, prefersHints } from "./settings.js";
import { Trail } from "./trail.js";

/** @typedef {import("./link.js").Place} Place */

const trail = new Trail(window);
const place = signal(/** @type {Place} */ ({ game: config.example.game, view: "", keys: {} }));
/** The current board as Python writes it, which is how links give it. */
let shortForm = {};

/** The board and how it is played, by the keys of a link. The same object until one changes. */
export const game = computed(() => place.value.game);
export const view = computed(() => place.value.view);
/** The link's keys that belong to the view. */
export const viewKeys = computed(() => place.value.keys);
export const tab = computed(() => place.value.tab);
/** Whether the address names nothing. */
export const isHome = signal(false);
export const isExample = computed(
  () => isHome.value && game.value.board === config.example.game.board,
);

/**
 * Goes somewhere, in a step that Back undoes. Another view starts with no keys of its own.
 * @param {Partial<Place>} changes
 * @param {string} [run] Changes in a row that name the same run are one step, until `endRun`.
 */
export function go(changes, run) {
  batch(() => {
    arrive(changed(changes));
    isHome.value = false;
    trail.add(linkTo(), run);
  });
}

/**
 * As `go`, but with no step for Back.
 * @param {Partial<Place>} changes
 */
export function replace(changes) {
  arrive(changed(changes));
  trail.replace(isHome.peek() ? location.href : linkTo());
}

/**
 * Changes some of the game's keys. An empty value removes its key.
 * @param {Partial<Game>} changes
 * @param {string} [run]
 */
export function adjust(changes, run) {
  go({ game: { ...game.peek(), ...changes } }, run);
}

/**
 * Goes to another board, under the same rules.
 * @param {string} board
 * @param {string} [bonus]
 */
export const openBoard = (board, bonus = "") => adjust({ board, bonus });

export const endRun = () => trail.endRun();

/**
 * The whole link to here, or to somewhere near.
 * @param {Partial<Place>} [changes]
 */
export function linkTo(changes = {}) {
  return withLink(location.href, changed({ game: { ...game.peek(), ...shortForm }, ...changes }));
}

/** @param {{board: string, bonus: string}} written The current board, as Python writes it. */
export function shorten(written) {
  shortForm = written;
  if (!isHome.peek()) trail.replace(linkTo());
}

/**
 * @param {Partial<Place>} changes
 * @returns {Place}
 */
function changed(changes) {
  const here = place.peek();
  const staysInView = (changes.view ?? here.view) === here.view;
  return { ...here, ...(!staysInView && { keys: {}, tab: undefined }), ...changes };
}

/** @param {Place} next */
function arrive(next) {
  const before = game.peek();
  const given = Object.entries(next.game).filter(([key, value]) => value || key === "board");
  const after = /** @type {Game} */ (Object.fromEntries(given));
  if (after.board !== before.board || after.bonus !== before.bonus) shortForm = {};
  if (next.view === "hints") prefersHints.set(true);
  const wanted = next.view === "solve" && prefersHints.value ? "hints" : next.view;
  place.value = {
    game: writeLink({ game: after }) === writeLink({ game: before }) ? before : after,
    view: FEATURES.some((feature) => feature.view === wanted) ? wanted : "solve",
    keys: next.keys,
    tab: next.tab,
  };
  trail.state = next.tab ?? null;
}

/** The example, or for someone who has chosen a game or a list, their own empty board. */
function home() {
  const chosen = config.games.find(({ id }) => id === chosenGame.value) ?? config.games[0];
  const own = { board: chosen.board, rules: chosen.rules, dict: chosen.dict, ...chosenWords.value };
  const { game: example } = config.example;
  const isAsExample = chosen === config.games[0] && own.dict === example.dict;
  return { game: isAsExample ? { ...own, ...example } : own, view: "solve", keys: {} };
}

// Choosing a game changes the next visit's home, and not the one that Back returns to.
const homeAtFirst = home();

function followAddress() {
  const linked = readLink(location, config.defaults);
  trail.endRun();
  batch(() => {
    isHome.value = !linked;
    replace({ ...(linked ?? homeAtFirst), tab: history.state ?? undefined });
  });
}

// Not "hashchange", which comes later: an answer could meanwhile write the old address back.
addEventListener("popstate", followAddress);
followAddress();
// Hints may be chosen in another tab.
effect(() => {
  if (prefersHints.value) untracked(() => view.value === "solve" && replace({}));
});
