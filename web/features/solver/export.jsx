// Copies and downloads of the words.

import { Answers } from "../../app/answers.jsx";
import { asked, result } from "../../app/solution.js";
import { isMasked } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { saveFile } from "../../platform/files.js";
import { t, tn } from "../../platform/text.js";
import { copy } from "../../ui/sharing.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { shown } from "./filters.js";

const FILES = [
  { format: "text", name: "foundwords", title: "foundwords", about: t("Every word, one a line") },
  {
    format: "csv",
    name: "foundwords.csv",
    title: "CSV",
    about: t("With points and paths, for a spreadsheet"),
  },
  {
    format: "json",
    name: "foundwords.json",
    title: "JSON",
    about: t("With points and paths, for a program"),
  },
];

export const open = () =>
  openSheet(
    t("Copy or save words"),
    <Answers>
      <Export />
    </Answers>,
  );

function Export() {
  const task = useTask();
  if (!result.value) return <NoResult />;
  const { words, complete } = result.value;
  const listed = shown.value.filter((entry) => !isMasked(entry)).map(({ spelling }) => spelling);
  const [count, part] = [words.length, { shown: listed.length }];
  const [what, copied] =
    listed.length < count
      ? [
          tn("{shown} of {count} word", "{shown} of {count} words", count, part),
          tn("Copied {shown} of {count} word", "Copied {shown} of {count} words", count, part),
        ]
      : [
          tn("{count} word", "{count} words", count),
          tn("Copied {count} word", "Copied {count} words", count),
        ];
  const caveat = complete ? "" : ` · ${t("the search is not finished")}`;

  // From the words at hand: Safari lets a page copy only straight after a tap.
  function copyWords() {
    closeSheet();
    copy(listed.join("\n"), copied + caveat);
  }

  /** @param {(typeof FILES)[number]} file */
  const download = ({ format, name }) =>
    task.run(async (signal) => {
      const text = await python.words.export({ ...asked(), format }, { signal });
      // Excel reads a CSV as UTF-8 only if it starts with a byte order mark.
      const mark = format === "csv" && /[^\n -~]/.test(text) ? "\ufeff" : "";
      saveFile(complete ? name : `incomplete-${name}`, mark + text);
      closeSheet();
    });

  return (
    <>
      <button type="button" class="described" onClick={copyWords}>
        {t("Copy the words")}{" "}
        <small>
          {what} · {t("as the list shows them")}
          {caveat}
        </small>
      </button>
      {FILES.map((file) => (
        <button key={file.format} type="button" class="described" onClick={() => download(file)}>
          {t("Download {file}", { file: file.title })} <small>{file.about}</small>
        </button>
      ))}
      <TaskStatus task={task} label={t("Writing the file…")} />
    </>
  );
}
