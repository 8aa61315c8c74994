import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals";
import {
  beginChallenge,
  challenges,
  findChallenge,
} from "../../web/features/play/challenge/challenge.js";
import { dateText, markPlayed, streak } from "../../web/features/play/days.js";
import { openTable, Table, tables } from "../../web/features/play/table/table.js";
import { migrate } from "../../web/platform/migration.js";
import { merge, Records } from "../../web/platform/records.js";
import { Storage } from "./storage.js";

const GAME = { board: "scvs/alta/nfdt/gtam", rules: "classic", dict: "enable" };
const LINK = "#board=scvs/alta/nfdt/gtam&rules=classic&dict=enable";
const DAY = 24 * 60 * 60 * 1000;

function open(storage) {
  const records = new Records(storage);
  migrate(storage, records);
  return records;
}

const ok = (word, points) => ({ word, spelling: word, status: "ok", points });

test("merging gives one result in any order", () => {
  const copies = [
    { a: ["x", 1], b: [true, 5] },
    { a: ["y", 1], b: [null, 6] },
    { a: ["z", 0], c: [3, 2] },
  ];
  const expected = { a: ["y", 1], b: [null, 6], c: [3, 2] };
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    assert.deepEqual([...order].map((at) => copies[at]).reduce(merge), expected);
  }
});

test("two tabs add to one game without hearing of each other", () => {
  const storage = new Storage();
  const one = open(storage);
  beginChallenge(one, GAME, 0);
  const other = open(storage);
  challenges(one)[0].settle("atlas", ok("atlas", 12));
  challenges(other)[0].settle("clang", ok("clang", 2));
  assert.equal(challenges(open(storage))[0].score, 14);
});

test("a tab puts back what another wrote over at the same moment, and then both rest", () => {
  const [storage, lagging] = [new Storage(), new Storage()];
  const [one, other] = [new Records(storage), new Records(storage)];
  one.change("x", { "word:a": 1 });
  new Records(lagging).change("x", { "word:b": 1 });
  storage.set("boggle:record:x", lagging.get("boggle:record:x"));
  one.follow("boggle:record:x");
  const { writes } = storage;
  other.follow("boggle:record:x");
  assert.deepEqual(other.get("x").names("word").sort(), ["a", "b"]);
  assert.equal(storage.writes, writes);
});

test("a change wins although the clock was put back", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 5000 });
  const storage = new Storage();
  const [one, other] = [new Records(storage), new Records(storage)];
  one.change("x", { name: "old" });
  t.mock.timers.setTime(1000);
  other.change("x", { name: "new" });
  one.follow("boggle:record:x");
  assert.equal(one.get("x").get("name"), "new");
});

test("a failed save is known, kept in memory, and made good when there is room", () => {
  const storage = new Storage();
  const records = new Records(storage);
  storage.isFull = true;
  records.change("x", { name: "Ann" });
  assert.deepEqual([records.unsaved.value, records.get("x").get("name")], [["x"], "Ann"]);
  storage.isFull = false;
  records.change("y", { name: "Bo" });
  assert.deepEqual([records.unsaved.value, open(storage).get("x").get("name")], [[], "Ann"]);
});

test("a change wakes only the readers of its record and of its kind", () => {
  const records = new Records(new Storage());
  const woken = [];
  for (const id of ["a", "b"]) effect(() => void (records.get(id) && woken.push(id)));
  for (const kind of ["game", "table"]) effect(() => void (records.list(kind) && woken.push(kind)));
  woken.length = 0;
  records.change("a", { kind: "table" });
  records.takeIn("a", { "name:p": ["Ann", 1] });
  assert.deepEqual(woken.sort(), ["a", "a", "table", "table"]);
});

test("games can be played with storage blocked", () => {
  const records = open(null);
  beginChallenge(records, GAME, 0);
  assert.deepEqual(records.unsaved.value, [findChallenge(records, GAME, 0).id]);
});

test("damaged records and those of a later release are left alone", () => {
  const texts = ["{", "null", "7", '{"format":2,"fields":{"kind":null}}', '{"format":3}'];
  const storage = new Storage(texts.map((text, at) => [`boggle:record:${at}`, text]));
  const records = open(storage);
  records.change("4", { name: "Ann" });
  assert.deepEqual([challenges(records), [...storage.values()]], [[], texts]);
});

test("a removed record can be brought back for a day", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: DAY });
  const storage = new Storage();
  open(storage).change("x", { kind: "game", removed: true });
  assert.deepEqual([open(storage).list("game"), storage.size], [[], 1]);
  t.mock.timers.tick(DAY + 1);
  open(storage);
  assert.equal(storage.size, 0);
});

test("the clock runs while the page is closed, and stops at Finish", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: DAY });
  const storage = new Storage();
  const game = () => challenges(open(storage))[0];
  beginChallenge(open(storage), GAME, 80);
  t.mock.timers.tick(500_000);
  assert.deepEqual([game().isCovered, game().secondsLeft], [true, 80]);
  game().change({ startedAt: Date.now() });
  t.mock.timers.tick(30_000);
  game().enter("dam");
  game().change({ finishedAt: Date.now() });
  t.mock.timers.tick(500_000);
  game().enter("late");
  assert.deepEqual([game().isOver, game().secondsLeft, game().waiting], [true, 50, ["dam"]]);
});

test("playing again keeps the old game, and knows that the answers were seen", () => {
  const records = open(new Storage());
  beginChallenge(records, GAME, 0);
  beginChallenge(records, { ...GAME, list: "name.txt" }, 0);
  const [first, ...others] = challenges(records);
  assert.deepEqual([others, first.sawAnswers], [[], false]);
  first.change({ finishedAt: 1 });
  beginChallenge(records, GAME, 0);
  first.settle("atlas", ok("atlas", 2));
  const second = findChallenge(records, GAME, 0);
  assert.deepEqual([second.score, second.sawAnswers, challenges(records)[1].score], [0, true, 2]);
  assert.equal(findChallenge(records, { ...GAME, rules: "big" }, 0), undefined);
});

test("the score to beat is that of a like game, played without the answers", () => {
  const records = open(new Storage());
  function play(keys, seconds, points, fields = {}) {
    beginChallenge(records, { ...GAME, ...keys }, seconds);
    challenges(records)[0].settle("dam", ok("dam", points));
    challenges(records)[0].change(fields);
  }
  play({ board: "(qu)cvs/alta/nfdt/gtam" }, 60, 5);
  play({ board: "da/mn" }, 60, 6);
  play({ rules: "wordhunt" }, 60, 7);
  play({}, 0, 8);
  play({ board: "xcvs/alta/nfdt/gtam" }, 60, 9, { sawAnswers: true });
  play({}, 60, 10);
  assert.equal(challenges(records)[0].scoreToBeat, 5);
});

test("correcting a tile keeps a table's lists; another board is another table", () => {
  const records = open(new Storage());
  const { id } = openTable(records, GAME);
  const [ann] = new Table(records, id).players;
  new Table(records, id).change({ [`name:${ann.id}`]: "Ann", [`words:0:${ann.id}`]: "dam" });
  const corrected = openTable(records, { ...GAME, board: "(th)cvs/alta/nfdt/gtam" });
  assert.deepEqual(corrected, { id, replaced: GAME });
  const next = new Table(records, openTable(records, { ...GAME, board: "sert/qian/lted/omsh" }).id);
  assert.deepEqual([next.isUntouched, next.players.map((it) => it.name)], [true, ["Ann", ""]]);
  assert.equal(new Table(records, id).words(ann.id), "dam");
});

test("a link to any round opens its table at that round", () => {
  const records = open(new Storage());
  const { id } = openTable(records, GAME);
  new Table(records, id).addRound({ ...GAME, board: "ab/cd" });
  assert.equal(new Table(records, id).round.number, 2);
  assert.deepEqual(openTable(records, GAME), { id });
  assert.equal(new Table(records, id).round.number, 1);
});

function scoredTable(records) {
  const { id } = openTable(records, GAME);
  const table = new Table(records, id);
  table.change({ [`words:0:${table.players[0].id}`]: "dam" });
  return () => new Table(records, id);
}

test("a round with words takes a link's tiles, and never its rules", () => {
  const records = open(new Storage());
  const table = scoredTable(records);
  const others = [{ rules: "ruzzle", bonus: "r0c0:tw" }, { dict: "de" }, { "min-length": "5" }];
  for (const keys of others)
    for (const board of [GAME.board, "xcvs/alta/nfdt/gtam"]) {
      assert.equal(openTable(records, { ...GAME, ...keys, board }).id, table().id);
      assert.deepEqual(table().round.game, { ...GAME, board });
    }
});

test("a round with no words yet takes a link's rules", () => {
  const records = open(new Storage());
  const { id } = openTable(records, GAME);
  openTable(records, { ...GAME, rules: "big" });
  assert.equal(new Table(records, id).round.game.rules, "big");
});

test("a table that has ended opens only by its id", () => {
  const records = open(new Storage());
  const table = scoredTable(records);
  table().change({ ended: true });
  assert.notEqual(openTable(records, GAME).id, table().id);
  assert.equal(openTable(records, GAME, table().id).id, table().id);
});

// Byte for byte as release dcb8e9a wrote them.
const FORMAT_1 = [
  [
    `boggle:game${LINK}&play=180`,
    '{"claimed":["dam","atlas"],"startedAt":1893456000000,"ended":true,"hints":2,"format":1}',
  ],
  [
    "boggle:game#board=(th)%3F/%C3%B1.&rules=big&min-length=2&accents=keep&dict=own-0a1b2c3d&play=0",
    '{"claimed":["thañ"],"startedAt":null,"ended":false,"hints":0,"format":1}',
  ],
  [
    "boggle:table#scvs/alta/nfdt/gtam",
    '{"players":[{"name":"Ann","words":"dam,\\nsalt"},{"name":"","words":"mad"}],"cancel":false,"format":1}',
  ],
  ["boggle:players", '{"names":["Cy","Di","Ed"],"format":1}'],
];

function assertHoldsFormat1(records) {
  const timed = findChallenge(records, GAME, 180);
  assert.deepEqual(
    [timed.waiting.sort(), timed.startedAt, timed.isOver, timed.hints],
    [["atlas", "dam"], 1893456000000, true, 2],
  );
  const keys = { rules: "big", "min-length": "2", accents: "keep", dict: "own-0a1b2c3d" };
  const untimed = findChallenge(records, { board: "(th)?/ñ.", ...keys }, 0);
  assert.deepEqual([untimed.waiting, untimed.isOver], [["thañ"], false]);
  const [table, ...others] = tables(records);
  const lists = table.players.map(({ id, label }) => `${label}: ${table.words(id)}`);
  assert.deepEqual(
    [lists, table.cancel, others],
    [["Ann: dam,\nsalt", "Player 2: mad"], false, []],
  );
  assert.deepEqual(records.get("players").get("names"), ["Cy", "Di", "Ed"]);
}

test("format 1 migrates whole, once", () => {
  const storage = new Storage(FORMAT_1);
  open(storage);
  assert.ok([...storage.keys()].every((key) => key.startsWith("boggle:record:")));
  assertHoldsFormat1(open(storage));
});

test("a table of format 1 assumes the rules of the first link that opens it, and keeps them", () => {
  const records = open(new Storage(FORMAT_1));
  for (const rules of ["big", "wordhunt"]) openTable(records, { ...GAME, rules });
  const [table] = tables(records);
  assert.deepEqual([table.round.game, table.hasAssumedRules], [{ ...GAME, rules: "big" }, true]);
});

test("format 1 opens, and stays, when there is no room to migrate it", () => {
  const storage = new Storage(FORMAT_1);
  storage.isFull = true;
  assertHoldsFormat1(open(storage));
  assert.deepEqual([...storage], FORMAT_1);
});

test("words from a tab that still runs the old release are added", () => {
  const storage = new Storage(FORMAT_1);
  findChallenge(open(storage), GAME, 180).settle("dam", ok("dam", 1));
  storage.set(FORMAT_1[0][0], FORMAT_1[0][1].replace('"atlas"', '"atlas","salt"'));
  const game = findChallenge(open(storage), GAME, 180);
  assert.deepEqual([game.claimed, game.waiting.sort()], [["dam"], ["atlas", "salt"]]);
});

test("a streak counts days in a row, across a month's end", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: new Date(2030, 1, 27, 12) });
  const records = open(new Storage());
  const lengths = [true, true, true, false, false, true].map((plays) => {
    if (plays) markPlayed(records, dateText());
    const length = streak(records);
    t.mock.timers.tick(DAY);
    return length;
  });
  assert.deepEqual(lengths, [1, 2, 3, 3, 0, 1]);
});
