// The Words tab: the words found, and the ways to find, sort and filter them.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { stopEntering } from "../../app/editor/entry.js";
import { Feature, featuresIn } from "../../app/features.jsx";
import { go } from "../../app/game.js";
import { entries, result, searched } from "../../app/solution.js";
import { decoration, shownAs } from "../../app/stage.js";
import { Words } from "../../app/words.jsx";
import { t, tc, tn } from "../../platform/text.js";
import { OnPaper } from "../../ui/on-paper.jsx";
import { AS_TYPED } from "../../ui/text.js";
import { filters, NO_FILTERS, pathsViaTile, setFilter, shown } from "./filters.js";

export function WordsTab() {
  const [isOpen, setIsOpen] = useState(false);
  const lastShown = useRef(shown.value);
  const isOnItsWay = !result.value && searched.value !== null;
  if (!isOnItsWay) lastShown.current = shown.value;
  usePickingTile();
  useEffect(() => () => setFilter(NO_FILTERS), []);
  return (
    <>
      <div class="row finder">
        <input
          {...AS_TYPED}
          type="search"
          aria-label={t("Find a word")}
          placeholder={tc("in a box with room for 7 letters", "Find a word")}
          value={filters.value.text}
          onFocus={stopEntering}
          onInput={(event) => setFilter({ text: event.currentTarget.value })}
        />
        <button
          type="button"
          class="drop-down"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {t("Filter")}
        </button>
        {featuresIn("words").map(({ name, view, title }) => (
          <button
            key={name}
            type="button"
            disabled={!entries.value.length && !isOnItsWay}
            onClick={() => go({ view })}
          >
            {title}
          </button>
        ))}
      </div>
      {isOpen && <Feature name="filters" close={() => setIsOpen(false)} />}
      <div class="why-not" role="status" data-testid="why-not">
        {filters.value.text && <Feature name="why-not" quiet />}
      </div>
      <ListState />
      <div onFocusIn={stopEntering}>
        <Words entries={lastShown.current} label={t("Words found")} stale={isOnItsWay} />
      </div>
      <OnPaper class="printed-words" draw={allWords} />
    </>
  );
}

/** While the words are filtered by a tile, a tap on the grid picks that tile. */
function usePickingTile() {
  const { tileMode, tile } = filters.value;
  useLayoutEffect(() => {
    if (!tileMode) return;
    const isPicked = (/** @type {Position} */ position) => `${position}` === `${tile}`;
    decoration.value = {
      mark: (position) => isPicked(position) && "chosen",
      onTap: (position) =>
        setFilter(isPicked(position) ? { tileMode: "", tile: null } : { tile: position }),
    };
    return () => {
      decoration.value = {};
    };
  }, [tileMode, tile]);
}

/** Names every filter that acts. */
function ListState() {
  const { text, length, commonOnly, hidesFound, tileMode, tile } = filters.value;
  const total = entries.value.length;
  const place = tile && { row: tile[0] + 1, column: tile[1] + 1 };
  const acting = [
    // Translators: this and the next few are labels for the filters that act on a list of words.
    text.trim() && t("with “{text}”", { text: text.trim() }),
    length && tn("{count} letter", "{count} letters", length),
    commonOnly && t("common only"),
    hidesFound && t("not yet found"),
    tileMode === "start" && place && t("starting on row {row}, column {column}", place),
    tileMode === "through" && place && t("passing through row {row}, column {column}", place),
  ].filter(Boolean);
  const count = tn("{shown} of {count} word", "{shown} of {count} words", total, {
    shown: shown.value.length,
  });
  let state = acting.length ? [count, ...acting].join(" · ") : "";
  if (tileMode === "start" && !tile) state = t("Tap a tile for the words that start on it.");
  if (tileMode === "through" && !tile) state = t("Tap a tile for the words that pass through it.");
  if (tile && !pathsViaTile.value) state = t("Finding the words for that tile…");
  if (!total) state = "";
  return (
    <div class="list-state" role="status">
      {state && <span>{state}</span>}
      {state && (
        <button type="button" class="quiet" onClick={() => setFilter(NO_FILTERS)}>
          {t("Show all")}
        </button>
      )}
      {!state && total > 0 && result.value?.rare && (
        <small>{t("Bold words are common, and grey ones rare.")}</small>
      )}
      {result.value && !total && <span>{t("No words on this board yet.")}</span>}
    </div>
  );
}

/** Every word, since the list on screen has only the rows in sight. */
const allWords = () => shown.value.map((entry) => `${shownAs(entry)} ${entry.points}`).join("\n");
