import assert from "node:assert/strict";
import { test } from "node:test";
import { fillShape, pasteRow, press } from "../../web/app/editor/editing.js";
import {
  isCorrection,
  readBonus,
  readTiles,
  writeBonus,
  writeTiles,
} from "../../web/ui/notation.js";

const BOGGLE = { gaps: [], loneQ: "qu", locale: "en", longestTile: 4, bonuses: [] };
const RUZZLE = { ...BOGGLE, loneQ: "q", bonuses: ["dl", "tl", "dw", "tw"] };

function editorOf(line, cursor = 0, bonus = "") {
  const rows = readTiles(line);
  const caret = { cursor, placed: true, draft: null, implied: "" };
  return { ...caret, tiles: rows.flat(), width: rows[0].length, bonus: readBonus(bonus) };
}

function lineOf({ tiles, width }) {
  const length = tiles.length / width;
  return writeTiles(Array.from({ length }, (_, row) => tiles.slice(row * width).slice(0, width)));
}

/** In a string of keys, < is Backspace. */
function typed(editor, keys, setting = BOGGLE) {
  return [...keys].reduce(
    (now, key) => press(now, key === "<" ? "Backspace" : key, setting),
    editor,
  );
}

for (const [what, line, cursor, keys, expected, setting] of [
  [
    "Backspace takes back the last letter",
    "tape/inol/grds/wemu",
    0,
    "sek<rtqianltedomsh",
    "sert/qian/lted/omsh",
  ],
  ["Backspace empties a tapped tile, then goes back", "abc/def", 3, "<<x", "abx/.ef"],
  ["Backspace on a tapped hole erases nothing", "ab./def", 2, "<x", "abx/def"],
  ["Backspace stops at the first tile", "../..", 0, "a<<<b", "b./.."],
  ["Backspace takes back the last tile", "../..", 0, "abcd<e", "ab/ce"],
  ["a letter past the last tile overwrites nothing", "../..", 0, "abcdef(g?", "ab/cd"],
  ["q then u is one die", "../..", 0, "quit", "qi/t."],
  ["a second u is a tile", "../..", 0, "quua", "(q)u/a."],
  ["q and u are two tiles where Q is Q", "../..", 0, "quit", "(q)u/it", RUZZLE],
  ["Backspace takes back a whole Qu", "../..", 0, "aqu<u", "au/.."],
  ["capitals and signs", ".../...", 0, "A*_Éİ?", "a?./éi?"],
  ["Turkish capitals", "../..", 0, "Iİıi", "ıi/ıi", { ...BOGGLE, locale: "tr" }],
  [
    "a longer tile ends at ), a space or its limit",
    ".../...",
    0,
    "(th)a(er b(tionc",
    "(th)a(er)/b(tion)c",
  ],
  ["a longer tile can be given up", "ab/cd", 0, "(t<<x()", "xb/cd"],
  ["either, start and end tiles", "../..", 0, "(u/m(de-(-er)(a|)", "(u|m)(de-)/(-er)a"],
  [
    "typing and Backspace skip a shape's gaps",
    ".../...",
    1,
    "abc<<d",
    ".ad/...",
    { ...BOGGLE, gaps: [0, 3] },
  ],
  ["digits do nothing without letter values", "../..", 0, "a1b", "ab/.."],
]) {
  test(what, () => assert.equal(lineOf(typed(editorOf(line, cursor), keys, setting)), expected));
}

test("a bonus goes to the tapped tile, or else to the last one typed", () => {
  const bonusAfter = (keys) => writeBonus(typed(editorOf("ab/cd", 3), keys, RUZZLE).bonus);
  assert.equal(bonusAfter(["tw"]), "r1c1:tw");
  assert.equal(bonusAfter(["tw", "dl"]), "r1c1:dl");
  assert.equal(bonusAfter(["tw", "tw"]), "");
  assert.equal(bonusAfter(["x", "dl", "1", "2"]), "r1c1:dl,r1c1:12");
  assert.equal(bonusAfter(["1", "2", "3"]), "r1c1:3");
  assert.equal(bonusAfter(["dw", "5", "<"]), "");
  assert.equal(
    writeBonus(typed(editorOf("../.."), ["dl", "a", "b", "tl"], RUZZLE).bonus),
    "r0c1:tl",
  );
});

test("a pasted row fills the cursor's row, and more than a row is not one", () => {
  const pasted = (text) => pasteRow(editorOf("abcd/efgh/ijkl", 6), text, BOGGLE);
  for (const text of ["wxyz", "W X Y Z\n", "w,x,y,z"])
    assert.equal(lineOf(pasted(text)), "abcd/wxyz/ijkl");
  assert.equal(lineOf(pasted("quite")), "abcd/qite/ijkl");
  assert.equal(lineOf(pasted("th a ? c")), "abcd/(th)a?c/ijkl");
  assert.equal(lineOf(pasted("xy")), "abcd/efxy/ijkl");
  for (const text of ["ca ts", "ca/ts", "ca\nts", "abcdefghi", "12"])
    assert.equal(pasted(text), null);
});

test("one letter for each tile fills a shape that is no square", () => {
  const filled = (text, holes = [0]) => fillShape({ height: 2, width: 3, holes }, text, "en");
  for (const text of ["ABCDE\n", "ab cde", "ab/cde", "ab\ncde"])
    assert.equal(writeTiles(filled(text)), ".ab/cde");
  for (const text of ["abcd", "abc de", "abcd1"]) assert.equal(filled(text), null);
  assert.equal(filled("ab cd ef", []), null); // which is a board of another shape
});

test("tiles survive a link's notation, and other text is left to Python", () => {
  for (const line of ["cat/", "(q)u/(th)?", "(u|m)./(de-)ñ"])
    assert.equal(writeTiles(readTiles(line)), line);
  for (const text of ["", "/", "cats", "ab/c", "a b/c d", "(ab/cd"])
    assert.equal(readTiles(text), null);
});

test("boards are compared by tiles, and only within one shape", () => {
  for (const other of ["ab/cd", "(qu)b/cd"]) assert.ok(isCorrection("ab/cd", other));
  for (const other of ["ab/ef", "abcd/", "abc/def", "ab cd"])
    assert.ok(!isCorrection("ab/cd", other));
});
