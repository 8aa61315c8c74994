// All that a visitor reads goes through `t`, `tn` or `tc`. docs/translations.md has the rules.

/** @typedef {import("preact").ComponentChildren} Markup */
/** @typedef {Record<string, string | number | import("preact").VNode>} Values */
/**
 * Text, unless a value is markup.
 * @template {Values} V
 * @typedef {V[keyof V] extends string | number ? string : Markup} Said
 */

/** The page's language. */
export let language = "en";
/** With the browser's region, if it names one for that language. For numbers and dates. */
export let locale = "en";
/** @type {Catalogue["text"]} */
let entries = {};
let forms = "";
/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @param {Catalogue} [catalogue] The page has it from boot.js, and the worker from the page. */
export function speak(catalogue = { language: "en", text: {}, forms: "" }) {
  ({ language, text: entries, forms } = catalogue);
  const withRegion = `${globalThis.navigator?.languages}`.match(`${language}-[A-Z]{2}\\b`);
  [locale, numbers] = [withRegion?.[0] ?? language, undefined];
}

speak(globalThis.catalogue);

/** @param {number} value */
export function number(value) {
  numbers ??= new Intl.NumberFormat(locale);
  return numbers.format(value);
}

/**
 * "A, B and C".
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat(locale).format(items);

/**
 * A language's name, as it stands inside a sentence.
 * @param {string} code
 * @param {string} [spoken] The language to say it in.
 */
export const languageName = (code, spoken = locale) =>
  new Intl.DisplayNames(spoken, { type: "language" }).of(code) ?? code;

/**
 * A sentence, with its {placeholders} filled in.
 * @template {Values} [V={}]
 * @param {string} text
 * @param {V} [values]
 */
export const t = (text, values) => say(text, text, values);

/**
 * A sentence that depends on a number, which is its {count}.
 * @template {Values} [V={}]
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {V} [values]
 * @returns {Said<V>}
 */
export const tn = (one, many, count, values) =>
  say(one, count === 1 ? one : many, /** @type {V} */ (values), count);

/**
 * For English that has two meanings, such as "Play". `context` tells them apart.
 * @param {string} context
 * @param {string} text
 */
export const tc = (context, text) => say(`${context}\x04${text}`, text);

/**
 * Python's messages come through here too.
 * @template {Values} [V={}]
 * @param {string} key
 * @param {string} english
 * @param {V} [values]
 * @param {number} [count]
 */
export function say(key, english, values, count = 0) {
  const entry = Object.hasOwn(entries, key) ? entries[key] : english;
  const form = Number(forms[count < 100 ? count : 100 + (count % 100)]);
  const template = typeof entry === "string" ? entry : (entry[form] ?? english);
  /** @type {Values} */
  const known = { count, ...values };
  const parts = template.split(/\{(\w+)\}/).map((part, at) => {
    const value = at % 2 ? (known[part] ?? `{${part}}`) : part;
    return typeof value === "number" ? number(value) : value;
  });
  return /** @type {Said<V>} */ (
    parts.some((it) => typeof it === "object") ? parts : parts.join("")
  );
}
