// Save my data and Restore. Browsers clear their storage, and an installed app starts with none.

import { useLayoutEffect, useState } from "preact/hooks";
import { useTask } from "../../app/task.js";
import { saveFile } from "../../platform/files.js";
import { askToKeep } from "../../platform/persistence.js";
import { StoredRecord } from "../../platform/records.js";
import { records, storage } from "../../platform/saved.js";
import { t } from "../../platform/text.js";
import { addList, answersTo, readOwnLists } from "../../platform/word-lists.js";
import { FileButton } from "../../ui/fields.jsx";
import { Problem, Progress } from "../../ui/messages.jsx";
import { openSheet } from "../../ui/sheet.jsx";
import { readData, writeData } from "./file.js";
import { gatherRecords, gatherSettings, restoreRecords, restoreSettings } from "./merging.js";

/** @typedef {import("./file.js").Data} Data */

const NOT_KEPT = t(
  "Not all of it could be kept, because this browser's storage is full or blocked. Keep the file, free some space, and restore it again.",
);

/** @param {File} [dropped] */
export const open = (dropped) => openSheet(t("Your data"), <YourData dropped={dropped} />);

async function save() {
  const lists = await readOwnLists();
  const data = {
    records: gatherRecords(storage, records),
    settings: gatherSettings(storage),
    lists,
  };
  // Not for visitors to read in their language: Restore asks for this name.
  const name = `boggle-data-${new Date().toLocaleDateString("sv")}.json`; // as 2030-01-31
  saveFile(name, await writeData(data));
  return `${t("Saved as {file}.", { file: name })} ${contentsOf(data)}`;
}

/** @param {File} file */
async function restore(file) {
  const data = await readData(file);
  // Lists come first, since a game or a setting may name one.
  const ours = await readOwnLists();
  const kept = [];
  for (const list of data.lists) {
    const same = ours.find((each) => answersTo(each, list.id)) ?? list;
    const ids = [...new Set([same, list].flatMap((each) => [...(each.ids ?? []), each.id]))];
    kept.push(await addList({ ...same, ids }));
  }
  // A tab hears by itself only of what the others store.
  const announce = (/** @type {string} */ key) =>
    dispatchEvent(new StorageEvent("storage", { key }));
  kept.push(restoreRecords(records, data.records));
  kept.push(restoreSettings(storage, data.settings, announce));
  askToKeep();
  if (kept.includes(false)) throw new Error(NOT_KEPT);
  const done = t("Restored {file}, and kept all that was here.", { file: file.name });
  return `${done} ${contentsOf(data)}`;
}

/** @param {Data} data */
function contentsOf(data) {
  const all = Object.entries(data.records).map(([id, fields]) => new StoredRecord(id, fields));
  const count = (/** @type {string} */ kind) =>
    all.filter((record) => record.get("kind", "") === kind).length;
  // Translators: a table is a group of players whose scores are kept together.
  return t("Games: {games}. Tables: {tables}. Word lists: {lists}.", {
    games: count("game"),
    tables: count("table"),
    lists: data.lists.length,
  });
}

/** @param {{dropped?: File}} props */
function YourData({ dropped }) {
  const task = useTask();
  const [outcome, setOutcome] = useState("");
  /** @param {() => Promise<string>} work */
  function run(work) {
    setOutcome("");
    task.run(async () => setOutcome(await work()));
  }
  useLayoutEffect(() => dropped && run(() => restore(dropped)), []);
  return (
    <>
      <p>
        {t(
          "Your games, tables, streak, word lists and settings are only in this browser, which may clear them. Save them as one file to keep them safe, or to take them to another device or to the installed app.",
        )}
      </p>
      <div class="row fill">
        <button type="button" class="primary" onClick={() => run(save)}>
          {t("Save my data")}
        </button>
        <FileButton onFile={(file) => run(() => restore(file))}>{t("Restore")}</FileButton>
      </div>
      {task.isRunning && <Progress label={t("Working…")} />}
      {task.error && <Problem message={task.error} />}
      <p class={outcome ? undefined : "note"} role="status">
        {outcome || t("Restore adds a file's contents to what is here. It removes nothing.")}
      </p>
    </>
  );
}
