import { linkTo } from "../../app/game.js";
import { share } from "../../ui/sharing.jsx";

export const open = () => share("Share", linkTo());
