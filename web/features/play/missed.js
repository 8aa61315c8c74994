import { useMemo } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { asked, entries } from "../../app/solution.js";
import { python } from "../../engine/client.js";

/**
 * The board's other words that are fit to offer, common ones first. Null until they are known.
 * @param {string[]} claimed
 */
export function useMissed(claimed) {
  const { answer } = useAnswer(python.games.missed, { ...asked(), claimed });
  const all = entries.value;
  return useMemo(() => {
    const byWord = new Map(all.map((entry) => [entry.word, entry]));
    return answer?.flatMap((word) => byWord.get(word) ?? []) ?? null;
  }, [answer, all]);
}
