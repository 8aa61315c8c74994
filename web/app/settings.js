// The visitor's choices, kept on the device and followed by every open tab.

import { signal } from "@preact/signals";

const FORMAT = 1;

function hasStoredNothing() {
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("boggle:"));
  } catch {
    return true;
  }
}

export const isFirstVisit = hasStoredNothing();

/**
 * @template T
 * @param {string} name
 * @param {T} fresh The value until one is set.
 */
export function setting(name, fresh) {
  const key = `boggle:setting:${name}`;
  /** @returns {T} */
  function recall() {
    try {
      const stored = JSON.parse(localStorage.getItem(key) ?? "null");
      return stored?.format === FORMAT ? stored.value : fresh;
    } catch {
      return fresh;
    }
  }
  const current = signal(recall());
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = recall();
  });
  return {
    get value() {
      return current.value;
    },
    /**
     * @param {T} value
     * @returns {boolean} False if storage is full or blocked, so that it lasts for this visit only.
     */
    set(value) {
      current.value = value;
      try {
        localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** The id of one of `config.games`. */
export const chosenGame = setting("game", "");
/** The word list, size and options that were chosen, by the keys of a link. */
export const chosenOptions = setting("words", /** @type {Partial<Game>} */ ({}));
/** Of the page's text. boot/language.js reads it. */
export const chosenLanguage = setting("language", "");
export const prefersHints = setting("hints", false);
/** Whether the page was last left in the Swipe guide, where a shared picture then goes. */
export const wasInRun = setting("in-run", false);
export const showsOffensive = setting("show-offensive", false);
