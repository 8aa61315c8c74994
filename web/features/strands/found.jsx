// The answers that the player has found, and the words that they have ruled out.

import { useState } from "preact/hooks";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { installExtra, python } from "../../engine/client.js";
import { t } from "../../platform/text.js";
import { oncePerTap } from "../../ui/taps.js";
import { AS_TYPED } from "../../ui/text.js";

/**
 * @param {object} props
 * @param {import("./puzzle.js").Puzzle} props.puzzle
 * @param {string} props.picked The letters of the tiles that have been tapped.
 * @param {() => void} props.onPicked
 * @param {() => void} props.onTyping
 */
export function Found({ puzzle: { known, change }, picked, onPicked, onTyping }) {
  const task = useTask();
  const [text, setText] = useState("");

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (picked) return onPicked();
    task.run(async () => {
      await installExtra("strands");
      const words = await python.strands.read({ board: known.board, text });
      change(Object.fromEntries(words.map((word) => [`found:${word}`, []])));
      setText((now) => now.replace(text, ""));
    });
  }

  /** @type {(group: string, word: string) => import("preact").VNode} */
  const chip = (group, word) => (
    <button
      key={`${group}:${word}`}
      type="button"
      aria-label={
        group === "not" ? t("Allow {word} again", { word }) : t("Remove {word}", { word })
      }
      onClick={oncePerTap(() => change({ [`${group}:${word}`]: null }))}
    >
      {group === "not" ? <s>{word}</s> : word} <small>×</small>
    </button>
  );
  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <input
          {...AS_TYPED}
          aria-label={t("Answers you have found")}
          placeholder={t("Swipe or type your answers")}
          value={picked || text}
          onInput={(event) => {
            onTyping();
            setText(event.currentTarget.value);
          }}
        />
        <button type="submit">{t("Add")}</button>
      </form>
      <TaskStatus task={task} label={t("Reading…")} />
      <div class="wrap">
        {Object.keys(known.found).map((word) => chip("found", word))}
        {known.ruled_out.map((word) => chip("not", word))}
      </div>
    </>
  );
}
