let hasAsked = false;

/** Asks the browser not to clear this site's storage. For when it holds something of the user's. */
export function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
