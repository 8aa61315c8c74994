// A picture from the phone's share sheet waits here, in memory only, for the page that it opens.

import { scope } from "./store.js";

const WAIT_MILLISECONDS = 60_000;

/** @type {FormDataEntryValue | undefined} */
let waiting;

/** @param {FetchEvent} event */
export async function receivePicture(event) {
  const form = await event.request.formData().catch(() => {});
  const picture = form?.get("picture") ?? undefined;
  waiting = picture;
  const late = new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  event.waitUntil(late.then(() => waiting === picture && takePicture()));
  return Response.redirect(scope, 303);
}

export function takePicture() {
  const picture = waiting;
  waiting = undefined;
  return picture instanceof File ? picture : undefined;
}
