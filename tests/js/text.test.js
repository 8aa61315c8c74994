import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { findProse } from "./prose.js";

const WEB = new URL("../../web/", import.meta.url);
const sources = readdirSync(WEB, { recursive: true })
  .filter((name) => /\.jsx?$/.test(name))
  .map((name) => ({ name, ...findProse(readFileSync(new URL(name, WEB), "utf8")) }));

test("no text bypasses the catalogue", () => {
  const strays = sources.flatMap(({ name, strays }) => strays.map((it) => `web/${name}:${it}`));
  assert.equal(strays.join("\n"), "");
});
