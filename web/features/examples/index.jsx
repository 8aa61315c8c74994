import { go } from "../../app/game.js";
import { config } from "../../platform/config.js";
import { t } from "../../platform/text.js";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

/** @type {[title: string, about: string, game: Game][]} */
const EXAMPLES = [
  [t("An everyday round"), t("Classic Boggle on 4×4"), config.example.game],
  [
    t("The classroom board"),
    t("No diagonals"),
    { board: "scvs/alta/nfdt/gtam", rules: "orthogonal", dict: "enable" },
  ],
  [
    // Translators: the board of this size that has the most words.
    t("The richest 4×4"),
    t("Over a thousand words"),
    { board: "pers/latg/sine/ters", rules: "classic", dict: "enable" },
  ],
  [
    // Not for visitors to read in their language: a game's name.
    "Word Hunt",
    t("Long words score in thousands"),
    { board: "oatr/ihps/htnr/enei", rules: "wordhunt", dict: "modern" },
  ],
  [
    // Not for visitors to read in their language: a game's name.
    "Squaredle",
    t("A shape with holes"),
    { board: ".sta./leric/od.en/muspl/.hea.", rules: "squaredle", dict: "common" },
  ],
  [
    // Not for visitors to read in their language: a game's name.
    "Ruzzle",
    t("Letter values and bonuses"),
    {
      board: "hare/stin/elod/camp",
      bonus: "r0c0:tl,r1c2:dw,r2c1:dl,r3c3:tw",
      rules: "ruzzle",
      dict: "modern",
    },
  ],
  [
    t("Special tiles"),
    // Translators: a blank is a tile that stands for any letter.
    t("Qu, Th and a blank"),
    { board: "(qu)ies/a?tr/(th)eno/slam", rules: "classic", dict: "modern" },
  ],
];

export function open() {
  /** @param {Game} game */
  function choose(game) {
    closeSheet();
    go({ game, view: "solve", tab: undefined });
  }
  const buttons = EXAMPLES.map(([title, about, game]) => (
    <button key={title} type="button" class="described" onClick={() => choose(game)}>
      {title} <small>{about}</small>
    </button>
  ));
  openSheet(t("Examples"), buttons);
}
