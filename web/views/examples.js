import { button, byId, el, fill } from "../dom.js";
import { closeDialogs } from "./dialogs.js";

/** @type {Game} */
export const FIRST_GAME = { board: "tape/inol/grds/wemu", rules: "classic", dict: "standard" };

/** @type {[title: string, about: string, game: Game][]} */
const EXAMPLES = [
  ["An everyday round", "Classic Boggle on 4 × 4", FIRST_GAME],
  [
    "The classroom board",
    "No diagonals",
    { board: "scvs/alta/nfdt/gtam", rules: "orthogonal", dict: "enable" },
  ],
  [
    "The richest 4 × 4",
    "Over a thousand words",
    { board: "pers/latg/sine/ters", rules: "classic", dict: "enable" },
  ],
  [
    "Word Hunt",
    "Long words score in thousands",
    { board: "oatr/ihps/htnr/enei", rules: "wordhunt", dict: "standard" },
  ],
  [
    "Squaredle",
    "A shape with holes",
    { board: ".sta./leric/od.en/muspl/.hea.", rules: "squaredle", dict: "common" },
  ],
  [
    "Special tiles",
    "Qu, Th and a blank",
    { board: "(qu)ies/a?tr/(th)eno/slam", rules: "classic", dict: "standard" },
  ],
];

/** @param {App} app */
export function mountExamples({ address }) {
  const buttons = EXAMPLES.map(([title, about, game]) => {
    const choose = () => {
      closeDialogs();
      address.go({ game });
    };
    const element = button(title, choose, "example");
    element.append(el("span", { class: "muted" }, about));
    return element;
  });
  fill(byId("example-list"), ...buttons);
}
