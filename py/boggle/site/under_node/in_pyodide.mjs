// Runs a Python script in Pyodide: in_pyodide.mjs NODE_MODULES SCRIPT FOLDER... [--library ZIP]
// The folders appear to the script as /mnt/0, /mnt/1 and so on.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { library: { type: "string" } },
});
const [modules, script, ...folders] = positionals.map((path) => resolve(path));
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")).href);
const pyodide = await loadPyodide({
  // Pyodide would work this out from a stack trace, and misread a path with parentheses.
  indexURL: join(modules, "pyodide"),
  stdLibURL: values.library,
  // Bytecode without column numbers is a fifth smaller.
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/mnt/${number}`, folder);
}
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
