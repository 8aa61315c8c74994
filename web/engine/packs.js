// Python's files come compressed with Brotli, whatever the host does, and are unpacked on the way.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { download, downloadWhole } from "../platform/download.js";
import { isRetry } from "./worker-name.js";

const CHUNK_BYTES = 1 << 18;

export const SITE = new URL("..", location.href).href;

/** @type {Promise<unknown> | undefined} */
let decoderReady;
/** After a failure, a copy in the browser's cache may be what is wrong. */
let hasFailed = isRetry;

/**
 * Starts all the downloads at once. The responses can be read before `done` has checked them.
 * @param {SiteFile[]} files
 * @param {(fraction: number) => void} onProgress
 * @returns {{responses: Promise<Response>[], done: Promise<unknown>}}
 */
export function downloadPacks(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let loaded = 0;
  const onBytes = (/** @type {number} */ count) => {
    loaded += count;
    onProgress(loaded / total);
  };
  decoderReady ??= fetchDecoder();
  const cache = hasFailed ? "no-cache" : "default";
  const downloads = files.map((file) => download(SITE + file.url, { ...file, cache, onBytes }));
  const responses = downloads.map(async ({ response }) => {
    const [arrived] = await Promise.all([response, decoderReady]);
    return responseOf(arrived.body?.pipeThrough(unpacking()));
  });
  for (const response of responses) response.catch(() => {}); // `done` says why
  const done = Promise.all([decoderReady, ...downloads.map((each) => each.done)]);
  done.catch(() => {
    decoderReady = undefined;
    hasFailed = true;
  });
  return { responses, done };
}

/**
 * WebAssembly is compiled as it arrives only if it has this type. The other files do not mind it.
 * @param {BodyInit | undefined} body
 */
export function responseOf(body) {
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {Response | Promise<Response>} response */
export async function bytesOf(response) {
  return new Uint8Array(await (await response).arrayBuffer());
}

async function fetchDecoder() {
  const response = await downloadWhole(SITE + RUNTIME.decoder.url, RUNTIME.decoder);
  const wasm = response.body?.pipeThrough(new DecompressionStream("gzip"));
  await startDecoder({ module_or_path: responseOf(wasm) });
}

/** @returns {TransformStream<Uint8Array, Uint8Array>} */
function unpacking() {
  const decoder = new DecompressStream();
  return new TransformStream({
    transform(input, output) {
      for (let isFull = true; isFull; ) {
        const result = decoder.decompress(input, CHUNK_BYTES);
        output.enqueue(result.buf);
        input = input.subarray(result.input_offset);
        isFull = result.code === BrotliStreamResultCode.NeedsMoreOutput;
        result.free();
      }
    },
    flush: () => decoder.free(),
  });
}
