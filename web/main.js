// Wiring only: starts Python, and draws the page.

import { h, render } from "preact";
import { listenForFiles } from "./app/incoming.js";
import { game } from "./app/place.js";
import { Shell } from "./app/shell.jsx";
import { start } from "./engine/client.js";
import { getList } from "./platform/word-lists.js";

start();
// Fetched while Python starts. If that fails, solving says so when it asks again.
getList(game.value.dict).catch(() => {});
listenForFiles();
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
root.replaceChildren();
render(h(Shell, null), root);
