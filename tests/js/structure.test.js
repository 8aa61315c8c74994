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

test("ui/ knows no feature and none of the page's state", () => {
  for (const file of Object.keys(metafile.inputs).filter((name) => name.startsWith("ui/"))) {
    const others = importsOf(file).filter((name) => !/^ui\/|^app\/notation\.js$/.test(name));
    assert.deepEqual(others, [], file);
  }
});

test("every feature's folder has its line", () => {
  const list = readFileSync(`${WEB}/features/list.js`, "utf8");
  for (const name of readdirSync(`${WEB}/features`)) {
    if (metafile.inputs[`features/${name}/index.jsx`])
      assert.ok(list.includes(`name: "${name}"`), name);
  }
});
