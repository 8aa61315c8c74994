// Files that are dropped or pasted on the page go to the feature that reads them.

import { openFeature } from "../platform/loader.jsx";

/** @param {File} file */
export function receive(file) {
  const isPicture = file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);
  openFeature(isPicture ? "picture" : "files", file);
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
  if (!transfer?.files[0]) return;
  event.preventDefault();
  receive(transfer.files[0]);
}
