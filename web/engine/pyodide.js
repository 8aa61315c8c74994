// The one module that knows about Pyodide, and so the only one to read again when it is upgraded.
// Whatever starts with an underscore is private to Pyodide, as is `makeMemorySnapshot`.

import { DownloadError, refresh } from "../platform/download.js";
import { within } from "../platform/patience.js";
import { bytesOf, downloadPacks, responseOf, SITE } from "./packs.js";
import { isRetry, touchPoints } from "./worker-name.js";

/** @typedef {import("pyodide").PyodideAPI & {_module: Emscripten}} Pyodide */
/** @typedef {(fraction: number) => void} OnProgress */
/** @typedef {ReturnType<typeof asPython>} Python */
/**
 * @typedef {object} Bridge See boggle/bridge/jobs.py.
 * @property {(key: string, name: string, bytes: Uint8Array) => void} add_file
 * @property {(translator: (key: string, english: string, values: string, count: number) => unknown) => void} speak
 * @property {(operation: string, request: string) => {advance(seconds: number): string, destroy(): void}} start
 */
/**
 * @typedef {object} Emscripten
 * @property {Uint8Array} HEAPU8
 * @property {(bytes: number) => void} growMemory
 * @property {(bytes: number) => number} _sbrk
 * @property {() => number} _emscripten_stack_get_base
 * @property {() => number} _emscripten_stack_get_end
 */

const OPEN_BRIDGE = `
import gc, boggle.bridge
bridge = boggle.bridge.Bridge()
gc.freeze()
gc.enable()
`;
const SITE_PACKAGES = "import site; site.getsitepackages()[0]";
const IMPORT_THE_WHOLE_CORE = `
import importlib, pathlib, boggle
package = pathlib.Path(boggle.__file__).parent
for path in package.rglob("*.pyc"):
    parts = path.relative_to(package.parent).with_suffix("").parts
    importlib.import_module(".".join(parts).removesuffix(".__init__"))
`;
const ADD_TO_THE_LIBRARY = `
import pathlib, sitecustomize
sitecustomize.library.add(pathlib.Path("/tmp/modules").read_bytes())
`;

// Pyodide avoids a fault of iOS. It knows an iPad, which calls itself a Mac, only by its touch
// screen, of which a worker's `navigator` says nothing. It looks as soon as it is imported.
Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
const loader = import("pyodide");
// Every way to start needs it, so it loads while the snapshot is looked for.
const script = importScript(SITE + RUNTIME.script);

/**
 * A first visit: micropip installs the wheel.
 * @param {OnProgress} onProgress
 */
export async function startWithMicropip(onProgress) {
  const { wasm, library, wheel } = RUNTIME;
  const { responses, done } = downloadPacks([wasm, library, wheel], onProgress);
  const pyodide = await load(responses[0], responses[1], done, {});
  await install(pyodide, wheel, await bytesOf(responses[2]));
  pyodide.runPython(OPEN_BRIDGE);
  return asPython(pyodide);
}

/**
 * A later visit: the interpreter's memory comes back, with the core and a word list in it.
 * @param {import("./snapshots.js").KeptSnapshot} snapshot
 */
export async function startFromSnapshot({ wasm, statics, heap }) {
  const [low, high] = [bytesOf(statics), heap.blob()];
  /** @param {Emscripten} module */
  async function restoreHeap(module) {
    const blob = await high;
    let at = heapStart(module);
    if (at + blob.size > module.HEAPU8.length) module.growMemory(at + blob.size);
    // Piece by piece, since a whole copy would first have to be put together.
    const reader = blob.stream().getReader();
    for (let piece = await reader.read(); piece.value; piece = await reader.read()) {
      module.HEAPU8.set(piece.value, at);
      at += piece.value.length;
    }
  }
  const noLibrary = new Response(""); // that too is in the memory
  const arrived = Promise.all([low, high]);
  return asPython(await load(wasm, noLibrary, arrived, { _loadSnapshot: low }, restoreHeap));
}

/**
 * All that the worker needs of a Python that has started.
 * @param {Pyodide} pyodide
 */
function asPython(pyodide) {
  return {
    bridge: /** @type {Bridge} */ (pyodide.globals.get("bridge")),
    installExtra: installExtra.bind(null, pyodide),
    memoryBytes: () => pyodide._module.HEAPU8.length,
  };
}

/**
 * Uses a private Pyodide API, so callers must be ready for it to fail. A snapshot cannot be taken
 * once micropip has run, and it holds no files, so the wheel is unpacked and imported whole.
 * @param {(bridge: Bridge) => void} warmUp
 * @returns {Promise<import("./snapshots.js").Snapshot>}
 */
export async function makeSnapshot(warmUp) {
  const { responses, done } = downloadPacks(
    [RUNTIME.wasm, RUNTIME.library, RUNTIME.wheel],
    () => {},
  );
  await done;
  const [wasm, library, wheel] = await Promise.all(responses.map(bytesOf));
  const pyodide = await load(responseOf(wasm), responseOf(library), done, { _makeSnapshot: true });
  unpack(pyodide, wheel);
  pyodide.runPython(IMPORT_THE_WHOLE_CORE + OPEN_BRIDGE);
  warmUp(asPython(pyodide).bridge);
  pyodide.runPython("gc.collect(); gc.freeze()");
  const module = pyodide._module;
  const whole = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
  // That is a header, then all of the memory. Half of it is an idle stack and space never used.
  const header = whole.length - module.HEAPU8.length;
  const statics = whole.subarray(0, header + module._emscripten_stack_get_end());
  const heap = whole.subarray(header + heapStart(module), header + module._sbrk(0));
  return { wasm, statics, heap };
}

/**
 * With the foot of the stack, which grows downwards from the heap.
 * @param {Emscripten} module
 */
function heapStart(module) {
  return module._emscripten_stack_get_base() - 0x10000;
}

/**
 * @param {Pyodide} pyodide
 * @param {SiteFile[]} files
 * @param {OnProgress} onProgress
 */
async function installExtra(pyodide, files, onProgress) {
  const { responses, done } = downloadPacks(files, onProgress);
  await done;
  for (const [at, file] of files.entries()) {
    const bytes = await bytesOf(responses[at]);
    if (!file.url.endsWith(".whl.bin")) {
      pyodide.FS.writeFile("/tmp/modules", bytes);
      pyodide.runPython(ADD_TO_THE_LIBRARY);
    } else if (file.url.includes("/chardet-")) {
      unpack(pyodide, bytes); // quicker than micropip, and the visitor's own list is waiting
    } else await install(pyodide, file, bytes);
  }
}

/**
 * @param {Pyodide} pyodide
 * @param {Uint8Array} wheel
 */
function unpack(pyodide, wheel) {
  pyodide.unpackArchive(wheel, "wheel", { extractDir: pyodide.runPython(SITE_PACKAGES) });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/**
 * micropip wants a name that ends in .whl, which some hosts refuse, so it is given a copy.
 * @param {Pyodide} pyodide
 * @param {SiteFile} wheel
 * @param {Uint8Array} bytes
 */
async function install(pyodide, { url }, bytes) {
  const path = `/tmp${url.slice(url.lastIndexOf("/"), -".bin".length)}`;
  pyodide.FS.writeFile(path, bytes);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
  pyodide.FS.unlink(path);
}

/**
 * @param {Response | Promise<Response>} wasm
 * @param {Response | Promise<Response>} library
 * @param {Promise<unknown>} arrived Settles once those two are here, or cannot be.
 * @param {object} options
 * @param {(module: Emscripten) => Promise<void>} [beforeStart]
 */
async function load(wasm, library, arrived, options, beforeStart) {
  const { loadPyodide } = await loader;
  const restoreFetch = answerFetches({ "pyodide.asm.wasm": wasm, "python_stdlib.zip": library });
  const started = loadPyodide({
    indexURL: SITE,
    packageBaseUrl: SITE,
    // Every package comes from the site, so Pyodide's catalogue of them is not needed.
    lockFileContents: JSON.stringify({ info: RUNTIME.python, packages: {} }),
    async createPyodideModule(settings) {
      restoreFetch();
      const create = (await script).default;
      const putBack = speedUpLinking();
      const module = await create(settings).finally(putBack);
      await beforeStart?.(module);
      return module;
    },
    ...options,
  });
  await arrived; // a failed download explains more than the failure that it causes
  // The script is the smallest file, so if it is not here soon it has stalled.
  await within(script, new DownloadError(RUNTIME.script, "stalled"));
  // This never settles if the WebAssembly cannot run. The page notices the silence.
  return /** @type {Promise<Pyodide>} */ (started);
}

/**
 * Emscripten links in hundreds of JavaScript functions. For each it catches an error, then compiles
 * a tiny module that depends only on the function's signature. So the errors can do without a stack
 * trace, and each module is compiled once.
 * @returns A function that puts things back.
 */
function speedUpLinking() {
  const [{ Module }, { stackTraceLimit }] = [WebAssembly, Error];
  const known = new Map();
  Error.stackTraceLimit = 0;
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      if (!(bytes.length < 100)) return new Module(bytes);
      const key = bytes.join();
      return known.get(key) ?? known.set(key, new Module(bytes)).get(key);
    },
  });
  return () => {
    Object.assign(WebAssembly, { Module });
    Object.assign(Error, { stackTraceLimit });
  };
}

/** @param {string} url */
async function importScript(url) {
  if (isRetry) await refresh(url);
  return import(url).catch(() => {
    throw new DownloadError(url, "missing");
  });
}

/**
 * Pyodide takes addresses, not bytes, so this stands in for `fetch` while it asks for them.
 * @param {Record<string, Response | Promise<Response>>} responses
 */
function answerFetches(responses) {
  const original = globalThis.fetch;
  globalThis.fetch = async (url, init) =>
    responses[`${url}`.slice(SITE.length)] ?? original(url, init);
  return () => {
    globalThis.fetch = original;
  };
}
