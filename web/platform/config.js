import { t } from "./text.js";

/** @type {Config} What the site's builder wrote into the page. */
export const config = JSON.parse(document.getElementById("config")?.getAttribute("content") ?? "");
for (const each of [...config.rulesets, ...config.games, ...config.lists])
  each.title = t(each.title);
for (const game of config.games) game.shape = t(game.shape);
for (const page of config.pages) page.about = t(page.about);

/**
 * @param {string} dict
 * @returns {string} Its language's code, or "" unless the list is a bundled one.
 */
export const languageOf = (dict) => config.lists.find(({ id }) => id === dict)?.language ?? "";

/** @param {string} rules A ruleset's id. */
export const hasValues = (rules) =>
  config.rulesets.some(({ id, bonuses }) => id === rules && bonuses.length);
