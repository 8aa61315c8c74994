/** @type {Config} What the site's builder wrote into the page. */
export const config = JSON.parse(document.getElementById("config")?.getAttribute("content") ?? "");

/**
 * @param {string} dict
 * @returns {string} Its language's code, or "" unless the list is a bundled one.
 */
export const languageOf = (dict) => config.lists.find(({ id }) => id === dict)?.language ?? "";

/** @param {string} rules A ruleset's id. */
export const hasValues = (rules) =>
  config.rulesets.some(({ id, bonuses }) => id === rules && bonuses.length);
