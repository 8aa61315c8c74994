// A picture from the phone's share sheet waits here, in memory only, for the page that it opens.

import { scope } from "./store.js";

const WAIT_MILLISECONDS = 60_000;

/** @type {File | null | undefined} Null after a share that brought no picture. */
let waiting;

/** @param {FetchEvent} event */
export async function receivePicture(event) {
  const sent = (await event.request.formData().catch(() => {}))?.get("picture");
  const picture = sent instanceof File && sent.size ? sent : null;
  waiting = picture;
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  event.waitUntil(late.then(() => waiting === picture && takePicture()));
  return Response.redirect(scope, 303);
}

export function takePicture() {
  const picture = waiting;
  waiting = undefined;
  return picture;
}
