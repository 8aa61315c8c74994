// The way back from the home page to the latest board with found words.

import { foundIn, lineOf } from "../../app/found.js";
import { game, go } from "../../app/game.js";
import { records } from "../../platform/saved.js";
import { tn } from "../../platform/text.js";

export default function Resume() {
  const latest = records.list("hints").find(({ id }) => foundIn(id).length);
  if (!latest) return null;
  const played = latest.get("game", { ...game.value, board: lineOf(latest.id), bonus: "" });
  return (
    <button type="button" class="offer" onClick={() => go({ game: played, view: "hints" })}>
      {tn(
        "Back to your board, with {count} word found",
        "Back to your board, with {count} words found",
        foundIn(latest.id).length,
      )}
    </button>
  );
}
