import assert from "node:assert/strict";
import { test } from "node:test";
import { Trail } from "../../web/app/history.js";
import { findLink, readLink, withLink, writeLink } from "../../web/app/link.js";

const DEFAULTS = { rules: "classic", dict: "standard" };
const read = (link) => readLink(new URL(link, "https://example.org/"), DEFAULTS);

function browser() {
  const [entries, states] = [["shared"], [null]];
  let at = 0;
  const write = (state, url) => {
    [entries[at], states[at]] = [url, state];
  };
  const history = {
    get state() {
      return states[at];
    },
    pushState(state, _title, url) {
      entries.length = ++at;
      write(state, url);
    },
    replaceState: (state, _title, url) => write(state, url),
    back() {
      if (at-- > 0 && trail.arrive()) trail.replace(entries[at]);
    },
  };
  const location = {
    get href() {
      return entries[at] ?? "another site";
    },
  };
  const trail = new Trail({ history, location });
  trail.replace("shared");
  return { entries, history, location, trail };
}

for (const [name, acts, expected] of [
  ["Back closes a sheet, and then goes back", "a ( back", ["a", "shared"]],
  ["Back keeps what was chosen in the sheet", "a ( b c back", ["c", "a", "shared"]],
  ["a sheet that changed nothing is no step", "a ( ) ( )", ["a", "shared"]],
  ["all that one sheet changed is one step", "( a b ) ( c )", ["c", "b", "shared"]],
  ["a choice that closes the sheet is one step", "( ) a ( ) b", ["b", "a", "shared"]],
  ["what is typed into the address after a sheet is kept", "a ( ) =A b", ["b", "A", "shared"]],
]) {
  test(name, () => {
    const { history, location, trail } = browser();
    for (const act of acts.split(" ")) {
      if (act === "back") history.back();
      else if ("()".includes(act)) trail.showSheet(act === "(");
      else if (act[0] === "=") trail.replace(act.slice(1));
      else trail.add(act);
    }
    for (const address of expected) {
      assert.equal(location.href, address);
      history.back();
    }
    assert.equal(location.href, "another site");
  });
}

test("a run of keystrokes is one step, and each other act is one", () => {
  const { entries, trail } = browser();
  for (const url of ["a", "ab"]) trail.add(url, "tiles");
  for (const url of ["rules", "list"]) trail.add(url);
  trail.add("c", "tiles");
  trail.replace("C");
  trail.add("cd", "tiles");
  trail.endRun();
  trail.add("e", "tiles");
  trail.add("f", "box");
  assert.deepEqual(entries, ["shared", "ab", "rules", "list", "cd", "e", "f"]);
});

test("typing over a board with the same first letter keeps that board's entry", () => {
  const { entries, trail } = browser();
  for (const url of ["shared", "a", "ab"]) trail.add(url, "tiles");
  assert.deepEqual(entries, ["shared", "ab"]);
});

test("a change that the browser refuses is caught up, and rewrites no earlier entry", () => {
  const { entries, history, trail } = browser();
  const { pushState } = history;
  history.pushState = () => assert.fail("too often");
  trail.add("a", "tiles");
  history.pushState = pushState;
  trail.add("ab", "tiles");
  assert.deepEqual(entries, ["shared", "ab"]);
});

test("links are written as they were read", () => {
  for (const link of [
    "#board=%C3%B1(th)%3F/.qa&list=my+list.txt&rules=big&neighbours=4&min-length=2&max-length=3&q=q&accents=keep&proper-nouns=no&dict=own-0123abcd",
    "#board=ab/cd&bonus=r0c1:dl,r1c1:9&rules=ruzzle&language=es&family-safe=yes&dict=es&view=hints",
    "#board=ab/cd&unused-bonus=r0c1:dl&rules=classic&dict=standard",
    "#board=ab/cd&rules=classic&dict=standard&day=2030-01-01&play=0",
  ]) {
    assert.equal(writeLink(read(link)), link);
  }
});

test("a link that names no list means standard, and the home address is no link", () => {
  assert.deepEqual(read("#board=ab/cd").game, { board: "ab/cd", ...DEFAULTS });
  for (const address of ["", "#top", "?utm_source=x"]) assert.equal(read(address), null);
});

test("keys after ? move into the fragment, and other sites' keys stay out of it", () => {
  const address = "https://example.org/?board=ab/cd&play=60&fbclid=1";
  assert.equal(
    withLink(address, read(address)),
    "https://example.org/?fbclid=1#board=ab/cd&rules=classic&dict=standard&play=60",
  );
});

test("a link is found in a pasted message, and a board with holes is no link", () => {
  const link = "#board=ab/cd&rules=big&dict=de&play=60";
  for (const text of [
    link,
    `Beat me!\nhttps://example.org/x/?fbclid=1${link} Bye`,
    `?${link.slice(1)}`,
  ])
    assert.equal(writeLink(findLink(text, DEFAULTS)), link);
  for (const text of ["a#/?d", "https://example.org/#top"])
    assert.equal(findLink(text, DEFAULTS), null);
});
