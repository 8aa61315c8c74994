// The Words tab: the words found, and the ways to find, sort and filter them.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { stopEntering } from "../../app/editor/entry.js";
import { featuresIn } from "../../app/features.jsx";
import { go } from "../../app/game.js";
import { showsOffensive } from "../../app/settings.js";
import { entries, result, searched } from "../../app/solution.js";
import { decoration, shownAs } from "../../app/stage.js";
import { Words } from "../../app/words.jsx";
import { Check, Select } from "../../ui/fields.jsx";
import { AS_TYPED, plural } from "../../ui/text.js";
import {
  filters,
  lettersIn,
  NO_FILTERS,
  ORDERS,
  ofAnyLength,
  order,
  pathsViaTile,
  setFilter,
  setOrder,
  shown,
} from "./filters.js";
import { WhyNot } from "./why-not.jsx";

const TILE_MODES = /** @type {const} */ ({ start: "start on", through: "pass through" });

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
          aria-label="Find a word"
          placeholder="Find a word"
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
          Filter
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
      {isOpen && <FilterPanel close={() => setIsOpen(false)} />}
      <WhyNot />
      <ListState />
      <div onFocusIn={stopEntering}>
        <Words entries={lastShown.current} label="Words found" stale={isOnItsWay} />
      </div>
      <PrintedWords />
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

/** @param {{close: () => void}} props */
function FilterPanel({ close }) {
  const { length, commonOnly, tileMode } = filters.value;
  /** @type {Map<number, number>} */
  const counts = new Map(length ? [[length, 0]] : []);
  for (const { word } of ofAnyLength.value)
    counts.set(lettersIn(word), (counts.get(lettersIn(word)) ?? 0) + 1);
  /** @param {keyof typeof TILE_MODES} mode */
  function askForTile(mode) {
    stopEntering();
    setFilter(mode === tileMode ? { tileMode: "", tile: null } : { tileMode: mode });
    close();
  }
  return (
    <div class="filter-panel stack">
      <fieldset class="lengths" aria-label="Length">
        {[...counts]
          .sort(([one], [other]) => one - other)
          .map(([letters, count]) => (
            <button
              key={letters}
              type="button"
              aria-pressed={letters === length}
              onClick={() => setFilter({ length: letters === length ? 0 : letters })}
            >
              <b>{plural(letters, "letter")}</b> <small>{plural(count, "word")}</small>
            </button>
          ))}
      </fieldset>
      <div class="fields">
        <Select
          label="Order"
          value={order.value}
          choices={Object.entries(ORDERS).map(([id, { title }]) => ({ id, title }))}
          onChange={setOrder}
        />
        {result.value?.rare && (
          <Check checked={commonOnly} onChange={(checked) => setFilter({ commonOnly: checked })}>
            Common words only
          </Check>
        )}
      </div>
      <div class="fields">
        <button
          type="button"
          aria-pressed={tileMode === "start"}
          onClick={() => askForTile("start")}
        >
          Starting on a tile
        </button>
        <button
          type="button"
          aria-pressed={tileMode === "through"}
          onClick={() => askForTile("through")}
        >
          Using a tile
        </button>
      </div>
      <Masking />
    </div>
  );
}

/** Names every filter that acts. */
function ListState() {
  const { text, length, commonOnly, tileMode, tile } = filters.value;
  const total = entries.value.length;
  const acting = [
    text.trim() && `with “${text.trim()}”`,
    length && plural(length, "letter"),
    commonOnly && "common",
    tileMode && tile && `that ${TILE_MODES[tileMode]} row ${tile[0] + 1}, column ${tile[1] + 1}`,
  ].filter(Boolean);
  const count = `${shown.value.length.toLocaleString("en")} of ${plural(total, "word")}`;
  let state = acting.length ? `${count}: ${acting.join(", ")}.` : "";
  if (tileMode && !tile) state = `Tap a tile for the words that ${TILE_MODES[tileMode]} it.`;
  if (tile && !pathsViaTile.value) state = "Finding the words for that tile…";
  if (!total) state = "";
  return (
    <div class="list-state" role="status">
      {state && <span>{state}</span>}
      {state && (
        <button type="button" class="quiet" onClick={() => setFilter(NO_FILTERS)}>
          Show all
        </button>
      )}
      {result.value && !total && <span>No words on this board yet.</span>}
    </div>
  );
}

function Masking() {
  const count = result.value?.offensive.length;
  if (!count) return null;
  return (
    <Check checked={showsOffensive.value} onChange={showsOffensive.set}>
      Show {plural(count, "offensive word")}
    </Check>
  );
}

/** Every word, for paper: the list on screen has only the rows in sight. */
function PrintedWords() {
  const box = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useEffect(() => {
    // Written at once, since the browser lays the pages out before Preact would draw.
    const fill = () =>
      box.current?.replaceChildren(
        shown.value.map((entry) => `${shownAs(entry)} ${entry.points}`).join("\n"),
      );
    const stop = new AbortController();
    addEventListener("beforeprint", fill, { signal: stop.signal });
    matchMedia("print").addEventListener("change", fill, { signal: stop.signal });
    addEventListener("afterprint", () => box.current?.replaceChildren(), { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return <p ref={box} class="printed-words" />;
}
