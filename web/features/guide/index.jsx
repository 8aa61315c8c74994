// The swipe guide: the words in the order to swipe them, for a player against the clock.

import { useEffect, useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Answers } from "../../app/answers.jsx";
import { Board } from "../../app/board.jsx";
import { NewBoard, TilesOr } from "../../app/editor/editor.jsx";
import { correctTile } from "../../app/editor/entry.js";
import { PictureButton } from "../../app/picture-button.jsx";
import { setting, showsOffensive, wasInRun } from "../../app/settings.js";
import { asked, reading, result } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { python } from "../../engine/client.js";
import { keepScreenAwake } from "../../platform/screen.js";
import { number, t, tc, tn } from "../../platform/text.js";
import { listen } from "../../ui/listen.js";
import { sheet } from "../../ui/sheet.jsx";
import { progressThrough } from "./progress.js";
import "./guide.css";

/** @typedef {import("../../engine/bridge.js").run.Swipe} Swipe */

// Nine boards any wider than this do not fit a phone.
const WIDEST_OF_NINE = 6;

const prefersOne = setting("one-at-a-time", false);

export default function Guide() {
  useEffect(keepScreenAwake, []);
  useLayoutEffect(() => {
    wasInRun.set(true);
    return () => wasInRun.set(false);
  }, []);
  return (
    <TilesOr>
      <Answers>{result.value ? <Planned key={reading.value.line} /> : <NoResult />}</Answers>
    </TilesOr>
  );
}

function Planned() {
  const plan = useAnswer(python.run.plan, { ...asked(), offensive: showsOffensive.value });
  if (!plan.answer) return <TaskStatus task={plan} label={t("Putting the words in order…")} />;
  return <Sheets {...plan.answer} />;
}

/** @param {{words: Swipe[], complete: boolean}} props */
function Sheets({ words, complete }) {
  const { played, line } = reading.value;
  const fitsNine = Math.max(played.length, played[0].length) <= WIDEST_OF_NINE;
  const size = fitsNine && !prefersOne.value ? 9 : 1;
  const { done, ahead, points, pass, back, restart } = progressThrough(line, words);
  const shown = ahead.slice(0, size);
  const progress = { found: done.length, total: words.length };
  const [next, previous] = [() => pass(shown, true), () => back(size)];
  useLayoutEffect(() => listenForKeys({ " ": next, ArrowRight: next, ArrowLeft: previous }));

  return (
    <div class={size > 1 ? "guide nine" : "guide"}>
      <div class="row guide-score">
        <p>
          <b data-testid="run-score" data-score={points}>
            {tn("{count} point", "{count} points", points)}
          </b>{" "}
          <span class="muted">
            {complete
              ? t("{found} of {total}", progress)
              : t("{found} of {total}, from an incomplete search", progress)}
          </span>
        </p>
        <NewBoard />
      </div>
      <ol class="swipes" aria-label={t("Words to swipe")}>
        {shown.map((word, at) => (
          <li key={word.word}>
            <Word word={word} before={shown[at - 1] ?? done.at(-1)} />
            <Board path={word.path} word={word.word} onTap={correctTile} />
          </li>
        ))}
        {!shown.length && (
          <li class="no-swipe">
            <p>
              {words.length
                ? t("All done.")
                : t("This board has no words. Tap a tile to correct it.")}
            </p>
            <Board onTap={correctTile} />
          </li>
        )}
      </ol>
      {underBoard.value}
      <div class="guide-buttons row">
        <button type="button" disabled={!done.length} onClick={previous}>
          {tc("to the previous words", "Back")}
        </button>
        <button type="button" class="primary" disabled={!shown.length} onClick={next}>
          {size > 1 ? t("Next nine") : tc("to the next word", "Next")}
        </button>
        {size === 1 && (
          <button type="button" disabled={!shown.length} onClick={() => pass(shown, false)}>
            {t("Skip")}
          </button>
        )}
      </div>
      <div class="wrap fill">
        <PictureButton />
        {fitsNine && (
          <button type="button" class="quiet" onClick={() => prefersOne.set(size > 1)}>
            {size > 1 ? t("One at a time") : t("Nine at a time")}
          </button>
        )}
        <button type="button" class="quiet" disabled={!done.length} onClick={restart}>
          {t("Start again")}
        </button>
      </div>
    </div>
  );
}

/**
 * Among words that share a path, the letters that the last word lacked stand out.
 * @param {{word: Swipe, before?: Swipe}} props
 */
function Word({ word: { spelling, path, points, likely, family }, before }) {
  const letters = [...spelling];
  const isKin = before?.family === family && letters.length === path.length;
  const known = new Set(before?.path.map(String));
  return (
    <p class="swipe-word" style={{ "--letters": letters.length }}>
      <strong data-testid="run-word" class={likely ? undefined : "rare"}>
        {letters.map((letter, at) =>
          isKin && !known.has(`${path[at]}`) ? <em>{letter}</em> : letter,
        )}
      </strong>{" "}
      <small>
        {/* Translators: the points for one word, which is a rare word. */}
        {likely ? `+${number(points)}` : t("+{points} rare", { points })}
      </small>
    </p>
  );
}

/**
 * Space is Next even after a click has left the focus on another of the guide's buttons.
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
