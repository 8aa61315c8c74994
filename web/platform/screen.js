/**
 * A browser lets go of the lock whenever the page is hidden, and WebKit grants a first one only
 * within a tap. So it is asked for again on each return and each tap, unless it is held.
 * @returns A function that lets the screen sleep again.
 */
export function keepScreenAwake() {
  const stop = new AbortController();
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const isHeld = () => lock?.released === false;
  async function hold() {
    if (document.hidden || isHeld()) return;
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (stop.signal.aborted || isHeld()) granted?.release();
    else lock = granted;
  }
  hold();
  for (const type of ["visibilitychange", "click"])
    addEventListener(type, hold, { capture: true, signal: stop.signal });
  return () => {
    stop.abort();
    lock?.release();
  };
}
