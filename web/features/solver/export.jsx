// Copies and downloads of the words.

import { Answers } from "../../app/answers.jsx";
import { asked, result } from "../../app/solution.js";
import { isMasked } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { saveFile } from "../../platform/files.js";
import { copy } from "../../ui/sharing.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { plural } from "../../ui/text.js";
import { shown } from "./filters.js";

const FILES = [
  { format: "text", name: "foundwords", title: "foundwords", about: "Every word, one a line" },
  {
    format: "csv",
    name: "foundwords.csv",
    title: "CSV",
    about: "With points and paths, for a spreadsheet",
  },
  {
    format: "json",
    name: "foundwords.json",
    title: "JSON",
    about: "With points and paths, for a program",
  },
];

export const open = () =>
  openSheet(
    "Copy or save words",
    <Answers>
      <Export />
    </Answers>,
  );

function Export() {
  const task = useTask();
  if (!result.value) return <NoResult />;
  const { words, complete } = result.value;
  const listed = shown.value.filter((entry) => !isMasked(entry)).map(({ spelling }) => spelling);
  const share = listed.length < words.length ? `${listed.length.toLocaleString("en")} of ` : "";
  const what = `${share}${plural(words.length, "word")}${complete ? "" : " found so far"}`;

  // From the words at hand: Safari lets a page copy only straight after a tap.
  function copyWords() {
    closeSheet();
    copy(listed.join("\n"), `Copied ${what}`);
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
        Copy the words <small>{what}, as the list shows them</small>
      </button>
      {FILES.map((file) => (
        <button key={file.format} type="button" class="described" onClick={() => download(file)}>
          Download {file.title} <small>{file.about}</small>
        </button>
      ))}
      <TaskStatus task={task} label="Writing the file…" />
    </>
  );
}
