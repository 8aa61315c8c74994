// Format 1 kept a game under its link, a table under its board, and the players' names apart.

import { readJson, storedKeys } from "./records.js";

/** @typedef {import("./records.js").Fields} Fields */

/**
 * Turns what format 1 stored into records. An old key goes only once its record is saved, and it
 * gives the record its id, so two tabs that migrate at once make one record.
 * @param {Storage | null} storage
 * @param {import("./records.js").Records} records
 */
export function migrate(storage, records) {
  for (const key of storedKeys(storage)) {
    const [, id, kind, rest] = key.match(/^boggle:((game#|table#|players$)(.*))/s) ?? [];
    const old = id ? readJson(storage, key) : {};
    if (old.format !== 1) continue;
    const convert = { "game#": game, "table#": table }[kind] ?? players;
    if (records.adopt(id, convert(old, rest))) storage?.removeItem(key);
  }
}

/**
 * It had no points, so its words wait to be judged again.
 * @param {Fields} old
 * @param {string} link
 * @returns {Fields}
 */
function game({ claimed, startedAt, ended, hints }, link) {
  const { play, ...keys } = Object.fromEntries(new URLSearchParams(link));
  const seconds = Number(play);
  return {
    kind: "game",
    game: keys,
    seconds,
    hints,
    ...(startedAt ? { startedAt } : {}),
    ...(ended ? { finishedAt: Number(startedAt) + 1000 * seconds } : {}),
    ...Object.fromEntries(listOf(claimed).map((word) => [`entry:${word}`, true])),
  };
}

/**
 * It had no rules or word list of its own, and took them from the link that opened it.
 * @param {Fields} old
 * @param {string} board
 */
function table({ players, cancel }, board) {
  /** @type {Fields} */
  const fields = {
    kind: "table",
    cancel,
    "round:0": { board, rules: "classic", dict: "standard" },
  };
  listOf(players).forEach((player, at) => {
    const id = `${at}`.padStart(3, "0");
    fields[`player:${id}`] = true;
    fields[`name:${id}`] = player?.name;
    fields[`words:0:${id}`] = player?.words;
  });
  return fields;
}

/** @param {Fields} old */
function players({ names }) {
  return { names: listOf(names) };
}

/** @param {unknown} value */
const listOf = (value) => (Array.isArray(value) ? value : []);
