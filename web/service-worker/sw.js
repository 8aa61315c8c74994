// Keeps a release for offline use: what every visit needs, and whatever else has been used.

import { receivePicture, takePicture } from "./share-sheet.js";
import * as store from "./store.js";

const { worker, scope, PAGE, HASH_IN_NAME } = store;
const FOLDER = new RegExp(PLAN.folders);
const EVERYTHING = Object.keys(PLAN.files);
const ESSENTIAL = [...EVERYTHING.filter((file) => !PLAN.optional.includes(file)), PAGE];

/**
 * What a file is called in every release: "data/enable", or "definitions" for a whole folder.
 * @param {string} file
 */
const partOf = (file) => file.split(HASH_IN_NAME)[0];

/** An update must be able to do all that the release before it could, before it takes over. */
async function install() {
  const before = new Set(await store.filesOfOtherReleases());
  const changed = new Set([...before].filter((file) => !(file in PLAN.files)).map(partOf));
  const wanted = PLAN.optional.filter((file) => before.has(file) || changed.has(partOf(file)));
  await store.keep([...wanted, ...ESSENTIAL]);
  await worker.skipWaiting();
}

/**
 * @param {string[] | "everything"} files Besides those that every visit needs.
 * @param {MessagePort} page Hears of the progress each second, and then, unless it fails, how many bytes are not kept.
 */
async function save(files, page) {
  const wanted = files === "everything" ? EVERYTHING : files.filter((file) => file in PLAN.files);
  let fraction = 0;
  const pulse = setInterval(() => page.postMessage({ fraction }), 1000);
  try {
    const kept = await store.keep([...ESSENTIAL, ...wanted], (done) => {
      fraction = done;
    });
    await store.dropUnusedReleases();
    const unsaved = store.sizeOf(EVERYTHING.filter((file) => !kept.has(file)));
    page.postMessage({ unsaved, release: PLAN.release });
  } catch {
    page.postMessage({ release: PLAN.release });
  }
  clearInterval(pulse);
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function answer(file, event) {
  const kept = await store.find(file).catch(() => {});
  if (kept) return kept;
  if (file in PLAN.files) return store.fetchAndKeep(file, event);
  // A page of an earlier release is still open.
  const earlier = file !== PAGE && (await store.findInOtherReleases(file).catch(() => {}));
  return earlier || fetch(event.request);
}

/**
 * A game's or a language's page differs from the home page only in what shows without scripts, so one copy serves.
 * @param {string} file
 * @param {FetchEvent} event
 */
async function answerInFolder(file, event) {
  const page = await store.find(PAGE).catch(() => {});
  if (!page) return fetch(event.request);
  const up = "../".repeat(file.split("/").length - 1);
  const text = (await page.text()).replace('href="./"', `href="${up}"`);
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const [page] = event.ports;
  if (event.data === "shared-picture") page.postMessage(takePicture());
  else if (event.data?.save) event.waitUntil(save(event.data.save, page));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (!url.startsWith(scope)) return;
  const file = url.split(/[?#]/)[0].slice(scope.length) || PAGE;
  const isOurs = file === PAGE || Object.hasOwn(PLAN.files, file) || HASH_IN_NAME.test(file);
  if (method === "POST" && file === "share") event.respondWith(receivePicture(event));
  else if (FOLDER.test(file.replace(PAGE, ""))) event.respondWith(answerInFolder(file, event));
  else if (FOLDER.test(`${file}/`))
    event.respondWith(Response.redirect(url.replace(scope + file, "$&/")));
  else if (method === "GET" && isOurs) event.respondWith(answer(file, event));
});
