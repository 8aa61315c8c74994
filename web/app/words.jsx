import { useEffect } from "preact/hooks";
import { WordList } from "../ui/word-list.jsx";
import { Feature } from "./features.jsx";
import { picked, shownAs, unpick } from "./stage.js";

/** The picked word's points and meaning. */
export const WordCard = () => picked.value && <Feature name="card" quiet />;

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
