import assert from "node:assert/strict";
import { test } from "node:test";
import { masked } from "../../web/features/meanings/masking.js";

for (const [text, answers, expected] of [
  ["color with Dye, as in dyeing", ["dyed", "dye"], "color with …, as in …"],
  ["a belt for a seat", ["seatbelt"], "a … for a …"],
  ["one who is tying or ties", ["tier", "tie"], "one who is … or …"],
  ["the state of being happy", ["happiness"], "the state of being …"],
  ["of geese or a goose", ["geese", "goose"], "of … or a …"],
  ["one who is rating", ["rate"], "one who is …"],
  ["relating to electricity", ["electrical"], "relating to …"],
  ["going to a good place", ["goes", "go"], "… to a good place"],
  ["a large feline of forests", ["tiger"], "a large feline of forests"],
]) {
  test(`a clue for ${answers[0]} names none of its relatives`, () => {
    assert.equal(masked(text, answers), expected);
  });
}
