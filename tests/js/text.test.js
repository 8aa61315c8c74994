import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { speak, t, tc, tn } from "../../web/platform/text.js";
import { findProse } from "./prose.js";

const WEB = new URL("../../web/", import.meta.url);
const sources = readdirSync(WEB, { recursive: true })
  .filter((name) => /\.jsx?$/.test(name))
  .map((name) => ({ name, ...findProse(readFileSync(new URL(name, WEB), "utf8")) }));

test("no text bypasses the catalogue", () => {
  const strays = sources.flatMap(({ name, strays }) => strays.map((it) => `web/${name}:${it}`));
  assert.equal(strays.join("\n"), "");
});

test("the extractor has found every message", () => {
  const catalogue = readFileSync(new URL("../locales/de.po", WEB), "utf8");
  const keys = sources.flatMap((it) => it.keys);
  assert.ok(keys.length > 500);
  // Babel misses a call that stands among another's values.
  assert.deepEqual(
    keys.filter((key) => !catalogue.includes(JSON.stringify(key))),
    [],
  );
});

for (const source of [
  "<p>Hello</p>",
  '<p>{isDone ? "done" : t("Busy")}</p>',
  '<input aria-label="size" />',
  'toast("Saved")',
  'toast(count + " words")',
  'throw new Error("It is too large.")',
]) {
  test(`a bypass is found in ${source}`, () => assert.equal(findProse(source).strays.length, 1));
}

test("plurals, numbers and markup follow the language", (context) => {
  context.after(() => speak());
  const form = (n) => (n % 100 === 11 ? 1 : Number(n % 10 !== 1));
  const forms = Array.from({ length: 200 }, (_, n) => form(n)).join("");
  const text = {
    "{count} cat": ["{count} A", "{count} B"],
    "{a}: {b}": "{b}, {a}",
    "x\x04Go": "Los",
  };
  speak({ language: "de", forms, text });
  const cats = [1, 2, 1011, 1021].map((count) => tn("{count} cat", "{count} cats", count));
  assert.deepEqual(cats, ["1 A", "2 B", "1.011 B", "1.021 A"]);
  assert.equal(t("{a}: {b}", { a: "{b}", b: 1.5 }), "1,5, {b}");
  const bold = { type: "b" };
  assert.deepEqual(t("{a}: {b}", { a: bold, b: "x" }).filter(Boolean), ["x", ", ", bold]);
  assert.deepEqual([tc("x", "Go"), t("Go"), t("constructor")], ["Los", "Go", "constructor"]);
});
