// The words that the visitor's own game refuses or accepts, whatever the word list says. They are
// kept for each game and language, and are never in a link.

import { computed } from "@preact/signals";
import { askToKeep } from "../platform/persistence.js";
import { records } from "../platform/saved.js";
import { game, view } from "./game.js";
import { languageCodeOf } from "./letters.js";

// Challenges, tables and worksheets are the same for everyone.
const AMENDED_VIEWS = ["solve", "hints", "run"];

export const amendmentsId = computed(() => {
  const { rules, dict } = game.value;
  return `amendments#${rules}#${languageCodeOf(game.value) || dict}`;
});

export const canAmend = computed(() => AMENDED_VIEWS.includes(view.value));

/** @param {"accepts" | "refuses"} verdict */
export function wordsThatMyGame(verdict) {
  const record = records.get(amendmentsId.value);
  return record.names("word").filter((word) => record.get(`word:${word}`, verdict) === verdict);
}

const asKeys = computed(() => {
  const [accepts, refuses] = [wordsThatMyGame("accepts").join(), wordsThatMyGame("refuses").join()];
  return canAmend.value && (accepts || refuses) ? JSON.stringify({ accepts, refuses }) : "";
});

/** The game as Python is to solve it. With no amendments, it is `game` itself. */
export const amendedGame = computed(
  () =>
    /** @type {Game} */ (
      asKeys.value ? { ...game.value, ...JSON.parse(asKeys.value) } : game.value
    ),
);

/**
 * @param {string} word
 * @param {"accepts" | "refuses" | null} verdict Null leaves it to the word list again.
 */
export function amend(word, verdict) {
  records.change(amendmentsId.value, { kind: "amendments", [`word:${word}`]: verdict });
  askToKeep();
}
