// The plain search of the current board, a step at a time.

import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Board } from "../../app/board.jsx";
import { game } from "../../app/game.js";
import { showsOffensive } from "../../app/settings.js";
import { TaskStatus } from "../../app/status.jsx";
import { python } from "../../engine/client.js";
import { locale, t, tc, tn } from "../../platform/text.js";
import { Select } from "../../ui/fields.jsx";
import { Drawing } from "./drawing.jsx";

/** Each id is the pause between two steps, in milliseconds. */
const SPEEDS = [
  { id: "1500", title: t("Slow") },
  // Translators: the speed between Slow and Fast.
  { id: "400", title: t("Brisk") },
  { id: "20", title: t("Fast") },
];
const PAUSES_ON_A_WORD = 3;

/**
 * @param {string[]} labels
 * @param {string} letter The one that leads nowhere, if any.
 */
function waysOn(labels, letter) {
  if (!labels.length) return t("The tree ends here");
  const letters = <>{labels.map((label, at) => [at > 0 && " ", <b>{label}</b>])}</>;
  return letter
    ? t("The tree goes on with {letters} but not “{letter}”", { letters, letter })
    : t("The tree goes on with {letters}", { letters });
}

export function Search() {
  const [wanted, setWanted] = useState(0);
  const [isPlaying, setIsPlaying] = useState(false);
  const [pause, setPause] = useState(SPEEDS[1].id);
  const request = { game: game.value, offensive: showsOffensive.value, number: wanted };
  const search = useAnswer(python.tree.step, request);
  const now = search.answer;

  useEffect(() => {
    if (!isPlaying || now?.number !== wanted) return;
    if (wanted === now.total) return setIsPlaying(false);
    const wait = Number(pause) * (now.outcome === "word" ? PAUSES_ON_A_WORD : 1);
    const timer = setTimeout(() => setWanted(wanted + 1), wait);
    return () => clearTimeout(timer);
  }, [now, isPlaying]);

  if (!now) return <TaskStatus task={search} label={t("Recording the search…")} />;
  const { number, total, place, prefix, outcome, next_word: nextWord } = now;

  /** @param {number | null | undefined} step */
  const goTo = (step) => {
    setIsPlaying(false);
    if (typeof step === "number") setWanted(Math.max(0, Math.min(step, total)));
  };
  // Not `disabled`, which would drop the keyboard's focus.
  /** @type {(title: string, step: number | null) => import("preact").VNode} */
  const jump = (title, step) => (
    <button
      type="button"
      aria-disabled={step === null || step < 0 || step > total}
      onClick={() => goTo(step)}
    >
      {title}
    </button>
  );
  function play() {
    if (!isPlaying) setWanted(number < total ? number + 1 : 0);
    setIsPlaying(!isPlaying);
  }
  const isDeadEnd = outcome === "dead end";
  const letters = [...prefix];
  const steps = { step: <b>{number.toLocaleString(locale)}</b>, total };
  return (
    <div class="search" data-outcome={outcome}>
      <div class="search-board">
        <Board
          path={now.path}
          word={prefix}
          mark={(position) => isDeadEnd && `${position}` === `${now.path.at(-1)}` && "dead-end"}
          onTap={(position) =>
            goTo(now.starts.find(([start]) => `${start}` === `${position}`)?.[1])
          }
        />
        <div class="search-totals" data-testid="search" data-number={number} data-found={now.found}>
          <p>
            {now.complete
              ? t("Step {step} of {total}", steps)
              : t("Step {step} of the first {total}", steps)}
          </p>
          <p>{tn("{count} dead end", "{count} dead ends", now.dead_ends)}</p>
          <p>{tn("{count} word", "{count} words", now.found)}</p>
          <p class="latest">{now.latest.join(" ")}</p>
        </div>
      </div>
      <div class="search-controls">
        <div class="row fill">
          {jump(tc("one step of the search", "Back"), wanted - 1)}
          {jump(tc("a button: go one step on", "Step"), wanted + 1)}
          <button type="button" class="primary" onClick={play}>
            {isPlaying ? tc("an animation", "Pause") : tc("an animation", "Play")}
          </button>
          {jump(t("Next word"), nextWord)}
        </div>
        <div class="row">
          <input
            type="range"
            aria-label={tc("a slider: which step is shown", "Step")}
            max={total}
            value={wanted}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <Select label={t("Speed")} value={pause} choices={SPEEDS} onChange={setPause} />
        </div>
      </div>
      <div class="search-place stack">
        <p class="says" aria-live={isPlaying ? "off" : "polite"}>
          {now.says}
        </p>
        <Drawing
          title={t("The way from the root")}
          edges={place.edges}
          counts={place.words_below}
          isLit={(_, depth) => depth < place.matched}
          missing={letters.slice(place.matched).join("")}
          from={place.matched}
        />
        <p class="ways">{waysOn(place.ways_on, isDeadEnd ? letters[place.matched] : "")}</p>
        <p class="note">
          {t(
            "This is the tree of the whole word list. Under each node is how many words are still possible. Pick a tile to jump to where the search starts from it.",
          )}
        </p>
        <p class="note">
          {t(
            "The solver walks this same tree. It also looks one letter ahead, and so leaves out many of these steps.",
          )}
        </p>
      </div>
    </div>
  );
}
