// Words that can be picked, and the card and path of the one that is.

import { useEffect } from "preact/hooks";
import { Feature } from "../platform/loader.jsx";
import { Grid, standIns } from "../ui/grid.jsx";
import { plural } from "../ui/text.js";
import { WordList } from "../ui/word-list.jsx";
import { tileName } from "./notation.js";
import { showsOffensive } from "./settings.js";
import { reading, result } from "./solution.js";
import { doubted, isMasked, picked, shownAs, traced } from "./stage.js";

/**
 * The current board, with the picked word's path.
 * @param {Partial<import("../ui/grid.jsx").GridProps>} props
 */
export function Board(props) {
  const { played, bonus } = reading.value;
  const route = traced.value && { path: traced.value.path, word: picked.value?.word };
  const doubts = doubted.value;
  /** @param {Position} at */
  const mark = (at) => props.mark?.(at) || (doubts.includes(tileName(at)) && "doubt");
  return <Grid rows={played} bonus={bonus} {...props} {...route} mark={mark} />;
}

/** @param {{entries: Entry[], label: string, stale?: boolean}} props */
export function Words(props) {
  useEffect(() => unpick, []);
  const onPick = (/** @type {Entry | null} */ entry) => {
    picked.value = entry;
  };
  return <WordList {...props} picked={picked.value} onPick={onPick} textOf={shownAs} />;
}

function unpick() {
  picked.value = null;
}

export function WordCard() {
  const entry = picked.value;
  if (!entry) return null;
  const { word, spelling = word, points, rare } = entry;
  const { path = [], sum = "" } = traced.value ?? {};
  const blanks = standIns(reading.value.played, path, word).filter(Boolean).join(", ");
  const places = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`);
  const facts = [plural(points, "point"), rare && "rare", blanks && `blank as ${blanks}`];
  return (
    <section class="word-card" aria-label="Meaning" tabIndex={0}>
      <button type="button" class="quiet close" onClick={unpick}>
        Close
      </button>
      <div aria-live="polite">
        <p class="headword">
          <strong>{shownAs(entry)}</strong>{" "}
          <span class="muted">{facts.filter(Boolean).join(" · ")}</span>
        </p>
        {sum && <p class="sum">{sum}</p>}
        {isMasked(entry) ? (
          <button type="button" onClick={() => showsOffensive.set(true)}>
            Show offensive words
          </button>
        ) : (
          <Feature
            name="meanings"
            word={word}
            spelling={spelling}
            language={result.value?.language ?? ""}
          />
        )}
        {path.length > 0 && <p class="for-screen-readers">Path: {places.join(", ")}.</p>}
      </div>
    </section>
  );
}
