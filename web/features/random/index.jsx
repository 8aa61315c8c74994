// A random board of the current shape.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { go, solverView } from "../../app/game.js";
import { rollGame } from "../../app/roll.js";
import { language } from "../../app/rules.js";
import { reading } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { t, tc } from "../../platform/text.js";
import { Field, Select } from "../../ui/fields.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

const SOURCES = [
  { id: "any", title: t("Real dice where the game has them") },
  { id: "dice", title: t("Real dice") },
  { id: "frequency", title: t("By letter frequency") },
];

const options = signal({ source: "any", min_words: "", seed: "" });

export const open = () => openSheet(t("Random board"), <Roller />);

function Roller() {
  const task = useTask();
  const { source, min_words, seed } = options.value;
  const [startsOpen] = useState(Boolean(min_words || seed || source !== "any") || undefined);
  const { written } = reading.value;
  const side = written.length === written[0].length ? written.length : 0;
  const lacksDice = source === "dice" && !language.value.dice.includes(side);
  /** @param {keyof typeof options.value} key */
  const setter = (key) => (/** @type {string} */ value) => {
    options.value = { ...options.value, [key]: value };
  };

  const roll = () =>
    task.run(async (signal, onProgress) => {
      const game = await rollGame(signal, options.value, onProgress);
      closeSheet();
      go({ game, view: solverView.value });
    });

  return (
    <>
      <details open={startsOpen}>
        <summary>{t("Options")}</summary>
        <div class="stack">
          <Select
            label={t("Letters")}
            value={source}
            choices={SOURCES}
            onChange={setter("source")}
          />
          <div class="fields">
            <Field
              // Translators: the least number of words that the board must have.
              label={t("Fewest words")}
              value={min_words}
              placeholder={tc("any number of words", "Any")}
              onInput={setter("min_words")}
            />
            {/* Translators: a number that makes random boards come out the same again. */}
            <Field
              label={t("Seed")}
              value={seed}
              placeholder={tc("a seed", "Random")}
              onInput={setter("seed")}
            />
          </div>
        </div>
      </details>
      {lacksDice && (
        <p class="note">
          {t("This language has no dice for this size, so letters are drawn by frequency.")}
        </p>
      )}
      <TaskStatus task={task} label={t("Rolling boards…")} />
      <div class="row fill">
        <button type="button" class="primary" disabled={task.isRunning} onClick={roll}>
          {t("Roll a board")}
        </button>
        <button type="button" disabled={!task.isRunning} onClick={task.stop}>
          {t("Stop")}
        </button>
      </div>
    </>
  );
}
