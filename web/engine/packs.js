// Python's files come compressed with Brotli, whatever the host does, and are unpacked on the way.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { download } from "../platform/download.js";

const CHUNK_BYTES = 1 << 18;

export const SITE = new URL("..", location.href).href;

/** @type {Promise<unknown> | undefined} */
let decoderReady;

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
  decoderReady.catch(() => {
    decoderReady = undefined;
  });
  const ready = decoderReady;
  const downloads = files.map((file) => download(SITE + file.url, { ...file, onBytes }));
  const responses = downloads.map(async ({ response }) => {
    const [arrived] = await Promise.all([response, ready]);
    return responseOf(arrived.body?.pipeThrough(unpacking()));
  });
  for (const response of responses) response.catch(() => {}); // `done` says why
  return { responses, done: Promise.all([ready, ...downloads.map(({ done }) => done)]) };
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
  const { response, done } = download(SITE + RUNTIME.decoder.url, RUNTIME.decoder);
  await done;
  const wasm = (await response).body?.pipeThrough(new DecompressionStream("gzip"));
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
