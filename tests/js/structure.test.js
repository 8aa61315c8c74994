import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL("../../web", import.meta.url));
const { metafile } = await build({
  absWorkingDir: WEB,
  entryPoints: ["main.js"],
  bundle: true,
  packages: "external",
  loader: { ".css": "empty" },
  format: "esm",
  outdir: "unused",
  write: false,
  metafile: true,
});
/** What a file needs before it can run. A feature that is loaded later is not among that. */
const importsOf = (file) =>
  metafile.inputs[file].imports
    .filter((each) => each.kind === "import-statement" && !each.external)
    .map((each) => each.path);

test("no file imports itself, by any route", () => {
  const cleared = new Set();
  function visit(file, route) {
    assert.ok(!route.includes(file), [...route, file].join(" → "));
    if (cleared.has(file)) return;
    for (const next of importsOf(file)) visit(next, [...route, file]);
    cleared.add(file);
  }
  for (const file of Object.keys(metafile.inputs)) visit(file, []);
  assert.ok(cleared.has("features/lab/plot.jsx"));
});

const LAYERS = ["main.js", "features", "app", "ui", "engine", "platform"];
const layerOf = (file) => LAYERS.indexOf(file.split("/")[0]);
const imports = Object.entries(metafile.inputs).flatMap(([file, { imports }]) =>
  imports.filter((each) => !each.external).map(({ path }) => [file, path]),
);

test("imports run down the layers", () => {
  assert.deepEqual(
    imports.filter(([from, to]) => layerOf(to) < layerOf(from)),
    [],
  );
});

test("no feature imports another", () => {
  const featureOf = (file) => file.match(/^features\/([^/]+)\//)?.[1];
  const between = imports.filter(([from, to]) => featureOf(from) && featureOf(to));
  assert.ok(between.length > 20);
  assert.deepEqual(
    between.filter(([from, to]) => featureOf(from) !== featureOf(to)),
    [],
  );
});

test("only the game's owner writes the address", () => {
  const writers = Object.keys(metafile.inputs).filter((file) =>
    /(push|replace)State|location\.(hash|href) = |new Trail/.test(
      readFileSync(`${WEB}/${file}`, "utf8"),
    ),
  );
  assert.deepEqual(writers.sort(), ["app/game.js", "app/history.js"]);
});

test("every file of a feature is used", () => {
  const files = readdirSync(`${WEB}/features`, { recursive: true }).filter((name) =>
    name.includes(".js"),
  );
  assert.deepEqual(
    files.filter((name) => !metafile.inputs[`features/${name}`]),
    [],
  );
});
