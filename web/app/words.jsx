import { useEffect } from "preact/hooks";
import { WordList } from "../ui/word-list.jsx";
import { picked, shownAs, unpick } from "./stage.js";

/**
 * Words that can be picked.
 * @param {{entries: Entry[], label: string, stale?: boolean}} props
 */
export function Words(props) {
  useEffect(() => unpick, []);
  const onPick = (/** @type {Entry | null} */ entry) => {
    picked.value = entry;
  };
  return <WordList {...props} picked={picked.value} onPick={onPick} textOf={shownAs} />;
}
