const STALL_MILLISECONDS = 30_000;

/** A file could not be fetched. Trying again may help. */
export class DownloadError extends Error {}

/**
 * Fetches a file of the site, and fails if it is missing, stalls or is not the size it should be.
 * `response` is there as soon as its headers are, for those who can use it as a stream.
 * @param {string} url
 * @param {{size?: number, onBytes?: (count: number) => void}} [options]
 * @returns {{response: Promise<Response>, done: Promise<void>}}
 */
export function download(url, { size, onBytes } = {}) {
  const controller = new AbortController();
  const stall = () =>
    setTimeout(() => controller.abort(new Error("it stalled")), STALL_MILLISECONDS);
  let watchdog = stall();
  const response = nativeFetch(url, { signal: controller.signal });

  /** @param {Response} arrived */
  async function check(arrived) {
    if (!arrived.ok) throw new Error(`the server answered ${arrived.status}`);
    const reader = arrived.clone().body?.getReader();
    let total = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = stall();
      total += part.value.length;
      onBytes?.(part.value.length);
    }
    if (size !== undefined && total !== size) {
      await nativeFetch(url, { cache: "reload" }); // or a retry would get the same from the cache
      throw new Error("it arrived damaged");
    }
  }

  const done = response
    .then(check)
    .catch((error) => {
      const cause = error instanceof TypeError ? "the connection failed" : error.message;
      const name = url.slice(url.lastIndexOf("/") + 1);
      throw new DownloadError(`Could not download ${name}: ${cause}. Check the connection.`);
    })
    .finally(() => clearTimeout(watchdog));
  return { response, done };
}

/**
 * @param {string} url
 * @param {Parameters<typeof download>[1]} [options]
 */
export async function downloadWhole(url, options) {
  const { response, done } = download(url, options);
  await done;
  return response;
}

// Taken now, because the worker replaces `fetch` while Pyodide starts.
const nativeFetch = fetch.bind(globalThis);
