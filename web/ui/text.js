/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

/** Props that keep a phone's keyboard from mending what is typed. */
export const AS_TYPED = /** @type {const} */ ({
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
  // As an attribute: the property of this name takes a boolean, and "off" would be true.
  ref: (/** @type {HTMLElement | null} */ field) => field?.setAttribute("autocorrect", "off"),
});
