// The board, covered until Start, and the ways to enter a word.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameTitle } from "../../../app/choices.js";
import { WordHint } from "../../../app/ladder.jsx";
import { reading } from "../../../app/solution.js";
import { Waiting } from "../../../app/status.jsx";
import { TilePicker } from "../../../app/tile-picker.jsx";
import { t, tc, tn } from "../../../platform/text.js";
import { Grid } from "../../../ui/grid.jsx";
import { BLANK, emptied } from "../../../ui/notation.js";
import { swallowSecondTap } from "../../../ui/taps.js";
import { AS_TYPED } from "../../../ui/text.js";
import { Clock, clockText } from "../clock.jsx";
import { changeWithUndo } from "../parts.jsx";
import { challengeFriend } from "../starting.js";
import { Found, Rank, Score, shareResult } from "./standing.jsx";

/** @typedef {{said: import("./index.jsx").Said | null, onEnter: (entry: string) => void}} Judging */
/** @typedef {import("./standing.jsx").Props & Judging} Props */

const TOUCHING = t("Each letter must touch the one before it, and no tile counts twice in a word.");
const NOTHING = { text: "", path: /** @type {Position[]} */ ([]) };

/** @param {Props} props */
export function Playing(props) {
  const { challenge, standing } = props;
  return (
    <div class="playing">
      <div class="scoreboard">
        <Score challenge={challenge} />
        {challenge.seconds > 0 && <Clock seconds={challenge.secondsLeft} />}
        <Rank challenge={challenge} standing={standing} />
      </div>
      {challenge.isCovered ? <Covered {...props} /> : <Uncovered {...props} />}
    </div>
  );
}

/** @param {Props} props */
function Covered({ challenge }) {
  /** @param {MouseEvent} event */
  function start(event) {
    swallowSecondTap(event);
    challenge.change({ startedAt: Date.now() });
  }
  return (
    <>
      <div class="play-board covered">
        <div inert>
          <Grid rows={emptied(reading.value.played)} />
        </div>
        <button type="button" onClick={start}>
          {tc("a button that starts the clock", "Start")}
        </button>
      </div>
      <div class="stack">
        <p class="muted">
          {/* Translators: {time} is minutes and seconds, such as 3:00. */}
          {t(
            "{game}: find as many words as you can in {time}. Type them, tap them or swipe them.",
            { game: gameTitle.value, time: clockText(challenge.seconds) },
          )}{" "}
          {TOUCHING}
        </p>
        <button type="button" onClick={() => challengeFriend(challenge.seconds)}>
          {t("Challenge a friend")}
        </button>
      </div>
    </>
  );
}

/** @param {Props} props */
function Uncovered({ challenge, standing, said, onEnter }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [{ text, path }, setEntry] = useState(NOTHING);
  const [hinted, setHinted] = useState(/** @type {Position[]} */ ([]));
  const [needsLetter, setNeedsLetter] = useState(false);
  const { played, bonus, values } = reading.value;

  useLayoutEffect(() => {
    AS_TYPED.ref(box.current);
    // On a phone the keyboard would cover the board, and swiping is the usual way.
    if (matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, []);

  /** @param {Position[]} tiles */
  const spell = (tiles) =>
    tiles.map(([row, column]) => played[row][column].replace(/.*[|-].*/, "($&)")).join("");

  /** @param {string} entry */
  function submit(entry) {
    const blank = entry.indexOf(BLANK);
    setNeedsLetter(blank >= 0);
    if (blank >= 0 && box.current) {
      box.current.value = entry;
      box.current.focus();
      return box.current.setSelectionRange(blank, blank + 1);
    }
    if (entry.trim()) onEnter(entry.trim());
    setEntry(NOTHING);
  }

  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    submit(box.current?.value ?? "");
  }

  const finish = () => changeWithUndo(challenge, { finishedAt: Date.now() }, t("Game finished"));

  return (
    <>
      <TilePicker
        game={challenge.game}
        rows={played}
        bonus={bonus}
        values={values}
        path={path}
        hinted={hinted}
        onPath={(tiles) => setEntry({ text: spell(tiles), path: tiles })}
        onSwiped={(tiles) => submit(spell(tiles))}
      />
      <div class="stack">
        <form class="row word-entry" onSubmit={onSubmit}>
          <input
            {...AS_TYPED}
            ref={box}
            aria-label={t("Word")}
            placeholder={t("Type, tap or swipe a word")}
            enterKeyHint="send"
            value={text}
            onInput={(event) => setEntry({ text: event.currentTarget.value, path: [] })}
          />
          <button type="submit" class="primary">
            {tc("a button that submits a word", "Enter")}
          </button>
        </form>
        <p class="answer" role="status" data-status={needsLetter ? "blank" : said?.status}>
          {needsLetter && t("Type the letter that the blank stands for.")}
          {!needsLetter && said && (
            <span key={said.status}>
              {t("{word}: {verdict}", { word: <b>{said.spelling}</b>, verdict: said.message })}
            </span>
          )}
        </p>
        <div class="play-actions wrap">
          <WordHint
            found={challenge.claimed}
            onStep={() => challenge.change({ hints: challenge.hints + 1 })}
            onPath={setHinted}
          />
          {challenge.day && standing && (
            <button type="button" onClick={() => shareResult(challenge, standing)}>
              {t("Share result")}
            </button>
          )}
          <button type="button" onClick={finish}>
            {tc("a button that ends the game", "Finish")}
          </button>
        </div>
        {!standing && challenge.waiting.length > 0 && <Waiting />}
        {!challenge.seconds && !challenge.claimed.length && <p class="note">{TOUCHING}</p>}
        {challenge.day && (
          <p class="note">{t("Common words raise your rank; rare ones are a bonus.")}</p>
        )}
        <Found challenge={challenge} />
        <ul class="by-length" aria-label={t("Progress by length")}>
          {standing?.lengths.map(({ length, found, total }) => (
            <li key={length}>
              <span>{tn("{count} letter", "{count} letters", length)}</span>
              <progress value={found} max={total} aria-hidden="true" />
              <span>{t("{found} of {total}", { found, total })}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
