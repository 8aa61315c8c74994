// Loads a feature's script when it is first used, and says so if that fails or stalls. main.js says
// which features there are, so nothing here imports one.

import { signal } from "@preact/signals";
import { retry } from "../platform/releases.js";
import { records } from "../platform/saved.js";
import { loadScript } from "../platform/scripts.js";
import { t } from "../platform/text.js";
import { Problem, Progress } from "../ui/messages.jsx";
import { closeSheet, openSheet, sheet } from "../ui/sheet.jsx";
import { messageOf } from "../ui/text.js";

/** @typedef {import("preact").FunctionComponent<Record<string, unknown>>} Component */
/** @typedef {{default?: Component, open?: (file?: File) => void}} Exports */
/** @typedef {{exports?: Exports, error?: unknown}} Outcome */
/**
 * @typedef {object} Listing A way into a feature. docs/architecture.md says what each must export.
 * @property {string} name
 * @property {() => Promise<unknown>} load
 * @property {string} [title]
 * @property {string} [view] The link's `view` that shows it: as a screen, or else as a tab.
 * @property {boolean} [tab]
 * @property {string} [under] The tab that leaving its screen goes to.
 * @property {("menu" | "workings" | "home" | "words" | "foot")[]} [places]
 * @property {string[]} [needs] It has nothing to show without a stored record of one of these kinds.
 */

/** @type {Listing[]} */
export const features = [];

/** @param {NonNullable<Listing["places"]>[number]} place */
export const featuresIn = (place) =>
  features.filter(
    ({ places, needs }) =>
      places?.includes(place) && (needs?.some((kind) => records.list(kind).length) ?? true),
  );

const UNNOTICED_MILLISECONDS = 150;

/** @type {Map<string, {outcome: import("@preact/signals").Signal<Outcome>, over: Promise<void>}>} */
const loads = new Map();

/** @param {string} name */
function load(name) {
  const known = loads.get(name);
  if (known) return known;
  const outcome = signal(/** @type {Outcome} */ ({}));
  const [listing] = features.filter((each) => each.name === name);
  const over = loadScript(listing.load).then(
    (exports) => {
      outcome.value = { exports: /** @type {Exports} */ (exports) };
    },
    (error) => {
      outcome.value = { error };
    },
  );
  loads.set(name, { outcome, over });
  return { outcome, over };
}

/** @param {{error: unknown}} props */
function NotLoaded({ error }) {
  return <Problem message={messageOf(error)} onRetry={() => retry(error, () => {})} />;
}

/**
 * Draws a feature's default export, and hands it the other props.
 * @param {{name: string, quiet?: boolean} & Record<string, unknown>} props
 *   If `quiet`, nothing shows while it loads.
 */
export function Feature({ name, quiet, ...props }) {
  const { exports, error } = load(name).outcome.value;
  if (error) return <NotLoaded error={error} />;
  if (!exports?.default) return quiet ? null : <Progress label={t("Loading…")} />;
  return <exports.default {...props} />;
}

/**
 * Calls the `open` that a feature exports, unless the visitor gives up waiting for it.
 * @param {string} name
 * @param {File} [file]
 */
export async function openFeature(name, file) {
  const { outcome, over } = load(name);
  /** @type {typeof sheet.value | undefined} */
  let waiting;
  const timer = setTimeout(() => {
    openSheet(t("Loading…"), <Progress label={t("Getting this part of the page…")} />);
    waiting = sheet.peek();
  }, UNNOTICED_MILLISECONDS);
  await over;
  clearTimeout(timer);
  if (waiting && waiting !== sheet.peek()) return;
  if (waiting) closeSheet();
  const { exports, error } = outcome.peek();
  if (exports) exports.open?.(file);
  else openSheet(t("That did not work"), <NotLoaded error={error} />);
}
