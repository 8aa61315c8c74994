import { clockText } from "./challenge/game.js";
import "./scores.css";

const HURRY_SECONDS = 10;

/** @param {{seconds: number}} props */
export function Clock({ seconds }) {
  return (
    <p
      class={seconds > HURRY_SECONDS ? "clock" : "clock hurry"}
      role="timer"
      aria-label="Time left"
    >
      {clockText(seconds)}
    </p>
  );
}
