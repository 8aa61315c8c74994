// One word at a time, for a player against the clock.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Answers } from "../../app/answers.jsx";
import { Board } from "../../app/board.jsx";
import { PictureButton } from "../../app/picture-button.jsx";
import { showsOffensive, wasInRun } from "../../app/settings.js";
import { asked, reading, result } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { python } from "../../engine/client.js";
import { keepScreenAwake } from "../../platform/screen.js";
import { listen } from "../../ui/listen.js";
import { sheet } from "../../ui/sheet.jsx";
import { plural } from "../../ui/text.js";
import { toastWithUndo } from "../../ui/toast.jsx";
import { keepPassed, passedOn } from "./progress.js";
import "./run.css";

/** @typedef {import("../../engine/bridge.js").run.Swipe} Swipe */

const WORDS_BEHIND = 2;
const WORDS_AHEAD = 3;

export default function Run() {
  useEffect(keepScreenAwake, []);
  useLayoutEffect(() => {
    wasInRun.set(true);
    return () => wasInRun.set(false);
  }, []);
  return <Answers>{result.value ? <Planned key={reading.value.line} /> : <NoResult />}</Answers>;
}

function Planned() {
  const plan = useAnswer(python.run.plan, { ...asked(), offensive: showsOffensive.value });
  if (!plan.answer) return <TaskStatus task={plan} label="Putting the words in order…" />;
  if (!plan.answer.words.length) return <NoWords />;
  return <Running {...plan.answer} />;
}

/** Most likely a misread picture, so the means to mend it are at hand. */
function NoWords() {
  return (
    <div class="run">
      <p class="run-word">This board has no words to run through.</p>
      <Board />
      <div class="run-doubt">{underBoard.value}</div>
      <div class="run-more row">
        <PictureButton />
      </div>
    </div>
  );
}

/** @param {{words: Swipe[], complete: boolean}} props */
function Running({ words: planned, complete }) {
  const board = reading.value.line;
  const byWord = new Map(planned.map((swipe) => [swipe.word, swipe]));
  const all = passedOn(board, [...byWord.keys()]);
  const passed = all.filter(([word]) => byWord.has(word));
  const swiped = passed.map(([, isSwiped]) => isSwiped);
  const done = new Set(passed.flatMap(([word]) => byWord.get(word) ?? []));
  const words = [...done, ...planned.filter((swipe) => !done.has(swipe))];
  const at = done.size;
  const current = words.at(at);
  const points = words.reduce((sum, word, number) => sum + (swiped[number] ? word.points : 0), 0);
  const pass = (isSwiped = true) =>
    current && keepPassed(board, [...all, [current.word, isSwiped]]);
  const back = () =>
    keepPassed(
      board,
      all.filter((each) => each !== passed.at(-1)),
    );

  function restart() {
    keepPassed(board, []);
    toastWithUndo("Back at the first word", () => keepPassed(board, all));
  }

  useLayoutEffect(() => listenForKeys({ " ": pass, ArrowRight: pass, ArrowLeft: back }));

  /** @type {(word: Swipe, number: number) => import("preact").VNode} */
  const listed = ({ word, spelling, likely }, number) => (
    <li key={word} class={likely ? undefined : "rare"}>
      {swiped[number] === false ? <s>{spelling}</s> : `${swiped[number] ? "✓ " : ""}${spelling}`}
    </li>
  );
  const from = Math.max(0, at - WORDS_BEHIND);
  return (
    <div class="run">
      <div class="run-score row">
        <p>
          <b data-testid="run-score" data-score={points}>
            {plural(points, "point")}
          </b>{" "}
          <span class="muted">
            {at} of {words.length}
            {!complete && ", from an incomplete search"}
          </span>
        </p>
        <ul class="run-done" aria-label="Done">
          {words
            .slice(from, at)
            .map((word, offset) => listed(word, from + offset))
            .reverse()}
        </ul>
      </div>
      <p class="run-word" aria-live="polite" style={{ "--letters": current?.spelling.length ?? 8 }}>
        {current ? <Word word={current} before={words[at - 1]} /> : <strong>All done</strong>}
      </p>
      <Board path={current?.path} word={current?.word} />
      <div class="run-doubt">{underBoard.value}</div>
      <ol class="run-ahead" aria-label="Next words">
        {words.slice(at + 1, at + 1 + WORDS_AHEAD).map((word) => listed(word, -1))}
      </ol>
      <div class="run-buttons">
        <button type="button" disabled={!at} onClick={back}>
          Back
        </button>
        <button type="button" class="primary" disabled={!current} onClick={() => pass()}>
          Next
        </button>
        <button type="button" disabled={!current} onClick={() => pass(false)}>
          Skip
        </button>
      </div>
      <div class="run-more row">
        <p class="note">Space is Next.</p>
        <PictureButton />
        <button type="button" class="quiet" disabled={!at} onClick={restart}>
          Start again
        </button>
      </div>
    </div>
  );
}

/**
 * Within a family, the letters that the last word lacked stand out.
 * @param {{word: Swipe, before?: Swipe}} props
 */
function Word({ word: { spelling, path, points, likely, family }, before }) {
  const letters = [...spelling];
  const isKin = before?.family === family && letters.length === path.length;
  const known = new Set(before?.path.map(String));
  return (
    <>
      <strong data-testid="run-word">
        {letters.map((letter, at) =>
          isKin && !known.has(`${path[at]}`) ? <em>{letter}</em> : letter,
        )}
      </strong>{" "}
      <small>
        +{points.toLocaleString("en")}
        {!likely && " rare"}
      </small>
    </>
  );
}

/**
 * Space is Next even after a click has left the focus on another of the run's buttons.
 * @param {Record<string, (() => unknown) | undefined>} actions
 */
function listenForKeys(actions) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, type, repeat, altKey, ctrlKey, metaKey } = event;
    const isElsewhere = target instanceof Element && target.closest("header, footer, .toast");
    if (!actions[key] || sheet.value || isElsewhere || altKey || ctrlKey || metaKey) return;
    if (type === "keydown" && !repeat && !event.defaultPrevented) actions[key]();
    event.preventDefault();
  }
  return listen({ keydown: onKey, keyup: onKey });
}
