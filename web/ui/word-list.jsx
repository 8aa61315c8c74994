// A list box of any length. Of a long one, only the rows near the screen exist.

import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t, tn } from "../platform/text.js";
import { tileLocale } from "./grid.jsx";
import { listen } from "./listen.js";

const ROW_REMS = 2.75;
// Up to here every word is in the page, where the browser's own search can find it.
const DRAW_ALL_UP_TO = 400;
// Rows come and go in blocks, so that most scrolling redraws nothing.
const BLOCK_ROWS = 4;

/**
 * @param {object} props
 * @param {Entry[]} props.entries
 * @param {string} props.label
 * @param {Entry | null} props.picked
 * @param {(entry: Entry | null) => void} props.onPick For the word tapped, hovered or arrowed to.
 * @param {(entry: Entry) => string} props.textOf
 * @param {boolean} [props.stale] These are the last board's words, which hold the page still.
 */
export function WordList({ entries, label, picked, onPick, textOf, stale }) {
  const id = useId();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  /** The word that was chosen on purpose, to go back to when the mouse leaves. */
  const held = useRef("");
  const mustReveal = useRef(false);
  const { width, rowHeight, from, to } = useWindowOn(box, entries);
  const letters = useMemo(
    () =>
      entries.reduce(
        (most, { word, points }) => Math.max(most, word.length + `${points}`.length * 0.7),
        0,
      ),
    [entries],
  );
  const letterRems = tileLocale.value === "ru" ? 0.63 : 0.53;
  const columns = Math.max(1, Math.floor(width / Math.max(5.5, letters * letterRems + 1.1)));
  const indexOf = (/** @type {string | undefined} */ word) =>
    word ? entries.findIndex((entry) => entry.word === word) : -1;
  const active = indexOf(picked?.word);
  if (!picked) held.current = "";

  // The screenful comes first, and the rest of a short list once that has been painted.
  const [painted, setPainted] = useState(/** @type {Entry[] | null} */ (null));
  useEffect(() => setPainted(entries), [entries]);
  const isWhole =
    entries.length <= DRAW_ALL_UP_TO && (painted === entries || entries.length <= to * columns);
  const [first, last] = isWhole ? [0, entries.length] : [from * columns, to * columns];

  useLayoutEffect(() => {
    if (picked && entries[active] !== picked) onPick(entries[active] ?? null);
  }, [entries]);

  useLayoutEffect(() => {
    if (!mustReveal.current || !box.current) return;
    const option = document.getElementById(`${id}-${active}`);
    const top = box.current.getBoundingClientRect().top + Math.floor(active / columns) * rowHeight;
    if (option) option.scrollIntoView({ block: "nearest" });
    else scrollBy(0, top - innerHeight * 0.6);
    mustReveal.current = false;
  });

  /** @param {number} index */
  function choose(index) {
    if (!entries[index]) return;
    held.current = entries[index].word;
    mustReveal.current = true;
    onPick(entries[index]);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -columns * 10,
      PageDown: columns * 10,
      Home: -Infinity,
      End: Infinity,
    };
    if (event.key === "Escape") onPick(null);
    if (!steps[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(Math.max(0, Math.min(active + steps[event.key], entries.length - 1)));
  }

  /**
   * @param {PointerEvent} event
   * @param {number} index
   */
  function hover({ pointerType }, index) {
    // In one column the card lies over the list, where it would chase the mouse.
    if (pointerType === "mouse" && entries[index] && innerWidth >= 640) onPick(entries[index]);
  }

  return (
    <div
      ref={box}
      class={stale ? "word-list outdated" : "word-list"}
      role="listbox"
      aria-label={label}
      aria-activedescendant={active >= first && active < last ? `${id}-${active}` : undefined}
      tabIndex={0}
      hidden={!entries.length}
      inert={stale}
      style={{
        height: `${Math.ceil(entries.length / columns) * ROW_REMS}rem`,
        "--columns": columns,
      }}
      onKeyDown={onKeyDown}
      onFocus={(event) =>
        event.currentTarget.matches(":focus-visible") && choose(Math.max(0, active))
      }
      onClick={(event) => choose(optionAt(event))}
      onPointerMove={(event) => hover(event, optionAt(event))}
      onPointerLeave={(event) => hover(event, indexOf(held.current))}
    >
      <div
        class="word-rows"
        lang={tileLocale.value}
        style={{ top: `${(first / columns) * ROW_REMS}rem` }}
      >
        {entries.slice(first, last).map((entry, offset) => (
          <div
            key={first + offset}
            id={`${id}-${first + offset}`}
            role="option"
            class={entry.rare ? "rare" : undefined}
            aria-label={[textOf(entry), ...factsOf(entry)].filter(Boolean).join(", ")}
            data-found={entry.isFound}
            aria-selected={first + offset === active}
            aria-posinset={first + offset + 1}
            aria-setsize={entries.length}
            data-points={entry.points}
          >
            <span data-testid={stale ? undefined : "word"}>{textOf(entry)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

/** @param {Entry} entry */
const factsOf = ({ points, rare, isFound }) => [
  tn("{count} point", "{count} points", points),
  // Translators: said of a word that few people know.
  rare && t("rare"),
  // Translators: said of a word that the player has found.
  isFound && t("found"),
];

/** @param {Event} event */
function optionAt({ target }) {
  const option = target instanceof Element ? target.closest("[role=option]") : null;
  return Number(option?.getAttribute("aria-posinset") ?? 0) - 1;
}

/**
 * The list's width in rems, its row height in pixels, and the rows that are near the screen.
 * @param {{current: HTMLElement | null}} box
 * @param {Entry[]} entries
 */
function useWindowOn(box, entries) {
  const [view, setView] = useState({ width: 0, rowHeight: 1, from: 0, to: 0 });
  useLayoutEffect(() => {
    function measure() {
      if (!box.current) return;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      const { top, width } = box.current.getBoundingClientRect();
      const rowHeight = ROW_REMS * rem;
      const blockAt = (/** @type {number} */ y) => Math.floor((y - top) / rowHeight / BLOCK_ROWS);
      const from = Math.max(0, blockAt(0) - 1) * BLOCK_ROWS;
      const to = Math.max(1, blockAt(innerHeight) + 2) * BLOCK_ROWS;
      const next = { width: width / rem, rowHeight, from, to };
      setView((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    }
    measure();
    return listen({ scroll: measure, resize: measure });
  }, [entries]);
  return view;
}
