import { python } from "../engine/client.js";
import { BLANK, HOLE, writeTiles } from "../ui/notation.js";
import { currentChoice } from "./choices.js";
import { game } from "./game.js";
import { forNewBoards, withUmlautsDecided } from "./letters.js";
import { reading } from "./solution.js";

/**
 * The current game on a new board of its shape.
 * @param {AbortSignal} signal
 * @param {Partial<Parameters<typeof python.making.generate>[0]>} [wishes] By default, no dull board.
 * @param {import("./task.js").OnProgress} [onProgress]
 * @returns {Promise<Game>}
 */
export async function rollGame(signal, wishes = { lively: true }, onProgress) {
  const { written } = reading.value;
  const [width, holes] = [written[0].length, currentChoice.value?.holes ?? []];
  const shape = written.map((tiles, row) =>
    tiles.map((_, column) => (holes.includes(row * width + column) ? HOLE : BLANK)),
  );
  // With no `accents`, as in an old German link, a seed must give its old board: no umlauts.
  const isOldSeed = wishes.seed && !game.value.accents;
  const { bonus: _, ...rules } = isOldSeed ? game.value : forNewBoards(game.value);
  const order = {
    game: { ...rules, board: writeTiles(shape) },
    size: `${written.length}x${width}`,
    keep_holes: holes.length > 0,
    ...wishes,
  };
  const board = await python.making.generate(order, { signal, onProgress });
  return withUmlautsDecided({ ...rules, board });
}
