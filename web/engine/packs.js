// Python's files come compressed with Brotli, whatever the host does, and are unpacked on the way.

import startDecoder, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";
import { download } from "../platform/download.js";

const CHUNK_BYTES = 1 << 18;

export const SITE = new URL("..", location.href).href;

/** @type {Promise<unknown> | undefined} */
let decoderReady;

/**
 * Starts all the downloads at once. The bodies can be read before `done` has checked them.
 * @param {SiteFile[]} files
 * @param {(fraction: number) => void} onProgress
 * @returns {{bodies: Promise<ReadableStream<Uint8Array>>[], done: Promise<unknown>}}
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
  const bodies = downloads.map(async ({ response }) => {
    const [arrived] = await Promise.all([response, ready]);
    return bodyOf(arrived).pipeThrough(unpacking());
  });
  for (const body of bodies) body.catch(() => {}); // `done` says why
  return { bodies, done: Promise.all([ready, ...downloads.map(({ done }) => done)]) };
}

/** @param {ReadableStream<Uint8Array> | Promise<ReadableStream<Uint8Array>>} body */
export async function bytesOf(body) {
  return new Uint8Array(await new Response(await body).arrayBuffer());
}

async function fetchDecoder() {
  const { response, done } = download(SITE + RUNTIME.decoder.url, RUNTIME.decoder);
  await done;
  const wasm = bodyOf(await response).pipeThrough(new DecompressionStream("gzip"));
  await startDecoder({ module_or_path: await bytesOf(wasm) });
}

/** @param {Response} response */
function bodyOf(response) {
  return response.body ?? new Blob().stream();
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
