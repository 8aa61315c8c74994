// Keeps one whole release for offline use. The builder puts PLAN at the top of this file.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;

// Other apps, and other copies of this one, may share the origin.
const PREFIX = `boggle-release ${scope} `;
const CURRENT = PREFIX + PLAN.release;
const NAMED_BY_CONTENT = /^([a-z]+-[0-9a-f]{12}\/|data\/.*-[0-9a-f]{12}\.txt$)/;
const PAGE = "index.html";

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * A file named by its content is the same in every release that has it.
 * @param {string} file
 */
async function findCached(file) {
  const options = { ignoreVary: true };
  const own = await caches.match(scope + file, { ...options, cacheName: CURRENT });
  if (own || !NAMED_BY_CONTENT.test(file)) return own;
  for (const cacheName of await ourCaches()) {
    const shared = await caches.match(scope + file, { ...options, cacheName });
    if (shared) return shared;
  }
  return undefined;
}

/** @param {string} file */
async function fetchChecked(file) {
  const cache = NAMED_BY_CONTENT.test(file) ? "default" : "reload";
  const response = await fetch(scope + file, { cache });
  // Some hosts answer with their front page for a missing file, or with another release's.
  const isRight =
    file === PAGE
      ? (await response.clone().text()).includes(PLAN.release)
      : !response.headers.get("Content-Type")?.includes("text/html");
  if (!response.ok || !isRight) throw new Error(`${file} is not part of this release`);
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CURRENT);
  const queue = [...files];
  const work = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      if (await cache.match(scope + file, { ignoreVary: true })) continue;
      await cache.put(scope + file, (await findCached(file)) ?? (await fetchChecked(file)));
    }
  };
  await Promise.all([work(), work(), work()]);
}

async function install() {
  // An update must be able to do all that the release before it could, before it takes over.
  const isUpdate = Boolean(worker.registration.active);
  await keep(isUpdate ? [...PLAN.first, ...PLAN.lists, ...PLAN.definitions] : PLAN.first);
  await keep([PAGE]);
  await worker.skipWaiting();
}

/** Each open page holds a lock named after its release's cache, which it may still load from. */
async function dropUnusedReleases() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
  for (const name of await ourCaches()) {
    if (name !== CURRENT && !inUse.includes(name)) await caches.delete(name);
  }
}

/** @param {MessagePort} page Hears of each stage that is reached. */
async function complete(page) {
  try {
    await keep([...PLAN.first, PAGE, ...PLAN.lists]);
    page.postMessage("lists");
    await keep(PLAN.definitions);
    await dropUnusedReleases();
    page.postMessage("everything");
  } catch {
    page.postMessage("failed");
  }
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "complete") event.waitUntil(complete(event.ports[0]));
});
worker.addEventListener("fetch", (event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  const file = path || PAGE;
  if (file === PAGE || NAMED_BY_CONTENT.test(file) || PLAN.first.includes(file)) {
    const cached = findCached(file).catch(() => undefined);
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});
