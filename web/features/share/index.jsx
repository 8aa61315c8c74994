import { linkTo, view } from "../../app/game.js";
import { share } from "../../ui/sharing.jsx";

const HOLDS_ANSWERS =
  "This link holds the answers. For pupils, print the sheet or use its Play it link.";

export const open = () =>
  share("Share", linkTo(), undefined, view.value === "sheet" ? HOLDS_ANSWERS : "");
