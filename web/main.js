// Wiring only: takes over the Python that boot.js started, and draws the page.

import { h, render } from "preact";
import { features } from "./app/features.jsx";
import { game } from "./app/game.js";
import { listenForFiles, receiveShared } from "./app/incoming.jsx";
import { Shell } from "./app/shell.jsx";
import { start } from "./engine/client.js";
import { FEATURES } from "./features/list.js";
import { Solver } from "./features/solver/solver.jsx";
import { noteDownloaded } from "./platform/download.js";
import { takeSharedPicture } from "./platform/share-sheet.js";
import { language } from "./platform/text.js";
import { getList } from "./platform/word-lists.js";

if (window.boot) {
  document.documentElement.lang = language;
  if (language !== "en") {
    noteDownloaded(window.boot.catalogues[language]);
    document.querySelector("[rel=manifest]")?.setAttribute("href", `${language}/manifest.json`);
  }
  features.push(...FEATURES);
  start();
  // Fetched while Python starts. If that fails, solving says so when it asks again.
  getList(game.value.dict).catch(() => {});
  listenForFiles();
  takeSharedPicture().then(receiveShared);
  const root = /** @type {HTMLElement} */ (document.getElementById("page"));
  root.replaceChildren();
  render(h(Shell, null, h(Solver, null)), root);
  window.boot.handOver();
}
