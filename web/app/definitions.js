import { config } from "../platform/config.js";
import { downloadWhole } from "../platform/download.js";

/**
 * `link` says how the word is related to `base`, such as "plural of". It is empty if they are one.
 * @typedef {[base: string, partOfSpeech: string, meaning: string, link: string]} Sense
 * @typedef {{senses: Sense[], words: Record<string, number[]>}} Shard
 */

/** The one language whose words the site defines. */
export const DEFINED_LANGUAGE = "en";

/** @type {Map<string, Promise<Shard>>} */
const shards = new Map();

/**
 * @param {string} word
 * @returns {Promise<Sense[]>} The usual sense first.
 */
export async function define(word) {
  const { folder, firstWords } = config.definitions;
  const name = firstWords.findLast((first) => first <= word) ?? firstWords[0];
  let shard = shards.get(name);
  if (!shard) {
    shard = downloadShard(`${folder}${name}.bin`);
    shard.catch(() => shards.delete(name));
    shards.set(name, shard);
  }
  const { senses, words } = await shard;
  return Object.hasOwn(words, word) ? words[word].map((number) => senses[number]) : [];
}

/**
 * @param {string} url
 * @returns {Promise<Shard>}
 */
async function downloadShard(url) {
  const { body } = await downloadWhole(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}
