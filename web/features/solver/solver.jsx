// The first screen: the board, its totals, and the tabs.

import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { wordsThatMyGame } from "../../app/amendments.js";
import { Answers, reasonToAsk } from "../../app/answers.jsx";
import { currentChoice, gameTitle, listTitle, overrideCount } from "../../app/choices.js";
import { BoardBox } from "../../app/editor/board-box.jsx";
import { clearBoard, cursor, listenForTyping, stopEntering } from "../../app/editor/entry.js";
import { TileKeypad, Tiles } from "../../app/editor/tiles.jsx";
import { Feature, features, featuresIn, openFeature } from "../../app/features.jsx";
import {
  examplePaths,
  game,
  go,
  isExample,
  isHome,
  tab as openTab,
  replace,
  view,
} from "../../app/game.js";
import { PictureButton } from "../../app/picture-button.jsx";
import { prefersHints } from "../../app/settings.js";
import { entries, problem, result, searched } from "../../app/solution.js";
import { shownAs, underBoard } from "../../app/stage.js";
import { Waiting } from "../../app/status.jsx";
import { WordCard } from "../../app/words.jsx";
import { number, t, tc, tn } from "../../platform/text.js";
import { tileLocale } from "../../ui/grid.jsx";
import { isEmpty } from "../../ui/notation.js";
import { filters, order } from "./filters.js";
import { WordsTab } from "./words.jsx";

/** @typedef {Pick<import("../../app/features.jsx").Listing, "name" | "title" | "view">} Tab */

/** @type {Tab} */
const WORDS_TAB = { name: "words", title: t("Words"), view: "solve" };

export function Solver() {
  useLayoutEffect(listenForTyping, []);
  return (
    <div class={cursor.value ? "solver entering" : "solver"}>
      <div class="side">
        <section class="stage" aria-label={t("Tiles and totals")}>
          <Tiles path={examplePath()} />
          <div class="beside-tiles">
            <Totals />
            <BoardButtons />
          </div>
        </section>
        <div class="under-tiles stack">
          <BoardBox>
            <GameButton />
          </BoardBox>
          {underBoard.value}
          <AboutTheGame />
          {isHome.value &&
            featuresIn("home").map(({ name }) => <Feature key={name} name={name} quiet />)}
        </div>
        <TileKeypad />
        <WordCard />
      </div>
      <Tabs />
    </div>
  );
}

function GameButton() {
  const changed = overrideCount.value;
  return (
    <button type="button" class="game-choice drop-down" onClick={() => openFeature("setup")}>
      <span class="for-screen-readers">{t("Game:")} </span>
      {gameTitle}{" "}
      <small>
        {listTitle}
        {changed > 0 && ` · ${tn("{count} rule changed", "{count} rules changed", changed)}`}
      </small>
    </button>
  );
}

/** What the game has that the words alone do not show. */
function AboutTheGame() {
  const [refused, accepted] = [
    wordsThatMyGame("refuses").length,
    wordsThatMyGame("accepts").length,
  ];
  return (
    <>
      {currentChoice.value?.view === "strands" && (
        <button type="button" class="offer" onClick={() => go({ view: "strands" })}>
          {t("Solve this Strands puzzle")}
        </button>
      )}
      {refused + accepted > 0 && (
        <button type="button" class="offer" onClick={() => openFeature("amendments")}>
          {/* Translators: both are numbers, of any size, so "refused: {refused}" may suit better. */}
          {t("My game's words: {refused} refused, {accepted} accepted", { refused, accepted })}
        </button>
      )}
    </>
  );
}

const longestEntry = computed(() =>
  entries.value
    .filter((entry) => !entry.offensive)
    .reduce(
      (best, entry) => (entry.word.length > (best?.word.length ?? 0) ? entry : best),
      /** @type {Entry | null} */ (null),
    ),
);

/** Null where no answer may show. */
const longestShown = () =>
  view.value === "solve" && !openTab.value && !reasonToAsk() ? longestEntry.value : null;

/** The example shows at once what a word's path looks like. */
const examplePath = () =>
  cursor.value ? undefined : examplePaths.value[longestShown()?.word ?? ""];

function Totals() {
  const found = result.value;
  const isSearching = searched.value !== null && !found?.complete;
  const last = useRef(found);
  if (found || !isSearching) last.current = found;
  const { words, score, complete } = last.current ?? {};
  const isCurrent = found && !isSearching;
  const hooks = isCurrent && {
    "data-testid": "summary",
    "data-count": found.words.length,
    "data-score": score,
    "data-complete": `${complete}`,
  };
  const count = words?.length ?? 0;
  const large = { count: <strong>{number(count)}</strong> };
  const longest = longestShown();
  return (
    <div class="totals" role="status">
      {words && (
        <div {...hooks} class={isCurrent ? undefined : "outdated"}>
          {isExample.value && <p class="tag">{t("Example")}</p>}
          <p>
            {complete
              ? tn("{count} word", "{count} words", count, large)
              : tn("{count} word so far", "{count} words so far", count, large)}
          </p>
          <p class="score">{tn("{count} point", "{count} points", score ?? 0)}</p>
          {longest && (
            <p class="longest">
              {t("Longest: {word}", { word: <b lang={tileLocale.value}>{shownAs(longest)}</b> })}
            </p>
          )}
        </div>
      )}
      {isSearching && <Waiting />}
      {isEmpty(game.value.board) && !problem.value && (
        <p class="muted">{t("Type the letters, row by row.")}</p>
      )}
    </div>
  );
}

function BoardButtons() {
  const isBlank = isEmpty(game.value.board);
  const isTyping = isBlank || cursor.value;
  return (
    <div class="board-buttons">
      {isBlank && (
        <button type="button" onClick={() => openFeature("random")}>
          {/* Translators: a narrow button that makes a random board. */}
          {t("Random")}
        </button>
      )}
      <button
        type="button"
        class={isTyping ? undefined : "primary"}
        disabled={isBlank}
        onClick={clearBoard}
      >
        {isExample.value
          ? t("Enter your board")
          : isTyping
            ? tc("empty the board", "Clear")
            : t("New board")}
      </button>
      <PictureButton />
    </div>
  );
}

function Tabs() {
  const tabs = [WORDS_TAB, ...features.filter(({ tab }) => tab)];
  const current =
    tabs.find(({ name }) => name === openTab.value) ??
    tabs.find((tab) => tab.view === view.value) ??
    WORDS_TAB;

  // On a phone the tiles stick to the top, and another list would begin behind them.
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!panel.current) return;
    const tiles = document.querySelector(".stage");
    const isStuck = tiles && getComputedStyle(tiles).position === "sticky";
    const top = isStuck ? tiles.getBoundingClientRect().bottom : 0;
    const hidden = top - panel.current.getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, -hidden);
  }, [game.value, filters.value, order.value, current]);

  /** @param {Tab} tab */
  function choose(tab) {
    stopEntering();
    if (tab.view) prefersHints.set(tab !== WORDS_TAB);
    replace(tab.view ? { view: tab.view, tab: undefined } : { tab: tab.name });
  }

  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  function onKeyDown({ key, currentTarget: tab }) {
    const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <section ref={panel} class="panel" aria-label={t("Results")}>
      <div class="tabs" role="tablist">
        {tabs.map((tab) => (
          <button
            key={tab.name}
            type="button"
            role="tab"
            aria-selected={tab === current}
            onClick={() => choose(tab)}
            onKeyDown={onKeyDown}
          >
            {tab.title}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-label={current.title}>
        {current === WORDS_TAB ? (
          <Answers>
            <WordsTab />
          </Answers>
        ) : (
          <Feature key={current.name} name={current.name} />
        )}
      </div>
    </section>
  );
}
