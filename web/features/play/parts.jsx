// What challenges, tables and the list of them have in common.

import { useMemo } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Answers } from "../../app/answers.jsx";
import { Board } from "../../app/board.jsx";
import { asked, entries, problem, result } from "../../app/solution.js";
import { Waiting } from "../../app/status.jsx";
import { WordCard, Words } from "../../app/words.jsx";
import { python } from "../../engine/client.js";
import { t } from "../../platform/text.js";
import { Notes } from "../../ui/messages.jsx";
import { oncePerTap } from "../../ui/taps.js";
import { toastWithUndo } from "../../ui/toast.jsx";
import "./play.css";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{kind: string, score: Children, actions: Children, children: Children}} props */
export const ScoreSheet = ({ kind, score, actions, children }) => (
  <div class={`solver scoring ${kind}`}>
    <div class="side">
      <section class="stage" aria-label={t("Tiles and scores")}>
        <Board />
        {score}
      </section>
      <div class="under-tiles stack">{actions}</div>
      <WordCard />
    </div>
    <div class="panel stack">{children}</div>
  </div>
);

/** @param {{which: "missed" | "best_missed", claimed: string[], title: string}} props */
export function Missed({ which, claimed, title }) {
  const { answer } = useAnswer(python.games[which], { ...asked(), claimed });
  const missed = useMemo(() => {
    const byWord = new Map(entries.value.map((entry) => [entry.word, entry]));
    return answer?.flatMap((word) => byWord.get(word) ?? []);
  }, [answer, entries.value]);
  if (!missed || !result.value) return problem.value ? null : <Waiting />;
  return (
    <Answers>
      <h2>{missed.length ? title : t("No word was missed")}</h2>
      {!result.value.complete && (
        <Notes notes={[t("The search was stopped, so there may be more words.")]} />
      )}
      {missed.length > 0 && <Words entries={missed} label={t("Missed words")} />}
    </Answers>
  );
}

/**
 * @param {import("./stored.js").Stored} stored
 * @param {import("../../platform/records.js").Fields} fields
 * @param {string} message
 */
export function changeWithUndo(stored, fields, message) {
  const before = Object.keys(fields).map((name) => [name, stored.saved.get(name, null)]);
  stored.change(fields);
  toastWithUndo(message, () => stored.change(Object.fromEntries(before)));
}

/** @param {{label: string, onTap: () => void, children?: Children}} props */
export const Remove = ({ label, onTap, children = t("Remove") }) => (
  <button type="button" class="quiet" aria-label={label} onClick={oncePerTap(onTap)}>
    {children}
  </button>
);
