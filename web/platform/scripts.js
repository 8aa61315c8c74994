import { DownloadError } from "./download.js";
import { within } from "./patience.js";

/** A script did not load. A browser remembers that, so only a reload can try again. */
export class ScriptError extends DownloadError {}

/**
 * Runs `import()`, which by itself waits for ever, and fails in the browser's own words.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function loadScript(load) {
  const what = "a part of the page";
  const loaded = load().catch((cause) => {
    throw Object.assign(new ScriptError(what, "it is missing or damaged"), { cause });
  });
  return within(loaded, new ScriptError(what, "it stalled"));
}
