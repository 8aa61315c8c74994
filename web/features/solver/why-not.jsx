// Says why the word in Find a word is not among those shown.

import { useEffect, useState } from "preact/hooks";
import { amend } from "../../app/amendments.js";
import { game } from "../../app/game.js";
import { python } from "../../engine/client.js";
import { config, languageOf } from "../../platform/config.js";
import { listOf, t } from "../../platform/text.js";
import { containingText, isPattern, shown, verdict } from "./filters.js";

// Looking in other lists downloads them, which a word half typed does not deserve.
const TYPING_PAUSE_MILLISECONDS = 800;

export default function WhyNot() {
  const judged = verdict.value;
  return judged && !isPattern.value && <Reason key={judged.word} {...judged} />;
}

/** @param {Verdict} verdict */
function Reason({ word, reason, status }) {
  const isWord = (/** @type {Entry} */ entry) => entry.word === word;
  // One letter is only the start of a search.
  if (shown.value.some(isWord) || word.length < 2) return null;
  if (containingText.value.some(isWord))
    return <>{t("“{word}” is on the board, but a filter hides it.", { word })}</>;
  return (
    <>
      {reason}
      {status === "not_in_list" && <OtherLists word={word} />}
      {status === "not_in_list" && (
        <button type="button" class="quiet" onClick={() => amend(word, "accepts")}>
          {t("My game accepts this")}
        </button>
      )}
      {status === "refused" && (
        <button type="button" class="quiet" onClick={() => amend(word, null)}>
          {t("Take that back")}
        </button>
      )}
    </>
  );
}

/** @param {{word: string}} props */
function OtherLists({ word }) {
  const [titles, setTitles] = useState(/** @type {string[] | null} */ (null));
  const { dict } = game.value;
  const language = languageOf(dict) || languageOf(config.defaults.dict);
  const others = config.lists.filter(({ id }) => id !== dict && languageOf(id) === language);
  useEffect(() => {
    const stop = new AbortController();
    async function look() {
      const found = [];
      for (const { id, title } of others) {
        if (
          await python.words.is_listed(
            { game: { ...config.defaults, board: "", dict: id }, word },
            { signal: stop.signal },
          )
        )
          found.push(title);
      }
      setTitles(found);
    }
    // If a list cannot be fetched, the reason stands without this.
    const timer = setTimeout(() => look().catch(() => {}), TYPING_PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [word, dict]);
  if (!titles || !others.length) return null;
  // Translators: "it" is a word, and {lists} are the names of one or more word lists.
  const where = t("It is in {lists}.", { lists: listOf(titles) });
  return <> {titles.length ? where : t("No bundled list has it.")}</>;
}
