// The one owner of the game on screen: its board, bonuses, rules, word list and language, and the
// view of it. The address bar holds all of it, so Back, a reload and a second tab lose nothing.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { config, hasValues } from "../platform/config.js";
import { SCOPE } from "../platform/releases.js";
import { t } from "../platform/text.js";
import { isCorrection, isEmpty } from "../ui/notation.js";
import { closeSheet, sheet } from "../ui/sheet.jsx";
import { dismissUndo, toastWithUndo } from "../ui/toast.jsx";
import { Trail } from "./history.js";
import { exampleOf, suited } from "./letters.js";
import { readLink, withLink, writeLink } from "./link.js";
import { chosenGame, chosenOptions, prefersHints } from "./settings.js";

/** @typedef {import("./link.js").Place} Place */
/**
 * @typedef {object} Step
 * @property {string} [run] Names a series, such as typing, that Back undoes whole. See `endRun`.
 * @property {string} [choosing] The id of the game that this step chooses.
 * @property {string} [loss] What to say, with an Undo. By default, that a board was replaced.
 */

export const SOLVER_VIEWS = ["solve", "hints", "strands"];

/** The home page of this address's language, such as `de/`. */
const top = SCOPE + (location.href.slice(SCOPE.length).match(/^[a-z]{2,3}\//) ?? "");
/** The game whose own address this is, such as `word-hunt/`. */
const page = config.pages.find(({ folder }) => location.href.startsWith(top + folder));
const pagesGame = config.games.find(({ id }) => id === page?.games[0]);
const defaults = { ...config.defaults, rules: pagesGame?.rules ?? config.defaults.rules };

const trail = new Trail(window);
const place = signal(/** @type {Place} */ ({ game: config.example.game, view: "", keys: {} }));
const atHome = signal(false);
/** The current board and its bonuses as Python writes them, once it has. */
let shortForm = /** @type {{board: string, bonus: string} | null} */ (null);

/** The board and how it is played, by the keys of a link. The same object until one changes. */
export const game = computed(() => place.value.game);
/** Bonuses that the rules do not score. They wait for rules that do. */
export const unusedBonus = computed(() => place.value.unusedBonus ?? "");
export const view = computed(() => place.value.view);
/** The link's keys that belong to the view. */
export const viewKeys = computed(() => place.value.keys);
export const tab = computed(() => place.value.tab);
/** Whether the address names nothing. */
export const isHome = computed(() => atHome.value);
export const isExample = computed(
  () => atHome.value && game.value.board === exampleOf(game.value.dict).board,
);
/** Those of the example's words that are known before Python is up. */
export const examplePaths = computed(() =>
  isExample.value && game.value.board === config.example.game.board ? config.example.paths : {},
);
/** Whether the board has letters that the visitor brought. */
export const isOwnBoard = computed(() => !isExample.value && !isEmpty(game.value.board));

/**
 * Goes somewhere, in a step that Back undoes. Another view starts with no keys of its own.
 * @param {Partial<Place>} changes A `game` here is a whole one. `adjust` changes a part.
 * @param {Step} [step]
 */
export function go(changes, { run, loss, choosing } = {}) {
  const [before, next] = [here(), changed(changes)];
  const boards = [before.game.board, game.peek().board];
  const isInSolver = [before, next].every((each) => SOLVER_VIEWS.includes(each.view));
  const isReplaced = isOwnBoard.peek() && isInSolver && !run && !boards.includes(next.game.board);
  const message = loss ?? (isReplaced ? t("Board replaced") : "");
  const [choice, options] = [chosenGame.value, chosenOptions.value];
  dismissUndo();
  batch(() => {
    if (choosing) chosenGame.set(choosing);
    arrive(next);
    atHome.value = false;
    trail.add(addressOf(), run);
  });
  if (!message) return;
  toastWithUndo(message, () => {
    chosenGame.set(choice);
    chosenOptions.set(options);
    go(before, { loss: "" });
  });
}

/**
 * As `go`, but with no step for Back.
 * @param {Partial<Place>} changes
 */
export function replace(changes) {
  arrive(changed(changes));
  trail.replace(atHome.peek() ? location.href : addressOf());
}

/**
 * Changes some of the game's keys, and keeps all the others. An empty value removes its key.
 * @param {Partial<Game>} changes
 * @param {Step & Partial<Pick<Place, "view" | "keys">>} [step]
 */
export function adjust(changes, { run, loss, choosing, ...to } = {}) {
  // The board's text may hold a grid of bonuses, which other rules would refuse.
  const current = changes.rules ? here().game : game.peek();
  const asked = { ...current, bonus: current.bonus || unusedBonus.peek(), ...changes };
  const next = { ...suited(asked, current), ...(changes.accents && { accents: changes.accents }) };
  const isScored = hasValues(next.rules);
  const [bonus, unused] = isScored ? [next.bonus, ""] : ["", next.bonus];
  // A clue and a count belong to one puzzle.
  const isReplaced = isOwnBoard.peek() && !isCorrection(here().game.board, next.board);
  if (view.peek() === "strands" && "board" in changes && isReplaced) to.keys = {};
  go({ ...to, game: { ...next, bonus }, unusedBonus: unused }, { run, loss, choosing });
}

/**
 * As `adjust`, for the word list and the other options that go with a person more than with a
 * board. The home address keeps them too.
 * @param {Partial<Game>} changes
 * @param {Step} [step]
 */
export function chooseOptions(changes, step) {
  adjust(changes, step);
  chosenOptions.set({ ...chosenOptions.value, ...changes });
}

export const endRun = () => trail.endRun();

/**
 * The whole link to here, or to somewhere near. It names no language, so a friend gets their own.
 * @param {Partial<Place>} [changes]
 */
export const linkTo = (changes) => addressOf(changes).replace(top, SCOPE);

/** @param {Partial<Place>} [changes] */
function addressOf(changes = {}) {
  const to = changed({ game: here().game, ...changes });
  // A chat shows the linked page's title, so a link to another game goes by the home page.
  const isElsewhere = pagesGame && to.game.rules !== pagesGame.rules;
  return withLink(isElsewhere ? top + location.search : location.href, to);
}

/** @param {{board: string, bonus: string}} written The current board, as Python writes it. */
export function shorten(written) {
  shortForm = written;
  if (!atHome.peek()) trail.replace(addressOf());
}

/** @param {Game} game */
const opensOnHints = ({ rules }) =>
  config.games.some((each) => each.rules === rules && each.view === "hints");

/** Where the solver opens from here. A game that opens on Hints returns there, and spoils nothing. */
export const solverView = computed(() => {
  const isAside = ["strands", "tree", "sheet", "lab"].includes(view.value);
  return view.value === "hints" || (isAside && opensOnHints(game.value)) ? "hints" : "solve";
});

const here = () => ({ ...place.peek(), game: tidied({ ...game.peek(), ...shortForm }) });

/** @param {Game} keys */
function tidied(keys) {
  const given = Object.entries(keys).filter(([key, value]) => value || key === "board");
  return /** @type {Game} */ (Object.fromEntries(given));
}

/**
 * @param {Partial<Place>} changes
 * @returns {Place}
 */
function changed(changes) {
  const { board, rules } = changes.game ?? game.peek();
  const keepsView = (changes.view ?? view.peek()) === view.peek();
  const keepsUnused = [game.peek().board, shortForm?.board].includes(board) && !hasValues(rules);
  return {
    ...place.peek(),
    ...(!keepsView && { keys: {}, tab: undefined }),
    ...(!keepsUnused && { unusedBonus: "" }),
    ...changes,
  };
}

/** @param {Place} next */
function arrive(next) {
  const [before, after] = [game.peek(), tidied(next.game)];
  trail.tab = next.tab;
  batch(() => {
    if (after.board !== before.board || after.bonus !== before.bonus) shortForm = null;
    // Squaredle opens on Hints unasked, so that does not count as choosing Hints for every game.
    if (next.view === "hints" && !opensOnHints(after)) prefersHints.set(true);
    place.value = {
      ...next,
      game: writeLink({ game: after }) === writeLink({ game: before }) ? before : after,
      view: next.view === "solve" && prefersHints.value ? "hints" : next.view,
    };
  });
}

/** The example, or for someone who has chosen a game, a size or a list, their own empty board. */
function home() {
  const chosen = config.games.find(({ id }) => id === chosenGame.value) ?? config.games[0];
  const { board, rules, dict } = chosen;
  const options = Object.entries(chosenOptions.value).filter(([, value]) => value);
  const own = { board, rules, dict, ...Object.fromEntries(options) };
  const example = exampleOf(own.dict);
  const isAsExample =
    own.board === config.games[0].board && own.rules === example.rules && own.dict === example.dict;
  const view = own.rules === chosen.rules ? chosen.view : "solve";
  return { game: suited(isAsExample ? { ...own, ...example } : own), view, keys: {} };
}

if (pagesGame && !page?.games.includes(chosenGame.value) && !readLink(location, defaults)) {
  chosenGame.set(pagesGame.id);
  chosenOptions.set({ ...chosenOptions.value, rules: "", board: "" });
}
// Choosing a game changes the next visit's home, and not the one that Back returns to.
const homeAtFirst = home();

function followAddress() {
  const hasMoved = trail.arrive();
  closeSheet();
  if (!hasMoved) return;
  const linked = readLink(location, defaults);
  dismissUndo();
  batch(() => {
    atHome.value = !linked;
    replace({ unusedBonus: "", ...(linked ?? homeAtFirst), tab: trail.tab });
  });
}

// Not "hashchange", which comes later: an answer could meanwhile write the old address back.
addEventListener("popstate", followAddress);
followAddress();
computed(() => sheet.value !== null).subscribe((isOpen) => trail.showSheet(isOpen));
// Hints may be chosen in another tab.
effect(() => {
  if (prefersHints.value) untracked(() => view.value === "solve" && replace({}));
});
