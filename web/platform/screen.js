import { listen } from "../ui/listen.js";

/**
 * The browser lets go of the lock whenever the page is hidden, and may refuse it.
 * @returns A function that lets the screen sleep again.
 */
export function keepScreenAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  function hold() {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  }
  hold();
  const stop = listen({ visibilitychange: hold });
  return () => {
    stop();
    lock?.then((held) => held?.release());
  };
}
