// Bundles the front end: bundle.mjs NODE_MODULES WEB OUT

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, web, out] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(import.meta.url)(join(modules, "esbuild"));

/** @type {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: web,
  nodePaths: [modules],
  outdir: join(out, "app"),
  entryNames: "[name]",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox121", "safari16.4"],
  jsx: "automatic",
  jsxImportSource: "preact",
  logLevel: "error",
};

/** @type {import("esbuild").Plugin} A feature's styles travel in its script, so they cannot lag. */
const stylesInScripts = {
  name: "styles in scripts",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: /** @type {const} */ ("css"), minify: true, target: common.target };
      const { code } = await esbuild.transform(await readFile(path), options);
      const contents = `const sheet = new CSSStyleSheet();
        sheet.replaceSync(${JSON.stringify(code)});
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`;
      return { contents };
    });
  },
};

await Promise.all([
  esbuild.build({
    ...common,
    entryPoints: ["main.js"],
    splitting: true,
    // As if every feature used all of main.js. Otherwise the first screen is cut into a small file
    // for each set of features that share a part of it, and small files compress badly.
    inject: ["./main.js"],
    plugins: [stylesInScripts],
  }),
  esbuild.build({ ...common, entryPoints: ["style.css"], loader: { ".woff2": "file" } }),
  // One file each, because every further import would be a round trip before Python can start.
  esbuild.build({
    ...common,
    entryPoints: ["engine/worker.js", "engine/snapshot-worker.js"],
    external: ["node:*", "ws"],
  }),
  esbuild.build({
    ...common,
    entryPoints: ["boot/boot.js"],
    outdir: out,
    format: "iife",
    // It has to tell even Internet Explorer 11 that it is too old.
    target: "es5",
    supported: { "const-and-let": true },
  }),
  esbuild.build({ ...common, entryPoints: ["service-worker/sw.js"], outdir: out, format: "iife" }),
]);
