// Runs a Python script in Pyodide: in_pyodide.mjs NODE_MODULES SCRIPT FOLDER...
// The folders appear to the script as /mnt/0, /mnt/1 and so on.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, script, ...folders] = process.argv.slice(2).map((path) => resolve(path));
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/mnt/${number}`, folder);
}
try {
  await pyodide.runPythonAsync(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
