import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/text.js";

const TICK_MILLISECONDS = 200;
const HURRY_SECONDS = 10;

/**
 * Draws the component again whenever a reading of the time changes.
 * @template T
 * @param {() => T} read
 */
export function useClock(read) {
  const [, setReading] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setReading(read()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
  return read();
}

/** @param {number} seconds */
export const clockText = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {number} seconds */
export const lengthChoice = (seconds) => ({
  id: `${seconds}`,
  title: seconds ? clockText(seconds) : t("Untimed"),
});

/** @param {{seconds: number}} props */
export const Clock = ({ seconds }) => (
  <p
    class={seconds > HURRY_SECONDS ? "clock" : "clock hurry"}
    role="timer"
    aria-label={t("Time left")}
  >
    {clockText(seconds)}
  </p>
);
