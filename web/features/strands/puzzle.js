// What a player has told the page about a Strands puzzle. It outlasts a corrected tile.

import { replace, viewKeys } from "../../app/game.js";
import { records } from "../../platform/saved.js";
import { isCorrection } from "../../ui/notation.js";

/** @param {string} board */
export function puzzleOn(board) {
  const isThis = (/** @type {{id: string}} */ { id }) => isCorrection(id.split("#")[1], board);
  const saved = records.list("strands").find(isThis) ?? records.get(`strands#${board}`);
  /** @param {import("../../platform/records.js").Fields} fields */
  const change = (fields) => records.change(saved.id, { kind: "strands", board, ...fields });
  const paths = saved.names("found").map((word) => [word, saved.get(`found:${word}`, [])]);
  return {
    id: saved.id,
    change,
    /** As Python takes it. The link's count and clue come before those that are stored. */
    known: {
      board,
      count: viewKeys.value.count ?? saved.get("count", ""),
      clue: viewKeys.value.clue ?? saved.get("clue", ""),
      found: /** @type {Record<string, Position[]>} */ (Object.fromEntries(paths)),
      ruled_out: saved.names("not").filter((word) => !saved.get(`found:${word}`, null)),
    },
    /** The last hint given, and the word that it was about. */
    hint: saved.get("hint", { word: "", step: "" }),
    /**
     * @param {"count" | "clue"} key
     * @param {string} text
     */
    tell(key, text) {
      change({ [key]: text });
      replace({ keys: { ...viewKeys.value, [key]: text } });
    },
  };
}

/** @typedef {ReturnType<typeof puzzleOn>} Puzzle */
