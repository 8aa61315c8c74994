import { DownloadError, STALL_MILLISECONDS } from "./download.js";

/** A script did not load. A browser remembers that, so only a reload can try again. */
export class ScriptError extends DownloadError {}

/**
 * Runs `import()`, which by itself waits for ever, and fails in the browser's own words.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {Promise<Module>}
 */
export function loadScript(load) {
  const what = "a part of the page";
  return new Promise((resolve, reject) => {
    const stall = setTimeout(() => reject(new ScriptError(what, "it stalled")), STALL_MILLISECONDS);
    load()
      .then(resolve, (cause) => {
        reject(Object.assign(new ScriptError(what, "it is missing or damaged"), { cause }));
      })
      .finally(() => clearTimeout(stall));
  });
}
