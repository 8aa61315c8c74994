import { effect } from "@preact/signals";

/**
 * Keeps `target` as Python's answer to a question, or null while it has none.
 * @template T
 * @param {import("@preact/signals").Signal<T | null>} target
 * @param {(signal: AbortSignal) => Promise<T> | null} ask Asked again when a signal that it reads changes.
 */
export function follow(target, ask) {
  effect(() => {
    const stop = new AbortController();
    target.value = null;
    ask(stop.signal)?.then(
      (answer) => {
        target.value = answer;
      },
      () => {}, // solving says what is wrong with the game
    );
    return () => stop.abort();
  });
}
