// The one module that knows about Pyodide.

import { loadPyodide } from "pyodide";
import { download } from "../download.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {{base: string, python: string, wheel: string, sizes: Record<string, number>}} Site */

const START_MILLISECONDS = 60_000;
const CANNOT_RUN = "Python did not start. It needs a current browser, with WebAssembly turned on.";
const RESUME_COLLECTOR = "import gc; gc.freeze(); gc.enable()";

// Every package comes by URL, so Pyodide's catalogue of them is not needed.
const NO_PACKAGES = { info: { python: "3.14.2", abi_version: "2026_0" }, packages: {} };

/**
 * A first visit: micropip installs the wheel.
 * @param {Site} site
 * @param {(fraction: number) => void} onProgress
 */
export function startWithMicropip(site, onProgress) {
  const installer = `${site.python}micropip.pack`;
  return start(site, [installer, site.wheel], {}, onProgress, async (pyodide) => {
    pyodide.FS.writeFile("/tmp/micropip.zip", await bytesOf(site.base + installer));
    await pyodide.runPythonAsync(`
import sys
sys.path.append("/tmp/micropip.zip")
import micropip
await micropip.install(${JSON.stringify(site.base + site.wheel)}, deps=False)
import boggle.bridge.session
${RESUME_COLLECTOR}
`);
  });
}

/**
 * A later visit: the interpreter's memory comes back with the package imported.
 * @param {Site} site
 * @param {Promise<ArrayBuffer>} snapshot
 * @param {(fraction: number) => void} onProgress
 */
export function startFromSnapshot(site, snapshot, onProgress) {
  return start(site, [], { _loadSnapshot: snapshot }, onProgress, async () => {});
}

/**
 * Uses a private Pyodide API, so callers must be ready for it to fail. A snapshot cannot be taken
 * once micropip has run, and it holds no files, so the wheel is unpacked and imported whole.
 * @param {Site} site
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function makeSnapshot(site) {
  const importEverything = async (/** @type {Pyodide} */ pyodide) => {
    pyodide.FS.writeFile("/tmp/boggle.whl", await bytesOf(site.base + site.wheel));
    pyodide.runPython(`
import importlib, site, zipfile
with zipfile.ZipFile("/tmp/boggle.whl") as wheel:
    wheel.extractall(site.getsitepackages()[0])
    modules = [name[:-3] for name in wheel.namelist() if name.endswith(".py")]
importlib.invalidate_caches()
for name in modules:
    importlib.import_module(name.replace("/", ".").removesuffix(".__init__"))
${RESUME_COLLECTOR}
`);
  };
  const pyodide = await start(
    site,
    [site.wheel],
    { _makeSnapshot: true },
    () => {},
    importEverything,
  );
  return /** @type {any} */ (pyodide).makeMemorySnapshot();
}

/** @param {string} url */
async function bytesOf(url) {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

/**
 * @param {Site} site
 * @param {string[]} extraFiles
 * @param {object} options
 * @param {(fraction: number) => void} onProgress
 * @param {(pyodide: Pyodide) => Promise<void>} install
 */
async function start(site, extraFiles, options, onProgress, install) {
  const indexURL = site.base + site.python;
  const [wasm, library] = [`${site.python}pyodide.asm.wasm`, `${site.python}stdlib.pack`];
  const downloaded = downloadAhead(site, [wasm, library, ...extraFiles], onProgress);
  const compiled = compileAhead(site.base + wasm);
  const started = (async () => {
    const glue = await import(`${indexURL}pyodide.asm.mjs`).catch(() => {
      throw new Error("Could not download pyodide.asm.mjs. Check the connection.");
    });
    const pyodide = await loadPyodide({
      indexURL,
      stdLibURL: site.base + library,
      createPyodideModule: glue.default,
      lockFileContents: /** @type {any} */ (NO_PACKAGES),
      packageBaseUrl: indexURL,
      ...options,
    });
    await install(pyodide);
    return pyodide;
  })();
  // `loadPyodide` never settles if its WebAssembly is missing or cannot run.
  /** @type {Promise<never>} */
  const watchdog = Promise.all([downloaded, compiled]).then(
    () => new Promise((_, reject) => setTimeout(reject, START_MILLISECONDS, new Error(CANNOT_RUN))),
  );
  return Promise.race([started, watchdog]).catch(async (error) => {
    await downloaded; // a failed download explains more than the failure that it causes
    throw error;
  });
}

/**
 * Compiles the WebAssembly while Pyodide's script is still loading, and hands it over when asked.
 * @param {string} url
 */
async function compileAhead(url) {
  const compiled = WebAssembly.compileStreaming(fetch(url));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  await compiled.catch(() => Promise.reject(new Error(CANNOT_RUN)));
}

/**
 * Starts all the downloads at once, and hands each over when Pyodide or micropip asks for it.
 * Neither has a hook for progress or failure, so this stands in for `fetch`.
 * @param {Site} site
 * @param {string[]} files
 * @param {(fraction: number) => void} onProgress
 */
function downloadAhead(site, files, onProgress) {
  const total = files.reduce((sum, file) => sum + site.sizes[file], 0);
  let loaded = 0;
  const onBytes = (/** @type {number} */ count) => {
    loaded += count;
    onProgress(loaded / total);
  };
  const downloads = files.map((file) =>
    download(site.base + file, { size: site.sizes[file], onBytes }),
  );
  const responses = new Map(
    files.map((file, at) => [site.base + file, downloads[at].response.then(ready)]),
  );
  const otherFetch = globalThis.fetch.bind(globalThis);
  globalThis.fetch = (input, init) =>
    responses.get(input instanceof Request ? input.url : `${input}`) ?? otherFetch(input, init);
  return Promise.all(downloads.map(({ done }) => done));
}

/**
 * Unpacks a library, and mends the type that some hosts give WebAssembly.
 * @param {Response} response
 */
function ready(response) {
  const headers = { "Content-Type": "application/wasm" };
  if (response.url.endsWith(".pack")) {
    return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  }
  const isMistyped =
    response.url.endsWith(".wasm") &&
    response.headers.get("Content-Type") !== headers["Content-Type"];
  return isMistyped ? new Response(response.body, { headers }) : response;
}
