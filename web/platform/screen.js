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
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    lock?.then((held) => held?.release());
  };
}
