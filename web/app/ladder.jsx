// Hints for one word, a rung at a time. A challenge uses this too.

import { useEffect, useState } from "preact/hooks";
import { python } from "../engine/client.js";
import { t, tc, tn } from "../platform/text.js";
import { PathInWords } from "../ui/grid.jsx";
import { DOUBLE_TAP_MILLISECONDS } from "../ui/taps.js";
import { DEFINED_LANGUAGE, define } from "./definitions.js";
import { asked } from "./solution.js";
import { TaskStatus } from "./status.jsx";
import { useTask } from "./task.js";
import "./ladder.css";

/** @typedef {import("../engine/bridge.js").hints.Ladder} Ladder */

const RUNGS = {
  letter: t("Hint"),
  meaning: t("Meaning"),
  letters: t("More letters"),
  path: t("Show its path"),
  word: t("Show the word"),
};

/**
 * @param {object} props
 * @param {string[]} props.found
 * @param {number} [props.length] Starts at once, on a word of this length.
 * @param {(path: Position[]) => void} props.onPath What to draw on the grid now.
 * @param {() => void} [props.onStep] A hint was given.
 * @param {(word: string) => void} [props.onKeep] If given, a button offers to keep that word.
 */
export function WordHint({ found, length, onPath, onStep, onKeep }) {
  const task = useTask();
  const [passed, setPassed] = useState(0);
  const [climb, setClimb] = useState(
    /** @type {{ladder: Ladder | null, at: number, meaning: string | null} | null} */ (null),
  );
  // A tap that lands twice must not give away two hints.
  const [isFresh, setIsFresh] = useState(false);
  const { ladder, at = 0, meaning = "" } = climb ?? {};
  const isGot = Boolean(ladder && found.includes(ladder.word));
  const [rung, next] = ladder && !isGot ? ladder.rungs.slice(at) : [];

  useEffect(() => onPath(rung?.path ?? []), [rung]);
  useEffect(() => {
    if (length) begin(0);
    return () => onPath([]);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setIsFresh(false), DOUBLE_TAP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [climb]);

  /** @param {NonNullable<typeof climb>} reached */
  function show(reached) {
    setClimb(reached);
    setIsFresh(true);
    if (reached.ladder) onStep?.();
  }

  /** @param {number} number */
  const begin = (number) =>
    task.run(async (signal) => {
      const ladder = await python.hints.ladder({ ...asked(), found, number, length }, { signal });
      if (ladder && ladder.language !== DEFINED_LANGUAGE) {
        ladder.rungs = ladder.rungs.filter(({ kind }) => kind !== "meaning");
      }
      setPassed(number);
      show({ ladder, at: 0, meaning: "" });
    });

  const goOn = () =>
    task.run(async (signal) => {
      if (!ladder || !next) return ladder && onKeep?.(ladder.word);
      const text = next.kind === "meaning" ? await clue(ladder.word) : meaning;
      signal.throwIfAborted();
      show({ ladder, at: at + 1, meaning: text });
    });

  const isBusy = isFresh || task.isRunning;
  const isOver = rung && !next && !onKeep;
  const another = () => begin(passed + 1);
  const act = !rung ? () => begin(passed) : isOver ? another : goOn;
  // Translators: adds the word to those that the player has found.
  let label = next ? RUNGS[next.kind] : t("Add to found");
  if (!rung || isOver) label = climb ? t("Another hint") : t("Hint");
  return (
    <div class="ladder stack">
      <div class="rung" aria-live="polite" data-testid="hint">
        {ladder && rung && <Pattern ladder={ladder} shown={rung.shown} isWhole={!next} />}
        {rung && meaning && (
          <p class="clue" lang={DEFINED_LANGUAGE}>
            {meaning}
          </p>
        )}
        {rung && meaning === null && <p class="clue">{t("No meaning is at hand for this one.")}</p>}
        {rung?.kind === "path" && <PathInWords path={rung.path} />}
        {isGot && <p class="got">✓ {tc("the player has found this word", "Found")}</p>}
        {climb && !ladder && <p class="muted">{t("There is no word left to hint at.")}</p>}
      </div>
      <div class="row fill">
        <button type="button" aria-disabled={isBusy} onClick={() => isBusy || act()}>
          {label}
        </button>
        {rung && !isOver && (
          <button
            type="button"
            class="quiet"
            onClick={() => isBusy || another()}
            aria-disabled={isBusy}
          >
            {t("Another word")}
          </button>
        )}
      </div>
      <TaskStatus task={task} label={t("Finding a hint…")} />
    </div>
  );
}

/**
 * A word's usual meaning, naming neither the word nor its relatives.
 * @param {string} word
 * @returns {Promise<string | null>} Null if there is none, or it cannot be downloaded.
 */
async function clue(word) {
  const [sense] = await define(word).catch(() => []);
  return sense ? python.hints.clue({ word, sense }) : null;
}

/** @param {{ladder: Ladder, shown: string, isWhole: boolean}} props */
function Pattern({ ladder: { length, rare }, shown, isWhole }) {
  const letters = [...shown];
  const slots = Array.from({ length: isWhole ? letters.length : length }, (_, at) => letters[at]);
  return (
    <p class="pattern">
      <span
        role="img"
        aria-label={isWhole ? shown : t("Starts with {letters}", { letters: letters.join(" ") })}
      >
        {slots.map((letter) => (
          <b>{letter}</b>
        ))}
      </span>{" "}
      <small>
        {tn("{count} letter", "{count} letters", length)}
        {rare && `, ${t("rare")}`}
      </small>
    </p>
  );
}
