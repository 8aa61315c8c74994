import { DownloadError } from "./download.js";
import { within } from "./patience.js";
import { t } from "./text.js";

/** A script did not load. A browser remembers that, so only a reload can try again. */
export class ScriptError extends DownloadError {}

/**
 * Runs `import()`, which by itself waits for ever, and fails in the browser's own words.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function loadScript(load) {
  const lack = t("Could not download a part of the page.");
  const loaded = load().catch((cause) => {
    throw Object.assign(new ScriptError("", "missing", lack), { cause });
  });
  return within(loaded, new ScriptError("", "stalled", lack));
}
