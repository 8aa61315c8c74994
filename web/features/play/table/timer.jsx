// One clock for the whole table, which sounds when the round is over.

import { useLayoutEffect } from "preact/hooks";
import { keepScreenAwake } from "../../../platform/screen.js";
import { listen } from "../../../ui/listen.js";
import { oncePerTap } from "../../../ui/taps.js";
import { Clock } from "../clock.jsx";
import { lengthText } from "../starting.js";
import { useTicking } from "../ticking.js";

const LENGTHS = [60, 90, 120, 180, 240, 300];
const CHIME_HERTZ = [880, 660, 880, 660, 880, 660];

/** @type {AudioContext | undefined} */
let audio;

/** @param {{table: import("./table.js").Table}} props */
export function Timer({ table }) {
  const { seconds, endsAt } = table.timer;
  const left = table.secondsLeft;
  const isRunning = endsAt > 0 && left > 0;
  useTicking(() => table.secondsLeft);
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
          aria-label="Length of a round"
          value={seconds}
          onChange={(event) => reset(Number(event.currentTarget.value))}
        >
          {LENGTHS.map((length) => (
            <option key={length} value={length}>
              {lengthText(length)}
            </option>
          ))}
        </select>
      ) : (
        <Clock seconds={left} />
      )}
      <b role="status">{left === 0 && "Time is up"}</b>
      {!isAtRest && !isRunning && (
        <button type="button" onClick={() => reset()}>
          Reset
        </button>
      )}
      {left > 0 && (
        <button type="button" onClick={oncePerTap(isRunning ? pause : start)}>
          {isRunning ? "Pause" : isAtRest ? "Start timer" : "Resume"}
        </button>
      )}
    </div>
  );
}

/** A browser lets a page make sounds only from within a tap. */
function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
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

function chime() {
  if (!audio) return;
  navigator.vibrate?.([300, 150, 300]);
  for (const [at, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + 0.3 * at;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.01, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}
