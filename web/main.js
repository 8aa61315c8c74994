// Wiring only: takes over the Python that boot.js started, and draws the page.

import { h, render } from "preact";
import { listenForFiles, receiveShared } from "./app/incoming.js";
import { game } from "./app/place.js";
import { Shell } from "./app/shell.jsx";
import { start } from "./engine/client.js";
import { takeSharedPicture } from "./platform/share-sheet.js";
import { getList } from "./platform/word-lists.js";

if (window.boot) {
  start();
  // Fetched while Python starts. If that fails, solving says so when it asks again.
  getList(game.value.dict).catch(() => {});
  listenForFiles();
  takeSharedPicture().then(receiveShared);
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  root.replaceChildren();
  render(h(Shell, null), root);
  window.boot.handOver();
}
