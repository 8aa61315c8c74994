import { t } from "./language.js";

/** @returns {string} Plain words for the visitor, or "" if nothing is in the way. */
export function whyItCannotRun() {
  if (location.protocol === "file:") {
    return t(
      "This solver cannot run from a file. Put its folder on a web host, or run “boggle serve”, and open the address that it has there.",
    );
  }
  const isRecent =
    "DecompressionStream" in window &&
    "toSorted" in [] &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!isRecent) {
    // These are also in docs/start-up.md, and in the targets of the builder's bundle.mjs.
    return t(
      "This browser is too old for the solver. Update it, or use Chrome or Edge 112, Firefox 121, or Safari 16.4 (iOS 16.4), or later.",
    );
  }
  if (!("WebAssembly" in window)) {
    return t(
      "This solver needs WebAssembly, which is turned off in this browser. Lockdown Mode and strict security settings do that. Allow it for this site, or use another browser.",
    );
  }
  return "";
}
