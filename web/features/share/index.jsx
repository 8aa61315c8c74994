import { linkTo } from "../../app/place.js";
import { share } from "../../ui/sharing.jsx";

export const open = () => share("Share", linkTo());
