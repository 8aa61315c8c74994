// Files that are dropped or pasted on the page go to the feature that reads them.

import { signal } from "@preact/signals";
import { t } from "../platform/text.js";
import { Problem } from "../ui/messages.jsx";
import { openSheet } from "../ui/sheet.jsx";
import { openFeature } from "./features.jsx";
import { view } from "./game.js";
import { PictureButton } from "./picture-button.jsx";
import { wasInRun } from "./settings.js";

/** The feature that gets any file but a picture. */
export const readerOfText = signal("files");

/** @param {File} file Some systems give HEIC no type. */
export const isPicture = (file) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

/** @param {File | null} [picture] Null from a share that brought none. */
export function receiveShared(picture) {
  if (picture) openFeature("picture", picture);
  else if (picture === null) openSheet(t("Nothing to read"), <NoPicture />);
  // After an ordinary visit, the next shared picture no longer goes to the Swipe guide.
  else if (wasInRun.value && view.value !== "run") wasInRun.set(false);
}

function NoPicture() {
  return (
    <>
      <Problem message={t("The share brought no picture. Choose it here, or share it again.")} />
      <PictureButton testId="">{t("Choose the picture")}</PictureButton>
    </>
  );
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
  if (/^boggle-data.*\.json$/.test(file.name)) openFeature("data", file);
  else openFeature(isPicture(file) ? "picture" : readerOfText.value, file);
}
