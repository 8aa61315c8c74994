import assert from "node:assert/strict";
import { test } from "node:test";
import { readData, writeData } from "../../web/features/data/file.js";
import * as merging from "../../web/features/data/merging.js";
import { Records } from "../../web/platform/records.js";
import { Storage } from "./storage.js";

const EVERY_BYTE = Uint8Array.from({ length: 20_000 }, (_, at) => at).buffer;
const LIST = { id: "own-1", name: "é.gz", count: 2, notes: [], bytes: EVERY_BYTE };
const DATA = { records: { a: { kind: ["game", 5] } }, settings: { game: "big" }, lists: [LIST] };
const read = (text) => readData(new File([text], "mine.json"));

function browser(settings = {}) {
  const storage = new Storage();
  for (const [name, value] of Object.entries(settings))
    storage.setItem(`boggle:setting:${name}`, JSON.stringify({ format: 1, value }));
  return { storage, records: new Records(storage) };
}

test("a file gives back what was saved, byte for byte", async () => {
  assert.deepEqual(await read(await writeData(DATA)), DATA);
});

test("a file of format 1 opens", async () => {
  const text =
    '{"kind":"boggle-solver-data","format":1,"sha256":"RcfO6ldNR5OLY+ucyNAjfI3RKuSopUb/qGFnrIJf9RM=","data":' +
    '{"records":{"streak":{"day:2030-01-31":[true,7]}},"settings":{"hints":true},' +
    '"lists":[{"id":"own-1","name":"a.txt","count":1,"notes":[],"bytes":"Y2F0"}]}}';
  const { records, settings, lists } = await read(text);
  assert.deepEqual(records, { streak: { "day:2030-01-31": [true, 7] } });
  assert.deepEqual(settings, { hints: true });
  assert.equal(new TextDecoder().decode(lists[0].bytes), "cat");
});

test("a wrong, damaged or newer file is refused by name", async () => {
  const whole = await writeData(DATA);
  const unhashed = whole.replace(/"sha256":".*?",/, "");
  assert.deepEqual(await read(unhashed), DATA);
  for (const [text, message] of [
    ["", /mine.json is not a file from Save my data/],
    ['{"board": [["a"]]}', /is not a file from/],
    [whole.slice(0, -1), /mine.json is damaged/],
    [whole.replace("big", "bog"), /is damaged/],
    [unhashed.replace('["game",5]', "7"), /is damaged/],
    [unhashed.replace('"lists"', '"lusts"'), /is damaged/],
    [whole.replace('"format":1', '"format":2'), /newer version/],
  ])
    await assert.rejects(read(text), message);
});

test("records are merged field by field, and a removed game comes back", () => {
  const [old, here] = [browser(), browser()];
  old.records.change("streak", { "day:1": true });
  old.records.change("kept", { kind: "game", "word:cat": true });
  old.records.change("gone", { kind: "game", removed: true });
  here.records.change("streak", { "day:2": true });
  here.records.change("gone", { kind: "game" });
  here.records.takeIn("kept", { "word:dog": [true, 1], removed: [true, Date.now() + 1000] });
  const copies = merging.gatherRecords(old.storage, old.records);
  for (const _ of ["once", "again"]) assert.ok(merging.restoreRecords(here.records, copies));
  const reloaded = new Records(here.storage);
  assert.deepEqual(reloaded.get("streak").names("day").sort(), ["1", "2"]);
  assert.deepEqual(reloaded.get("kept").names("word"), ["dog", "cat"]);
  assert.equal(reloaded.list("game").length, 2);
});

test("collections among the settings are joined, and a choice made here stands", () => {
  const old = browser({
    game: "big",
    hints: true,
    seen: ["a", "b"],
    orders: { boggle: "points", big: "length" },
    words: { dict: "own-1", language: "de" },
    results: "only saves time",
  });
  const here = browser({
    game: "ruzzle",
    seen: ["b", "c"],
    orders: { boggle: "length" },
    words: { dict: "enable" },
  });
  const theirs = merging.gatherSettings(old.storage);
  for (const _ of ["once", "again"])
    assert.ok(merging.restoreSettings(here.storage, theirs, () => {}));
  assert.deepEqual(merging.gatherSettings(here.storage), {
    game: "ruzzle",
    hints: true,
    seen: ["b", "c", "a"],
    orders: { boggle: "length", big: "length" },
    words: { dict: "enable" },
  });
  assert.equal(here.storage.getItem("boggle:setting:results"), null);
});

test("a full storage is reported, and what it refused is still saved to the file", () => {
  const { storage, records } = browser();
  storage.isFull = true;
  assert.equal(merging.restoreRecords(records, DATA.records), false);
  assert.equal(merging.restoreSettings(storage, DATA.settings, assert.fail), false);
  assert.deepEqual(merging.gatherRecords(storage, records), DATA.records);
});
