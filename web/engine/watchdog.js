// Notices a worker that has gone silent, so that no wait for Python is endless.

const TICK_SECONDS = 2;
// Longer than a download may stall, since that has a better message of its own.
const PATIENCE_SECONDS = 30;
// Python reads a word list or a picture in one go, without a word.
const SECONDS_A_MEGABYTE = 5;

export class Watchdog {
  #patience = PATIENCE_SECONDS;
  #silence = 0;
  #hasRecovered = false;

  /**
   * `recover` is called after a first silence, and `giveUp` after a second in the same wait.
   * @param {{isWaiting: () => boolean, recover: () => void, giveUp: () => void}} owner
   */
  constructor({ isWaiting, recover, giveUp }) {
    // Ticks are counted, not the time, since the worker sleeps whenever the device does.
    setInterval(() => {
      if (!isWaiting()) {
        this.#hasRecovered = false;
        return this.hear();
      }
      if (!document.hidden) this.#silence += TICK_SECONDS;
      if (this.#silence < this.#patience) return;
      this.hear();
      this.#patience *= 2; // the device may only be slow
      if (this.#hasRecovered) giveUp();
      else recover();
      this.#hasRecovered = !this.#hasRecovered;
    }, 1000 * TICK_SECONDS);
  }

  hear() {
    this.#silence = 0;
  }

  /** @param {number} bytes Of a file that Python is about to read. */
  allowFor(bytes) {
    const needed = PATIENCE_SECONDS + (SECONDS_A_MEGABYTE * bytes) / 1e6;
    this.#patience = Math.max(this.#patience, needed);
  }
}
