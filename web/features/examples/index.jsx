import { go } from "../../app/game.js";
import { config } from "../../platform/config.js";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

/** @type {[title: string, about: string, game: Game][]} */
const EXAMPLES = [
  ["An everyday round", "Classic Boggle on 4×4", config.example.game],
  [
    "The classroom board",
    "No diagonals",
    { board: "scvs/alta/nfdt/gtam", rules: "orthogonal", dict: "enable" },
  ],
  [
    "The richest 4×4",
    "Over a thousand words",
    { board: "pers/latg/sine/ters", rules: "classic", dict: "enable" },
  ],
  [
    "Word Hunt",
    "Long words score in thousands",
    { board: "oatr/ihps/htnr/enei", rules: "wordhunt", dict: "modern" },
  ],
  [
    "Squaredle",
    "A shape with holes",
    { board: ".sta./leric/od.en/muspl/.hea.", rules: "squaredle", dict: "common" },
  ],
  [
    "Ruzzle",
    "Letter values and bonuses",
    {
      board: "hare/stin/elod/camp",
      bonus: "r0c0:tl,r1c2:dw,r2c1:dl,r3c3:tw",
      rules: "ruzzle",
      dict: "modern",
    },
  ],
  [
    "Special tiles",
    "Qu, Th and a blank",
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
  openSheet("Examples", buttons);
}
