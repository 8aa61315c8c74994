/** A board and how to play it, by the keys of a link. Python checks the values. */
type Game = import("./engine/bridge.js").workbench.Game;
/** A board as Python read it. `played` has a lone Q as the rules read it. */
type Reading = import("./engine/bridge.js").boards.Reading;
type Result = import("./engine/bridge.js").words.Result;
type Verdict = import("./engine/bridge.js").words.LookedUp;
type LanguageFacts = import("./engine/bridge.js").words.LanguageFacts;

type Position = [row: number, column: number];

/** A word as a list shows it. */
interface Entry {
  word: string;
  points: number;
  spelling?: string;
  rare?: boolean;
  offensive?: boolean;
  isFound?: boolean;
}

/** What the page must know before Python is up. `boggle.site.facts` writes it from the core. */
interface Config {
  rulesets: { id: string; title: string; bonuses: string[]; printsMultiplied: boolean }[];
  games: {
    id: string;
    title: string;
    shape: string;
    rules: string;
    dict: string;
    order: string;
    anyShape: boolean;
    /** The view that it opens on. */
    view: string;
    /** Which of `(`, `?` and `.` its keypad has. */
    keys: string;
    /** The rules of the game that this is a larger edition of. */
    smaller: string;
    /** Empty, in a link's notation. */
    board: string;
    height: number;
    width: number;
    holes: number[];
  }[];
  /** The addresses that open with a game chosen. */
  pages: { folder: string; games: string[]; name: string; about: string }[];
  languages: Record<string, LanguageFacts>;
  example: { game: Game; reading: Reading; result: Result; paths: Record<string, Position[]> };
  /** By language. Only English comes solved, as `example`. */
  examples: Record<string, Game>;
  defaults: { rules: string; dict: string };
  experiment: { sizes: string; boards: number };
  limits: {
    tiles: number;
    tileLetters: number;
    boardBytes: number;
    listBytes: number;
    picturePixels: number;
  };
}

/** Importing a feature's style sheet adds it to the page. */
declare module "*.css";
