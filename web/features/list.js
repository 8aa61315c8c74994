// Every way into a feature, and where the page offers it. Each is loaded when first used.

import { t, tc } from "../platform/text.js";

/** @type {import("../app/features.jsx").Listing[]} */
// biome-ignore format: one line for each
export const FEATURES = [
  { name: "hints", title: t("Hints"), view: "hints", tab: true, load: () => import("./hints/index.jsx") },
  { name: "play", title: tc("a tab's name", "Play"), tab: true, load: () => import("./play/index.jsx") },
  // Translators: a noun. A game on a board that friends can play too.
  { name: "challenge", title: t("Challenge"), view: "play", under: "play", load: () => import("./play/challenge/index.jsx") },
  { name: "daily", title: t("Today's board"), view: "daily", under: "play", load: () => import("./play/daily.jsx") },
  // Translators: add up the scores of the people playing round a table.
  { name: "table", title: t("Score the table"), view: "table", under: "play", load: () => import("./play/table/index.jsx") },
  { name: "recent", places: ["home"], needs: ["game", "table"], load: () => import("./play/recent.jsx") },
  { name: "resume", places: ["home"], needs: ["hints"], load: () => import("./hints/resume.jsx") },
  { name: "run", title: t("Swipe guide"), view: "run", places: ["words"], load: () => import("./guide/index.jsx") },
  // Not for visitors to read in translation: a game's name.
  { name: "strands", title: "Strands", view: "strands", under: "hints", load: () => import("./strands/index.jsx") },
  { name: "help", title: t("Help"), places: ["menu"], load: () => import("./help/index.jsx") },
  { name: "language", title: `🌐 ${t("Language")}`, places: ["menu"], load: () => import("./language/index.jsx") },
  { name: "random", title: t("Random board"), places: ["menu"], load: () => import("./random/index.jsx") },
  { name: "examples", title: t("Examples"), places: ["menu"], load: () => import("./examples/index.jsx") },
  { name: "files", title: t("Open a board file"), places: ["menu"], load: () => import("./files/index.jsx") },
  { name: "lists", title: t("Your word lists"), places: ["menu"], load: () => import("./lists/index.jsx") },
  { name: "data", title: t("Save my data, or restore it"), places: ["menu"], load: () => import("./data/index.jsx") },
  { name: "export", title: t("Copy or save words"), places: ["menu"], load: () => import("./solver/export.jsx") },
  { name: "worksheet", title: t("Worksheet"), view: "sheet", places: ["menu"], load: () => import("./worksheet/index.jsx") },
  { name: "improve", title: t("Improve this board"), places: ["workings"], load: () => import("./improve/index.jsx") },
  // Translators: watch how the tree of words, a data structure, is searched.
  { name: "tree", title: t("See the tree work"), view: "tree", places: ["workings"], load: () => import("./tree/index.jsx") },
  { name: "lab", title: t("Lab: running time"), view: "lab", places: ["workings"], load: () => import("./lab/index.jsx") },
  { name: "offline", places: ["foot"], load: () => import("./offline/index.jsx") },
  { name: "amendments", load: () => import("./solver/amendments.jsx") },
  { name: "card", load: () => import("./card/index.jsx") },
  { name: "filters", load: () => import("./solver/filter-panel.jsx") },
  { name: "why-not", load: () => import("./solver/why-not.jsx") },
  { name: "picture", load: () => import("./picture/index.jsx") },
  { name: "setup", load: () => import("./setup/index.jsx") },
  { name: "share", load: () => import("./share/index.jsx") },
];
