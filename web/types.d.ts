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
}

/** What the page must know before Python is up. `boggle.site.facts` writes it from the core. */
interface Config {
  rulesets: { id: string; title: string; bonuses: string[] }[];
  games: {
    id: string;
    title: string;
    shape: string;
    rules: string;
    dict: string;
    order: string;
    anyShape: boolean;
    /** Empty, in a link's notation. */
    board: string;
    height: number;
    width: number;
    holes: number[];
  }[];
  languages: Record<string, LanguageFacts>;
  example: { game: Game; reading: Reading; result: Result; paths: Record<string, Position[]> };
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
