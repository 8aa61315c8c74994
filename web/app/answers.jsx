// Whether a board's answers may be shown, and whether they have been. All of it is stored, so it
// holds in every tab and after a reload.

import { computed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { records } from "../platform/saved.js";
import { t } from "../platform/text.js";
import { isUnfinished } from "./clock.js";
import { solverView, view } from "./game.js";
import { prefersHints, setting } from "./settings.js";
import { reading, result } from "./solution.js";

// So many, because every letter typed while the words are showing makes another board.
const BOARDS_REMEMBERED = 2000;

/** The fingerprints of the boards whose answers were shown, the latest last. */
const seen = setting("answers-seen", /** @type {string[]} */ ([]));
/** The screen on which a player who chose Hints has asked for answers, until they go back to Hints. */
const askedIn = setting("answers-asked-in", "");
view.subscribe((name) => name === "hints" && askedIn.value && askedIn.set(""));

/** @param {string} board */
function fingerprint(board) {
  let hash = 0;
  for (let at = 0; at < board.length; at++) hash = Math.imul(hash, 65599) + board.charCodeAt(at);
  return (hash >>> 0).toString(36);
}

const unfinished = computed(() => records.list("game").filter(isUnfinished));

/** @param {string[]} boards */
const challengesOn = (boards) =>
  unfinished.value.filter(
    (it) => isUnfinished(it) && boards.includes(it.get("game", { board: "" }).board),
  );

const wantsHints = () => prefersHints.value || solverView.value === "hints";

/**
 * Why the answers of these boards must be asked for, or "" if they may be shown.
 * @param {string[]} [boards] In short form.
 */
export function reasonToAsk(boards = [reading.value.line]) {
  if (challengesOn(boards).some((each) => !each.get("askedForAnswers", false)))
    return t("You have a game going on this board, and this shows the answers.");
  if (wantsHints() && askedIn.value !== view.value)
    return t("You chose Hints, and this shows the answers.");
  return "";
}

/** @param {string} board */
export const wereSeen = (board) => seen.value.includes(fingerprint(board));

/**
 * Call whenever answers are shown, printed or exported.
 * @param {string[]} boards
 */
export function markSeen(boards) {
  const fresh = boards.filter((board) => !wereSeen(board)).map(fingerprint);
  if (fresh.length) seen.set([...seen.value, ...fresh].slice(-BOARDS_REMEMBERED));
  for (const challenge of challengesOn(boards))
    if (!challenge.get("sawAnswers", false)) records.change(challenge.id, { sawAnswers: true });
}

/**
 * Draws answers only if they may be shown, and remembers that they were.
 * @param {{boards?: string[], children: import("preact").ComponentChildren}} props
 */
export function Answers({ boards, children }) {
  const lines = boards ?? [reading.value.line];
  const reason = reasonToAsk(lines);
  const areShown = !reason && Boolean(boards ?? result.value);
  useLayoutEffect(() => void (areShown && markSeen(lines)), [areShown, `${lines}`]);
  if (!reason) return <>{children}</>;
  function ask() {
    for (const { id } of challengesOn(lines)) records.change(id, { askedForAnswers: true });
    if (wantsHints()) askedIn.set(view.value);
  }
  return (
    <div class="spoiler centred">
      <p class="muted">{reason}</p>
      <button type="button" onClick={ask}>
        {t("Show the answers")}
      </button>
    </div>
  );
}
