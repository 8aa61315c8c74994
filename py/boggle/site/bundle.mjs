// Bundles the front end: bundle.mjs NODE_MODULES WEB OUT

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
  target: ["es2022", "safari16"],
  logLevel: "error",
};

await Promise.all([
  esbuild.build({ ...common, entryPoints: ["main.js"], splitting: true }),
  esbuild.build({ ...common, entryPoints: ["styles/style.css"], loader: { ".woff2": "file" } }),
  // One file each, because every further import would be a round trip before Python can start.
  esbuild.build({
    ...common,
    entryPoints: ["engine/worker.js", "engine/snapshot-worker.js"],
    external: ["node:*", "ws"],
  }),
  esbuild.build({ ...common, entryPoints: ["service-worker/sw.js"], outdir: out, format: "iife" }),
]);
