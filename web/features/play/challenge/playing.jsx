// The board, covered until Start, and the ways to enter a word.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameTitle } from "../../../app/choices.js";
import { WordHint } from "../../../app/ladder.jsx";
import { reading } from "../../../app/solution.js";
import { Waiting } from "../../../app/status.jsx";
import { TilePicker } from "../../../app/tile-picker.jsx";
import { Grid } from "../../../ui/grid.jsx";
import { BLANK, emptied } from "../../../ui/notation.js";
import { swallowSecondTap } from "../../../ui/taps.js";
import { AS_TYPED, plural } from "../../../ui/text.js";
import { Clock, clockText } from "../clock.jsx";
import { changeWithUndo } from "../parts.jsx";
import { challengeFriend } from "../starting.js";
import { Found, Rank, Score, shareResult } from "./standing.jsx";

/** @typedef {{said: import("./index.jsx").Said | null, onEnter: (entry: string) => void}} Judging */
/** @typedef {import("./standing.jsx").Props & Judging} Props */

const TOUCHING = "Each letter must touch the one before it, and no tile counts twice in a word.";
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
          Start
        </button>
      </div>
      <div class="stack">
        <p class="muted">
          {gameTitle}: find as many words as you can in {clockText(challenge.seconds)}. Type them,
          tap them or swipe them. {TOUCHING}
        </p>
        <button type="button" onClick={() => challengeFriend(challenge.seconds)}>
          Challenge a friend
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

  const finish = () => changeWithUndo(challenge, { finishedAt: Date.now() }, "Game finished");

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
            aria-label="Word"
            placeholder="Type, tap or swipe a word"
            enterKeyHint="send"
            value={text}
            onInput={(event) => setEntry({ text: event.currentTarget.value, path: [] })}
          />
          <button type="submit" class="primary">
            Enter
          </button>
        </form>
        <p class="answer" role="status" data-status={needsLetter ? "blank" : said?.status}>
          {needsLetter && "Type the letter that the blank stands for."}
          {!needsLetter && said && (
            <span key={said.status}>
              <b>{said.spelling}</b>: {said.message}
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
              Share result
            </button>
          )}
          <button type="button" onClick={finish}>
            Finish
          </button>
        </div>
        {!standing && challenge.waiting.length > 0 && <Waiting />}
        {!challenge.seconds && !challenge.claimed.length && <p class="note">{TOUCHING}</p>}
        {challenge.day && <p class="note">Common words raise your rank; rare ones are a bonus.</p>}
        <Found challenge={challenge} />
        <ul class="by-length" aria-label="Progress by length">
          {standing?.lengths.map(({ length, found, total }) => (
            <li key={length}>
              <span>{plural(length, "letter")}</span>
              <progress value={found} max={total} aria-hidden="true" />
              <span>
                {found} of {total}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
