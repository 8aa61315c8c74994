// Sends each new game to Python, and holds what comes back.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { python, wasAborted } from "../engine/client.js";
import { config, hasValues } from "../platform/config.js";
import { ownLists } from "../platform/word-lists.js";
import { emptied, isEmpty, readTiles, resized, writeTiles } from "../ui/notation.js";
import { amendedGame } from "./amendments.js";
import { game, shorten, unusedBonus } from "./game.js";
import { keepAnswer, keptAnswer } from "./kept-results.js";
import { loneQ } from "./rules.js";

const SECONDS_BEFORE_ASKING = 10;
// Longer than the pause between two letters, so that half-typed boards are not kept.
const KEEP_AFTER_MILLISECONDS = 400;

let lastRead = /** @type {Reading | undefined} */ (undefined);
/** The last board that could be read, which is not the current one while there is a problem. */
export const reading = signal(sketch(resized([], config.games[0].height, config.games[0].width)));
/** Only ever the current game's. */
export const result = signal(/** @type {Result | null} */ (null));
export const problem = signal(/** @type {Error | null} */ (null));
/** How much of the board has been searched, from 0 to 1, or null if no search is under way. */
export const searched = signal(/** @type {number | null} */ (null));
/** The result's words, from A to Z. */
export const entries = computed(() => (result.value ? entriesOf(result.value) : []));

let work = new AbortController();
let seconds = SECONDS_BEFORE_ASKING;
/** The text that `reading` came from. */
let readText = "";

/** False while the board's text waits for Python, or cannot be read. */
export const isRead = () => readText === game.peek().board;
/** The board's bonuses, whether the rules score them or not. */
export const enteredBonus = computed(() => reading.value.bonus || unusedBonus.value);

/** The game with its board in short form, by which records know it. Null until that is known. */
export const shortGame = computed(() => {
  const { line, bonus } = reading.value;
  const isKnown = result.value || readTiles(game.value.board);
  if (!isKnown || isEmpty(game.value.board)) return null;
  return /** @type {Game} */ ({ ...game.value, board: line, ...(bonus && { bonus }) });
});

/** @param {Reading} read The current board's. */
function show(read) {
  readText = game.peek().board;
  reading.value = lastRead = read;
}

/** The start of any request about the result: a paused search then gives the same words. */
export const asked = () => ({ game: amendedGame.peek(), seconds });

export function searchFurther() {
  seconds += SECONDS_BEFORE_ASKING;
  solve();
}

/** Solves the current game, or tries again after a problem. */
export async function solve() {
  work.abort();
  work = new AbortController();
  const { signal } = work;
  const request = asked();
  problem.value = null;
  searched.value = isEmpty(request.game.board) ? null : 0;
  if (searched.peek() === null) return;
  try {
    const onProgress = (/** @type {{fraction: number}} */ { fraction }) => {
      searched.value = fraction;
    };
    // Both are asked at once, so that Python searches while the page draws the board.
    const read = python.boards.read(request, { signal });
    const solved = python.words.solve(request, { signal, onProgress });
    solved.catch(() => {}); // if the board cannot be read, that is the error to show
    show(await read);
    shorten({ board: reading.peek().typed, bonus: reading.peek().bonus });
    const answer = await solved;
    // A kept answer is the same, and stays so that the list is not drawn again.
    settle(result.peek()?.complete ? result.peek() : answer, null);
  } catch (error) {
    if (!wasAborted(error)) settle(null, /** @type {Error} */ (error));
    return;
  }
  setTimeout(() => {
    const answer = result.peek();
    if (answer && !signal.aborted && request.game === game.peek())
      keepAnswer(request.game, reading.peek(), answer);
  }, KEEP_AFTER_MILLISECONDS);
}

/**
 * @param {Result | null} answer
 * @param {Error | null} error
 */
function settle(answer, error) {
  batch(() => {
    result.value = answer;
    problem.value = error;
    searched.value = null;
  });
}

/**
 * @param {string[][]} written
 * @returns {Reading}
 */
function sketch(written) {
  const played = written.map((row) => row.map((tile) => (tile === "q" ? loneQ.peek() : tile)));
  const [line, { bonus = "", rules }] = [writeTiles(written), game.peek()];
  // The last values stay until Python gives them again, or they would blink at every key.
  const { values = {}, usual_values = {} } = (hasValues(rules) && lastRead) || {};
  return {
    written,
    played,
    line,
    typed: line,
    bonus,
    notes: [],
    values,
    usual_values,
    languages: [],
  };
}

/**
 * @param {Result} found
 * @returns {Entry[]}
 */
function entriesOf({ words, points, spellings, rare, offensive }) {
  const [spelled, masked] = [new Map(Object.entries(spellings)), new Set(offensive)];
  return words.map((word, at) => ({
    word,
    spelling: spelled.get(word) ?? word,
    points: points[at],
    rare: Boolean(rare?.[at]),
    offensive: masked.has(word),
  }));
}

effect(() => {
  const { board } = amendedGame.value;
  untracked(() => {
    const kept = amendedGame.value === game.value ? keptAnswer(game.value) : undefined;
    const rows = board.trim() ? readTiles(board) : emptied(reading.value.written);
    if (kept) show(kept.reading);
    else if (rows && rows.length * rows[0].length <= config.limits.tiles) show(sketch(rows));
    result.value = kept?.result ?? null;
    seconds = SECONDS_BEFORE_ASKING;
    solve();
  });
});

// The list that a link asks for may arrive later, from this tab or another.
ownLists.subscribe(() => problem.peek() && solve());
