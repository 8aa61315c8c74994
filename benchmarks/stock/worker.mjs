// The baseline: start Pyodide as it comes, and do nothing else.
import { loadPyodide } from "./pyodide.mjs";

await loadPyodide();
postMessage("started");
