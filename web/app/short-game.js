import { computed } from "@preact/signals";
import { isEmpty, readTiles } from "./notation.js";
import { game } from "./place.js";
import { reading, result } from "./solution.js";

/** The game with its board in short form, by which records know it. Null until that is known. */
export const shortGame = computed(() => {
  const { line, bonus } = reading.value;
  const isRead = result.value || readTiles(game.value.board);
  if (!isRead || isEmpty(game.value.board)) return null;
  return /** @type {Game} */ ({ ...game.value, board: line, ...(bonus && { bonus }) });
});
