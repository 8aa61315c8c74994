import { linkTo, view } from "../../app/game.js";
import { t } from "../../platform/text.js";
import { share } from "../../ui/sharing.jsx";

const HOLDS_ANSWERS = t(
  "This link holds the answers. For pupils, print the sheet or use its Play it link.",
);

export const open = () =>
  share(t("Share"), linkTo(), undefined, view.value === "sheet" ? HOLDS_ANSWERS : "");
