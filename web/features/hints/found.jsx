// The words that the player has found, kept with the board.

import { useLayoutEffect, useState } from "preact/hooks";
import { foundIn, keep, lineOf } from "../../app/found.js";
import { asked } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { records } from "../../platform/saved.js";
import { t, tn } from "../../platform/text.js";
import { listen } from "../../ui/listen.js";
import { isCorrection } from "../../ui/notation.js";
import { sheet } from "../../ui/sheet.jsx";
import { oncePerTap } from "../../ui/taps.js";
import { AS_TYPED } from "../../ui/text.js";
import { toast, toastWithUndo } from "../../ui/toast.jsx";

/** @param {{id: string}} props */
export function AddWords({ id }) {
  const task = useTask();
  const [text, setText] = useState("");

  /**
   * @param {string} entered
   * @param {(added: string[]) => void} [onAdded]
   */
  const add = (entered, onAdded) =>
    task.run(async () => {
      const words = await python.hints.read({ ...asked(), text: entered });
      const known = new Set(foundIn(id));
      const added = words.filter((word) => !known.has(word));
      // What was typed meanwhile stays.
      if (words.length) setText((now) => now.replace(entered, ""));
      if (!added.length)
        return toast(words.length ? t("Found already") : t("That has no words in it"));
      keep(id, added);
      onAdded?.(added);
    });

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    if (text.trim()) add(text);
  }

  /** @param {ClipboardEvent} event One that the board has not taken. */
  function onPaste({ clipboardData, defaultPrevented, target }) {
    const pasted = clipboardData?.getData("text").trim();
    if (!pasted || defaultPrevented || sheet.value || target instanceof HTMLTextAreaElement) return;
    add(pasted, (added) =>
      toastWithUndo(tn("Added {count} found word", "Added {count} found words", added.length), () =>
        keep(id, added, null),
      ),
    );
  }
  useLayoutEffect(() => listen({ paste: onPaste }), [id]);

  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <textarea
          {...AS_TYPED}
          rows={1}
          aria-label={t("Words you have found")}
          placeholder={t("Type or paste found words")}
          enterkeyhint="done"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onSubmit(event)}
        />
        <button type="submit">{t("Add")}</button>
      </form>
      <TaskStatus task={task} label={t("Reading…")} />
    </>
  );
}

/** @param {{id: string, entries: import("../../engine/bridge.js").hints.Entry[]}} props */
export function FoundWords({ id, entries }) {
  if (!entries.length) return <BringOver id={id} />;
  const others = entries.filter(({ counts }) => !counts).length;

  /** @param {string[]} words */
  function remove(words) {
    keep(id, words, null);
    toastWithUndo(tn("Removed {count} word", "Removed {count} words", words.length), () =>
      keep(id, words),
    );
  }

  return (
    <details class="found-words">
      <summary data-testid="found">
        {/* Translators: words. */}
        {tn("{count} found", "{count} found", entries.length - others)}
        {/* Translators: words that do not score. It follows "3 found" and a comma. */}
        {others > 0 && `, ${tn("{count} not counted", "{count} not counted", others)}`}
      </summary>
      {others > 0 && (
        <p class="note">{t("Crossed out: too short, not on the board, or not in the list.")}</p>
      )}
      <div class="wrap">
        {entries.toReversed().map(({ word, spelling, counts }) => (
          <button
            key={word}
            type="button"
            aria-label={
              counts
                ? t("Remove {word}", { word: spelling })
                : t("Remove {word}, not counted", { word: spelling })
            }
            onClick={oncePerTap(() => remove([word]))}
          >
            {counts ? spelling : <s>{spelling}</s>} <small>×</small>
          </button>
        ))}
        <button type="button" class="quiet" onClick={oncePerTap(() => remove(foundIn(id)))}>
          {t("Remove all")}
        </button>
      </div>
    </details>
  );
}

/**
 * Correcting a tile makes another board, which should not cost the player their words.
 * @param {{id: string}} props
 */
function BringOver({ id }) {
  /** @param {string} other */
  const isNear = (other) => isCorrection(lineOf(other), lineOf(id));
  const near = records.list("hints").find((it) => isNear(it.id) && foundIn(it.id).length);
  if (!near || near.id === id) return null;
  const words = foundIn(near.id);
  return (
    <button type="button" class="offer" onClick={() => keep(id, words)}>
      {tn(
        "Corrected a tile? Keep your {count} word",
        "Corrected a tile? Keep your {count} words",
        words.length,
      )}
    </button>
  );
}
