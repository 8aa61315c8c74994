// The way back from the home page to the latest board with found words.

import { foundIn, lineOf } from "../../app/found.js";
import { game, go } from "../../app/game.js";
import { records } from "../../platform/saved.js";
import { plural } from "../../ui/text.js";

export default function Resume() {
  const latest = records.list("hints").find(({ id }) => foundIn(id).length);
  if (!latest) return null;
  const played = latest.get("game", { ...game.value, board: lineOf(latest.id), bonus: "" });
  return (
    <button type="button" class="offer" onClick={() => go({ game: played, view: "hints" })}>
      Back to your board, with {plural(foundIn(latest.id).length, "word")} found
    </button>
  );
}
