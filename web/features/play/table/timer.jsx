// One clock for the whole table, which sounds when the round is over.

import { useLayoutEffect } from "preact/hooks";
import { keepScreenAwake } from "../../../platform/screen.js";
import { allowSound, chime } from "../../../platform/sound.js";
import { t, tc } from "../../../platform/text.js";
import { listen } from "../../../ui/listen.js";
import { oncePerTap } from "../../../ui/taps.js";
import { Clock, lengthChoice, useClock } from "../clock.jsx";

const LENGTHS = [60, 90, 120, 180, 240, 300];

/** @param {{table: import("./table.js").Table}} props */
export function Timer({ table }) {
  const { seconds, endsAt } = table.timer;
  const left = useClock(() => table.secondsLeft);
  const isRunning = endsAt > 0 && left > 0;
  useLayoutEffect(() => (isRunning ? soundAt(endsAt) : undefined), [endsAt]);

  /** @param {Partial<typeof table.timer>} changes */
  const set = (changes) => table.change({ timer: { ...table.timer, ...changes } });
  const reset = (length = seconds) => set({ seconds: length, left: length, endsAt: 0 });
  const pause = () => set({ left, endsAt: 0 });
  function start() {
    allowSound();
    set({ endsAt: Date.now() + 1000 * left });
  }

  const isAtRest = !endsAt && left === seconds;
  return (
    <div class="row fill timer">
      {isAtRest ? (
        <select
          aria-label={t("Length of a round")}
          value={seconds}
          onChange={(event) => reset(Number(event.currentTarget.value))}
        >
          {LENGTHS.map(lengthChoice).map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      ) : (
        <Clock seconds={left} />
      )}
      <b role="status">{left === 0 && t("Time is up")}</b>
      {!isAtRest && !isRunning && (
        <button type="button" onClick={() => reset()}>
          {tc("a timer's button", "Reset")}
        </button>
      )}
      {left > 0 && (
        <button type="button" onClick={oncePerTap(isRunning ? pause : start)}>
          {isRunning
            ? tc("a timer's button", "Pause")
            : isAtRest
              ? t("Start timer")
              : tc("a timer's button", "Resume")}
        </button>
      )}
    </div>
  );
}

/**
 * Keeps the screen on until then, since a sleeping phone would stay silent.
 * @param {number} time
 * @returns A function that calls it off.
 */
function soundAt(time) {
  const release = keepScreenAwake();
  const timer = setTimeout(() => {
    chime();
    release();
  }, time - Date.now());
  const stop = listen({ click: allowSound }); // Start may have been pressed before a reload
  return () => {
    clearTimeout(timer);
    release();
    stop();
  };
}
