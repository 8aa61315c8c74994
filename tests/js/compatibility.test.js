// What docs/compatibility.md promises. Add to these tests; never change what they expect.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { readLink } from "../../web/app/link.js";
import { FEATURES } from "../../web/features/list.js";
import { challenges } from "../../web/features/play/challenge/challenge.js";
import { streak } from "../../web/features/play/days.js";
import { openTable, tables } from "../../web/features/play/table/table.js";
import { Records } from "../../web/platform/records.js";

const ROOT = new URL("../../", import.meta.url);
const GAME = { board: "scvs/alta/nfdt/gtam", rules: "classic", dict: "enable" };
const SETTINGS = "game words orders hints show-offensive play-seconds run in-run lab".split(" ");

const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/** Opens records of format 2, each given by its id and its fields' values. */
function open(all) {
  const texts = new Map();
  for (const [id, values] of Object.entries(all)) {
    const stamped = Object.entries(values).map(([name, value]) => [name, [value, Date.now()]]);
    const record = { format: 2, fields: Object.fromEntries(stamped) };
    texts.set(`boggle:record:${id}`, JSON.stringify(record));
  }
  return new Records({
    length: texts.size,
    key: (at) => [...texts.keys()][at],
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
  });
}

test("a link's keys reach the game", () => {
  const game = {
    ...GAME,
    bonus: "r0c1:dl",
    list: "pets.txt",
    neighbours: "4",
    "min-length": "2",
    "max-length": "9",
    q: "q",
    accents: "keep",
    language: "es",
    "proper-nouns": "no",
    "family-safe": "yes",
  };
  for (const mark of "#?") {
    const link = new URL(`https://example.org/${mark}${new URLSearchParams(game)}&play=60`);
    assert.deepEqual(readLink(link, {}), { game, view: "play", keys: { play: "60" } });
  }
});

test("views keep their names", () => {
  const views = FEATURES.map(({ view }) => view);
  for (const view of ["hints", "run", "table", "daily", "sheet", "tree", "lab"])
    assert.ok(views.includes(view), view);
});

test("every field of a stored game is read", () => {
  const facts = {
    game: GAME,
    seconds: 180,
    openedAt: 1000,
    startedAt: 2000,
    finishedAt: 3000,
    hints: 2,
    sawAnswers: true,
    day: "2030-01-01",
  };
  const dam = { spelling: "dam", points: 1 };
  const [game, ...others] = challenges(
    open({
      a: { kind: "game", ...facts, "entry:salt": true, "entry:dam": null, "word:dam": dam },
      b: { kind: "game", ...facts, removed: true },
    }),
  );
  for (const [name, value] of Object.entries(facts)) assert.deepEqual(game[name], value, name);
  assert.deepEqual([game.waiting, game.found, others], [["salt"], [dam], []]);
});

test("every field of a stored table is read", () => {
  const timer = { seconds: 120, left: 45, endsAt: 0 };
  const before = { ...GAME, board: "sert/qian/lted/omsh" };
  const records = open({
    a: {
      kind: "table",
      cancel: false,
      timer,
      shown: "0",
      "round:0": GAME,
      "round:1": { ...GAME, board: "ca/ts" },
      [`was:0:${before.board}`]: true,
      "player:p": true,
      "name:p": "Ann",
      "shortest:p": 2,
      "words:0:p": "dam",
      "allow:zen": true,
    },
  });
  const [table] = tables(records);
  assert.deepEqual([table.cancel, table.timer, table.allowed], [false, timer, ["zen"]]);
  assert.deepEqual([table.rounds.length, table.round.game], [2, GAME]);
  const [{ name, shortest }] = table.players;
  assert.deepEqual([name, shortest, table.words("p")], ["Ann", 2, "dam"]);
  assert.deepEqual(openTable(records, before), { id: "a", replaced: GAME });
});

test("a stored streak is read", () => {
  const records = open({ streak: { "day:2030-01-01": true, "day:2030-01-02": true } });
  assert.equal(streak(records, new Date(2030, 0, 2)), 2);
});

test("stored settings are read", async () => {
  const stored = { "boggle:setting:in-run": '{"format":1,"value":true}' };
  globalThis.localStorage = { getItem: (key) => stored[key] ?? null };
  globalThis.addEventListener = () => {};
  const { wasInRun } = await import("../../web/app/settings.js");
  assert.equal(wasInRun.value, true);
});

test("settings keep their names, and the manual names each one", () => {
  const names = readdirSync(new URL("web", ROOT), { recursive: true })
    .filter((file) => /\.jsx?$/.test(file))
    .flatMap((file) => [...read(`web/${file}`).matchAll(/\bsetting\(\s*"([^"]+)"/g)])
    .map(([, name]) => name);
  const manual = read("docs/compatibility.md");
  for (const name of SETTINGS) assert.ok(names.includes(name), name);
  for (const name of names) assert.ok(manual.includes(`\`${name}\``), name);
});
