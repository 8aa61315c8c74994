import { DEFINED_LANGUAGE, define } from "./define.js";
import { masked } from "./masking.js";

/**
 * A word's usual meaning, naming neither the word nor its relatives.
 * @param {string} word
 * @param {string} language Its code.
 * @returns {Promise<string | null>} Null if there is none, or it cannot be downloaded.
 */
export async function clue(word, language) {
  if (language !== DEFINED_LANGUAGE) return null;
  const [sense] = await define(word).catch(() => []);
  if (!sense || sense[3] === "as in") return null;
  const [base, part, meaning, link] = sense;
  const lead = link && link !== "see" ? `${link} a word that means: ` : "";
  return `(${part}) ${lead}${masked(meaning, [word, base])}`;
}
