// Wiring only: builds the app's parts and mounts its views.

import { Address } from "./address.js";
import { byId } from "./dom.js";
import { Engine } from "./engine/client.js";
import { resized } from "./sketch.js";
import { Solver } from "./solver.js";
import { Store } from "./store.js";
import { mountBoardMessages } from "./views/board-messages.js";
import { mountDialogs } from "./views/dialogs.js";
import { mountEngineStatus } from "./views/engine-status.js";
import { FIRST_GAME, mountExamples } from "./views/examples.js";
import { mountFiles } from "./views/files.js";
import { mountGridEditor } from "./views/grid-editor.js";
import { mountNewBoards } from "./views/new-boards.js";
import { mountOffline } from "./views/offline.js";
import { mountOptions } from "./views/options.js";
import { mountResults } from "./views/results.js";
import { mountRouter } from "./views/router.js";
import { mountSize } from "./views/size.js";
import { mountTakeAway } from "./views/take-away.js";
import { mountTextBox } from "./views/text-box.js";
import { mountTotals } from "./views/totals.js";
import { WordLists } from "./word-lists.js";

/** @type {Config} */
const config = JSON.parse(byId("config", "meta").content);
const store = new Store({
  game: { board: "", ...config.defaults },
  view: "solve",
  play: "",
  reading: resized([], 4, 4),
  result: null,
  searched: null,
  problem: null,
  engine: { ready: false, loaded: 0, failure: null },
  ownLists: [],
  tapMode: "edit",
  tappedTile: null,
});
const lists = new WordLists(config, store);
const engine = new Engine({ config, store, lists });
engine.start();

const address = new Address(store, config.defaults, FIRST_GAME);
// Fetched while Python starts. If that fails, the solver says so when it asks again.
lists.get(store.state.game.dict).catch(() => {});
const parts = { config, store, lists, engine, address };
const app = { ...parts, solver: new Solver(parts) };

mountDialogs();
mountRouter(app);
mountEngineStatus(app);
mountTextBox(app);
mountResults(app, mountGridEditor(app));
mountTotals(app);
mountBoardMessages(app);
mountOptions(app);
mountSize(app);
mountExamples(app);
mountNewBoards(app);
mountFiles(app);
mountTakeAway(app);
mountOffline(app);
