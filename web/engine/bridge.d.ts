// Written from py/boggle/bridge by `make format`.

export type Operations = {
  "boards.read": { request: workbench.Asked; reply: boards.Reading; progress: never };
  "files.decode_board": { request: files.Sent; reply: files.Decoded; progress: never };
  "files.inspect_list": { request: files.Sent; reply: files.ListFacts; progress: never };
  "games.best_missed": { request: games.Claimed; reply: Array<string>; progress: workbench.Fraction };
  "games.judge": { request: games.Entry; reply: games.Ruling; progress: never };
  "games.missed": { request: games.Claimed; reply: Array<string>; progress: workbench.Fraction };
  "games.neighbours": { request: workbench.Asked; reply: Array<Array<number>>; progress: never };
  "games.standing": { request: games.Claimed; reply: games.Standing; progress: workbench.Fraction };
  "games.table": { request: games.Table; reply: games.Tally; progress: never };
  "hints.clue": { request: hints.Defined; reply: string | null; progress: never };
  "hints.ladder": { request: hints.Stuck; reply: hints.Ladder | null; progress: workbench.Fraction };
  "hints.left": { request: hints.Playing; reply: hints.Left; progress: workbench.Fraction };
  "hints.read": { request: hints.Pasted; reply: Array<string>; progress: never };
  "hints.tiles": { request: hints.OnTiles; reply: hints.TileCounts; progress: workbench.Fraction };
  "lab.experiment": { request: lab.Plan; reply: lab.Report; progress: lab.Report };
  "making.daily": { request: making.Day; reply: workbench.Game; progress: workbench.Fraction };
  "making.generate": { request: making.Order; reply: string; progress: workbench.Fraction };
  "making.improve": { request: workbench.Asked; reply: null; progress: making.Improved };
  "picture.read": { request: picture.Pixels; reply: picture.Seen; progress: never };
  "run.plan": { request: run.Running; reply: run.Run; progress: workbench.Fraction };
  "sheet.describe": { request: sheet.Boards; reply: sheet.Described; progress: workbench.Fraction };
  "sheet.make": { request: sheet.Order; reply: Array<string>; progress: workbench.Fraction };
  "strands.read": { request: strands.Typed; reply: Array<string>; progress: never };
  "strands.solve": { request: strands.Known; reply: strands.SoFar; progress: strands.SoFar };
  "tree.build": { request: tree.Typed; reply: tree.Drawing; progress: never };
  "tree.step": { request: tree.Watching; reply: tree_search.Moment; progress: never };
  "words.export": { request: words.Export; reply: string; progress: workbench.Fraction };
  "words.is_listed": { request: words.Sought; reply: boolean; progress: never };
  "words.language": { request: workbench.Asked; reply: words.LanguageFacts; progress: never };
  "words.look_up": { request: words.Sought; reply: words.LookedUp; progress: workbench.Fraction };
  "words.paths_via": { request: words.AboutTile; reply: Record<string, Array<[number, number]>>; progress: workbench.Fraction };
  "words.solve": { request: workbench.Asked; reply: words.Result; progress: workbench.Fraction };
  "words.trace": { request: words.ToTrace; reply: words.Traced; progress: workbench.Fraction };
};

export namespace boards {
  type Reading = {
    written: Array<Array<string>>;
    played: Array<Array<string>>;
    line: string;
    typed: string;
    bonus: string;
    notes: Array<string>;
    values: Record<string, number>;
    usual_values: Record<string, number>;
    languages: Array<string>;
  };
}

export namespace challenge {
  type Length = {
    length: number;
    found: number;
    total: number;
  };
  type Rank = {
    name: string;
    level: number;
    top: number;
    percent: number;
    next: string;
    to_next: number;
  };
}

export namespace experiment {
  type Fit = {
    exponent: number;
    factor: number;
  };
}

export namespace files {
  type Sent = {
    file: string;
  };
  type Decoded = {
    text: string;
    notes: Array<string>;
  };
  type ListFacts = {
    ids: Array<string>;
    count: number;
    notes: Array<string>;
  };
}

export namespace games {
  type Claimed = {
    game: workbench.Game;
    seconds?: number;
    claimed: Array<string>;
  };
  type Entry = {
    game: workbench.Game;
    seconds?: number;
    claimed: Array<string>;
    entry: string;
  };
  type Ruling = {
    word: string;
    spelling: string;
    status: "ok" | "repeat" | "shared" | "not_letters" | "too_short" | "too_long" | "not_on_board" | "not_in_list" | "undecided";
    message: string;
    points: number;
  };
  type Standing = {
    score: number;
    count: number;
    complete: boolean;
    lengths: Array<challenge.Length>;
    rank: challenge.Rank;
  };
  type Round = {
    game: workbench.Game;
    players: Array<[string, string, number]>;
  };
  type Table = {
    rounds: Array<games.Round>;
    shown: number;
    cancel: boolean;
    allowed: Array<string>;
  };
  type Tally = {
    lists: Record<string, table.Scored>;
    totals: Array<table.Total>;
    winners: Array<string>;
  };
}

export namespace hints {
  type Defined = {
    word: string;
    sense: Array<string>;
  };
  type Stuck = {
    game: workbench.Game;
    seconds?: number;
    found: Array<string>;
    number: number;
    length?: number;
  };
  type Rung = {
    kind: "letter" | "meaning" | "letters" | "path" | "word";
    shown: string;
    path: Array<[number, number]>;
  };
  type Ladder = {
    word: string;
    length: number;
    rare: boolean;
    language: string;
    rungs: Array<hints.Rung>;
  };
  type Playing = {
    game: workbench.Game;
    seconds?: number;
    found: Array<string>;
  };
  type Entry = {
    word: string;
    spelling: string;
    counts: boolean;
  };
  type Count = {
    remaining: number;
    by_length: Record<string, number>;
  };
  type Left = {
    found: Array<hints.Entry>;
    common: hints.Count;
    rare: hints.Count;
    complete: boolean;
  };
  type Pasted = {
    game: workbench.Game;
    seconds?: number;
    text: string;
  };
  type OnTiles = {
    game: workbench.Game;
    seconds?: number;
    found: Array<string>;
    rare: boolean;
  };
  type TileCounts = {
    starts: Array<Array<number>>;
    through: Array<Array<number>>;
    complete: boolean;
  };
}

export namespace lab {
  type Row = {
    k: number;
    strategy: string;
    figures: Record<string, number>;
  };
  type Report = {
    fraction: number;
    complete: boolean;
    rows: Array<lab.Row>;
    fits: Record<string, experiment.Fit | null>;
    csv: string;
    json: string;
  };
  type Plan = {
    game: workbench.Game;
    sizes: string;
    boards: string;
    seed: string;
  };
}

export namespace making {
  type Day = {
    date: string;
    language: string;
  };
  type Order = {
    game: workbench.Game;
    size: string;
    keep_holes?: boolean;
    source?: string;
    seed?: string;
    min_words?: string;
    lively?: boolean;
  };
  type Improved = {
    played: Array<Array<string>>;
    line: string;
    score: number;
    tried: number;
  };
}

export namespace picture {
  type Pixels = {
    file: string;
    width: number;
    language?: string;
    corners?: Array<[number, number]>;
    size?: [number, number];
  };
  type Seen = {
    rows: Array<Array<string>>;
    line: string;
    bonus: string;
    doubts: Array<[number, number]>;
    corners: Array<[number, number]>;
    outlines: Array<Array<[number, number]>>;
    is_size_doubted: boolean;
  };
}

export namespace run {
  type Running = {
    game: workbench.Game;
    seconds?: number;
    offensive: boolean;
  };
  type Swipe = {
    word: string;
    spelling: string;
    path: Array<[number, number]>;
    points: number;
    likely: boolean;
    family: number;
  };
  type Run = {
    words: Array<run.Swipe>;
    complete: boolean;
  };
}

export namespace sheet {
  type Boards = {
    game: workbench.Game;
    words: string;
    boards: Array<string>;
  };
  type Described = {
    sheets: Array<worksheet.Worksheet>;
    unlisted: Array<string>;
  };
  type Order = {
    game: workbench.Game;
    words: string;
    size: string;
    count: string;
  };
}

export namespace strands {
  type Typed = {
    board: string;
    text: string;
  };
  type Answer = {
    word: string;
    path: Array<[number, number]>;
  };
  type Cover = {
    words: Array<strands.Answer>;
    confidence: string;
  };
  type SoFar = {
    solutions: Array<strands.Cover>;
    found: Array<strands.Answer>;
    other_words: Array<string>;
    notes: Array<string>;
    complete: boolean;
    fraction: number;
  };
  type Known = {
    board: string;
    count: string;
    clue: string;
    found: Record<string, Array<[number, number]>>;
    ruled_out: Array<string>;
  };
}

export namespace table {
  type Judged = {
    word: string;
    spelling: string;
    status: "ok" | "repeat" | "shared" | "not_letters" | "too_short" | "too_long" | "not_on_board" | "not_in_list" | "undecided";
    reason: string;
    score: number;
  };
  type Scored = {
    name: string;
    score: number;
    complete: boolean;
    words: Array<table.Judged>;
  };
  type Total = {
    name: string;
    score: number;
  };
}

export namespace tree {
  type Typed = {
    text: string;
  };
  type Edge = {
    prefix: string;
    label: string;
    is_word: boolean;
    is_last: boolean;
    row: number;
    parent_row: number;
  };
  type Drawing = {
    edges: Array<tree.Edge>;
    nodes: number;
    trie_nodes: number;
    says: string;
    changed: Array<string>;
  };
  type Watching = {
    game: workbench.Game;
    offensive: boolean;
    number: number;
  };
}

export namespace tree_search {
  type Place = {
    edges: Array<tree.Edge>;
    words_below: Array<number>;
    matched: number;
    ways_on: Array<string>;
  };
  type Moment = {
    number: number;
    total: number;
    complete: boolean;
    path: Array<[number, number]>;
    prefix: string;
    outcome: "start" | "prefix" | "word" | "dead end";
    says: string;
    place: tree_search.Place;
    dead_ends: number;
    found: number;
    latest: Array<string>;
    next_word: number | null;
    starts: Array<[[number, number], number]>;
  };
}

export namespace words {
  type Export = {
    game: workbench.Game;
    seconds?: number;
    format: string;
  };
  type Sought = {
    game: workbench.Game;
    seconds?: number;
    word: string;
  };
  type LanguageFacts = {
    code: string;
    keypad: Array<string>;
    dice: Array<number>;
    umlauts: string;
    q: Record<string, string>;
  };
  type LookedUp = {
    word: string;
    status: string;
    reason: string;
  };
  type AboutTile = {
    game: workbench.Game;
    seconds?: number;
    tile: [number, number];
    start: boolean;
  };
  type Result = {
    words: Array<string>;
    points: Array<number>;
    spellings: Record<string, string>;
    rare: Array<number> | null;
    offensive: Array<string>;
    score: number;
    complete: boolean;
    language: string;
    notes: Array<string>;
  };
  type ToTrace = {
    game: workbench.Game;
    seconds?: number;
    word: string;
    path: Array<[number, number]> | null;
  };
  type Traced = {
    path: Array<[number, number]>;
    sum: string;
  };
}

export namespace workbench {
  type Game = {
    board: string;
    rules: string;
    dict: string;
    list?: string;
    bonus?: string;
    values?: string;
    language?: string;
    neighbours?: string;
    "min-length"?: string;
    "max-length"?: string;
    q?: string;
    accents?: string;
    "proper-nouns"?: string;
    "family-safe"?: string;
    accepts?: string;
    refuses?: string;
  };
  type Asked = {
    game: workbench.Game;
    seconds?: number;
  };
  type Fraction = {
    fraction: number;
  };
}

export namespace worksheet {
  type Group = {
    length: number;
    blanks: number;
    wanted: Array<string>;
    others: Array<string>;
  };
  type Route = {
    word: string;
    path: Array<[number, number]>;
  };
  type Worksheet = {
    rows: Array<Array<string>>;
    line: string;
    rules: string;
    groups: Array<worksheet.Group>;
    routes: Array<worksheet.Route>;
    missing: Array<string>;
    offends: boolean;
  };
}
