// Files that are dropped or pasted on the page go to the feature that reads them.

import { signal } from "@preact/signals";
import { openFeature } from "./features.jsx";
import { view } from "./game.js";
import { wasInRun } from "./settings.js";

/** The feature that gets any file but a picture. */
export const readerOfText = signal("files");

/** @param {File} file Some systems give HEIC no type. */
export const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** @param {File} [picture] From the share sheet. A visit without one does not go on with a run. */
export function receiveShared(picture) {
  if (picture) openFeature("picture", picture);
  else if (wasInRun.value && view.value !== "run") wasInRun.set(false);
}

export function listenForFiles() {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => {
    // A spreadsheet copies its cells as text and as a picture too.
    if (!event.clipboardData?.getData("text").trim()) take(event, event.clipboardData);
  });
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function take(event, transfer) {
  const file = transfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFeature(isPicture(file) ? "picture" : readerOfText.value, file);
}
