import { downloadWhole } from "./download.js";

/** @typedef {[base: string, partOfSpeech: string, meaning: string]} Sense */

/** @type {Map<string, Promise<{senses: Sense[], words: Record<string, number[]>}>>} */
const shards = new Map();

/**
 * @param {Config["definitions"]} index
 * @param {string} word
 * @returns {Promise<Sense[]>}
 */
export async function define({ folder, firstWords }, word) {
  const name = firstWords.findLast((first) => first <= word) ?? firstWords[0];
  let shard = shards.get(name);
  if (!shard) {
    shard = downloadWhole(`${folder}${name}.json`).then((response) => response.json());
    shard.catch(() => shards.delete(name));
    shards.set(name, shard);
  }
  const { senses, words } = await shard;
  return Object.hasOwn(words, word) ? words[word].map((number) => senses[number]) : [];
}
