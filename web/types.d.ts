/** What the site builder writes into index.html. */
interface Config {
  release: string;
  app: string;
  python: string;
  wheel: string;
  sizes: Record<string, number>;
  lists: { id: string; title: string; url: string; size: number; bundled: boolean }[];
  definitions: { folder: string; firstWords: string[] };
  rulesets: { id: string; title: string }[];
  defaults: { rules: string; dict: string };
  experiment: { sizes: string; boards: number };
  limits: { tiles: number; boardBytes: number; listBytes: number };
}

/** A board and how to play it, by the keys of a link. Python checks the values. */
type Game = { board: string; rules: string; dict: string } & Record<string, string>;

type Position = [row: number, column: number];

/** A board as Python read it. `played` has a lone Q as the rules read it. */
interface Reading {
  written: string[][];
  played: string[][];
  line: string;
  notes: string[];
}

interface Result {
  words: string[];
  points: number[];
  rare: number[] | null;
  score: number;
  complete: boolean;
  notes: string[];
}

interface Entry {
  word: string;
  points: number;
  rare: boolean;
}

interface Verdict {
  word: string;
  status: string;
  message: string;
  points: number;
  path: Position[] | null;
  listed: boolean;
}

interface OwnList {
  format: number;
  id: string;
  name: string;
  count: number;
  notes: string[];
  bytes: ArrayBuffer;
}

interface State {
  game: Game;
  /** "solve", "play", "table" or "lab". */
  view: string;
  /** The length of a challenge in seconds, as its link gives it. */
  play: string;
  /** The last board that could be read, which is not the current one while there is a problem. */
  reading: Reading;
  /** Only ever the current game's. */
  result: Result | null;
  searched: number | null;
  problem: Error | null;
  engine: { ready: boolean; loaded: number; failure: string | null };
  ownLists: OwnList[];
  tapMode: string;
  tappedTile: Position | null;
}

interface App {
  config: Config;
  store: import("./store.js").Store;
  address: import("./address.js").Address;
  engine: import("./engine/client.js").Engine;
  lists: import("./word-lists.js").WordLists;
  solver: import("./solver.js").Solver;
}
