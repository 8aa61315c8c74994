// Hints, a step at a time: a word's tiles, its first letter, the word, the spangram, everything.

import { t, tn } from "../../platform/text.js";
import { oncePerTap } from "../../ui/taps.js";

/** @typedef {import("../../engine/bridge.js").strands.Cover} Cover */
/** @typedef {import("./puzzle.js").Puzzle} Puzzle */

/** @type {Record<string, string>} Each step, by the label of the button that takes it. */
const STEPS = {
  tiles: t("Hint"),
  letter: t("Show its first letter"),
  word: t("Show the word"),
  // Translators: in Strands, the answer that names the theme and spans the board.
  spangram: t("Show the spangram"),
  whole: t("Show the whole board"),
};

/**
 * What the hints so far give away of a solution.
 * @param {Puzzle} puzzle
 * @param {Cover} [solution]
 */
export function hintOf({ hint, known }, solution) {
  const isWanted = (/** @type {{word: string}} */ { word }) =>
    !Object.hasOwn(known.found, word) && !known.ruled_out.includes(word);
  const left = solution?.words.filter(isWanted) ?? [];
  const spangram = left.find((answer) => answer === solution?.words[0]);
  const theme = left.filter((answer) => answer !== spangram);
  const target = left.find(({ word }) => word === hint.word) ?? theme.at(0) ?? spangram;
  // A hint about a word that is no longer in the solution says nothing of its successor.
  const holds = target?.word === hint.word || ["spangram", "whole"].includes(hint.step);
  const step = holds ? hint.step : "";
  const steps = Object.keys(STEPS).filter(
    (name) => name !== "spangram" || (spangram && spangram !== target),
  );
  const shown = step === "spangram" ? spangram : step === "word" ? target : undefined;
  const isWhole = step === "whole" || (Boolean(solution) && !left.length);
  return {
    step,
    target,
    isWhole,
    next: steps.find((name) => Object.keys(STEPS).indexOf(name) > Object.keys(STEPS).indexOf(step)),
    revealed: isWhole ? left : shown ? [shown] : [],
    tiles: ["tiles", "letter"].includes(step) ? (target?.path ?? []) : [],
    path: step === "letter" ? (target?.path.slice(0, 1) ?? []) : (shown?.path ?? []),
  };
}

/** @param {{puzzle: Puzzle, hint: ReturnType<typeof hintOf>, solution: Cover}} props */
export function Hints({ puzzle, hint: { step, target, next, revealed, isWhole }, solution }) {
  if (!target) return <p>{t("You have found every answer.")}</p>;
  /** @param {import("../../platform/records.js").Fields} fields */
  const settle = (fields) => puzzle.change({ ...fields, ...(!isWhole && { hint: null }) });
  return (
    <>
      <div class="stack" aria-live="polite" data-testid="hint">
        {step === "tiles" && (
          <p>
            {tn(
              "The {count} blue tile makes an answer.",
              "The {count} blue tiles make an answer.",
              target.path.length,
            )}
          </p>
        )}
        {step === "letter" && (
          <p>{t("It starts with {letter}.", { letter: target.word[0].toUpperCase() })}</p>
        )}
        {revealed.map(({ word, path }) => (
          <div key={word} class="revealed row">
            <p>
              <b data-testid="strands-answer">{word}</b>{" "}
              {word === solution.words[0].word && <small>{t("spangram")}</small>}
            </p>
            <button
              type="button"
              aria-label={t("That is not it: {word}", { word })}
              onClick={oncePerTap(() => settle({ [`not:${word}`]: true }))}
            >
              {t("That is not it")}
            </button>
            <button
              type="button"
              aria-label={t("Got it: {word}", { word })}
              onClick={oncePerTap(() => settle({ [`found:${word}`]: path }))}
            >
              {t("Got it")}
            </button>
          </div>
        ))}
      </div>
      <button
        type="button"
        class={next ? "primary" : undefined}
        onClick={oncePerTap(() =>
          puzzle.change({ hint: next ? { word: target.word, step: next } : null }),
        )}
      >
        {next ? STEPS[next] : t("Hide the answers")}
      </button>
    </>
  );
}
