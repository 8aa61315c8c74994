// The user's own word lists: adding, using and removing them.

import { useLayoutEffect, useState } from "preact/hooks";
import { chooseList } from "../../app/choices.js";
import { game, view } from "../../app/game.js";
import { readerOfText } from "../../app/incoming.jsx";
import { chosenOptions } from "../../app/settings.js";
import { problem } from "../../app/solution.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python, withFile } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { readFile } from "../../platform/files.js";
import { language, t, tn } from "../../platform/text.js";
import {
  addList,
  answersTo,
  MissingListError,
  ownLists,
  ownListTitles,
  removeList,
} from "../../platform/word-lists.js";
import { Field, FileButton } from "../../ui/fields.jsx";
import { Notes, Problem } from "../../ui/messages.jsx";
import { openSheet } from "../../ui/sheet.jsx";
import { oncePerTap } from "../../ui/taps.js";
import { AS_TYPED } from "../../ui/text.js";
import { toast, toastWithUndo } from "../../ui/toast.jsx";
import "./lists.css";

const NOT_SAVED = t(
  "The list could not be saved, because this browser's storage is full or blocked. It works until you close the page.",
);

/** @typedef {import("../../platform/word-lists.js").OwnList} OwnList */

/** @param {File} [dropped] */
export const open = (dropped) => openSheet(t("Your word lists"), <Lists dropped={dropped} />);

/** Elsewhere, as in a challenge or at a table, another list would make it another game. */
const maySwitch = () => ["solve", "hints"].includes(view.value);
/** @param {Pick<OwnList, "id" | "name">} list */
const use = ({ id, name }) => chooseList(id, name);

/** @param {{dropped?: File}} props */
function Lists({ dropped }) {
  const task = useTask();
  const [warning, setWarning] = useState("");

  /** @param {File} file */
  const add = (file) =>
    task.run(async (signal) => {
      setWarning("");
      const bytes = await readFile(file, config.limits.listBytes);
      const facts = await withFile(bytes, (key) =>
        python.files.inspect_list({ file: key }, { signal }),
      );
      const list = { ...facts, id: facts.ids[0], name: file.name, bytes, notesIn: language };
      const { dict, list: wanted = dict } = game.value;
      const isAwaited = problem.value instanceof MissingListError;
      const older = ownLists.value.find((each) => each.id !== list.id && answersTo(list, each.id));
      const isSaved = await addList({ ...list, id: older?.id ?? list.id });
      if (!isSaved) setWarning(NOT_SAVED);
      if (answersTo(list, dict)) return;
      if (isAwaited) {
        throw new Error(
          t(
            "{file} was added, but its words are not those of “{list}”, which this link needs. Choose the right file.",
            { file: file.name, list: wanted },
          ),
        );
      }
      if (maySwitch()) use(older ?? list);
      else toast(t("Added {file}. This game keeps its own list.", { file: file.name }));
    });

  /** @param {OwnList} list */
  function remove(list) {
    task.run(async () => {
      await removeList(list.id);
      const wasInUse = answersTo(list, game.value.dict) && maySwitch();
      const usual = { dict: config.games[0].dict, list: "" };
      if (wasInUse) chooseList(usual.dict);
      else if (chosenOptions.value.dict === list.id)
        chosenOptions.set({ ...chosenOptions.value, ...usual });
      toastWithUndo(t("Removed {name}", { name: list.name }), async () => {
        if (!(await addList(list))) toast(NOT_SAVED);
        if (wasInUse && maySwitch()) use(list);
      });
    });
  }

  useLayoutEffect(() => {
    if (dropped) add(dropped);
    readerOfText.value = "lists";
    return () => {
      readerOfText.value = "files";
    };
  }, []);

  const titles = ownListTitles();
  return (
    <>
      <p class="muted">
        {t(
          "A text file with one word a line, or CSV or JSON. It stays on this device. You can also drop it on the page.",
        )}
      </p>
      {ownLists.value.map((list, at) => (
        <div key={list.id} class="own-list">
          <div>
            <p>
              <b>{titles[at].title}</b>
              {titles[at].title === list.name &&
                `, ${tn("{count} word", "{count} words", list.count)}`}
            </p>
            {/* In any language, they stand under the board while the list is in use. */}
            {(list.notesIn ?? "en") === language && <Notes notes={list.notes} />}
          </div>
          {answersTo(list, game.value.dict) ? (
            <span class="muted">{t("In use")}</span>
          ) : (
            maySwitch() && (
              <button
                type="button"
                class="quiet"
                aria-label={t("Use {name}", { name: titles[at].title })}
                onClick={() => use(list)}
              >
                {t("Use")}
              </button>
            )
          )}
          <button
            type="button"
            class="quiet"
            aria-label={t("Remove {name}", { name: titles[at].title })}
            onClick={oncePerTap(() => remove(list))}
          >
            {t("Remove")}
          </button>
        </div>
      ))}
      <TaskStatus task={task} label={t("Reading the list…")} />
      {warning && <Problem message={warning} />}
      <FileButton primary onFile={add}>
        {t("Add a word list")}
      </FileButton>
      <TypedList add={add} />
    </>
  );
}

/** @param {{add: (file: File) => unknown}} props */
function TypedList({ add }) {
  const [name, setName] = useState(t("My words"));
  const [text, setText] = useState("");
  return (
    <details>
      <summary>{t("Or type or paste the words")}</summary>
      <div class="stack">
        <Field label={t("Name of the list")} inputMode="text" value={name} onInput={setName} />
        <textarea
          {...AS_TYPED}
          rows={4}
          aria-label={t("Words of the list")}
          placeholder={t("One word a line")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button
          type="button"
          disabled={!text.trim()}
          onClick={() => add(new File([text], name.trim() || t("My words")))}
        >
          {t("Add these words")}
        </button>
      </div>
    </details>
  );
}
