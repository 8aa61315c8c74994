// Copies and downloads of the words.

import { view } from "../../app/place.js";
import { asked, reading, result } from "../../app/solution.js";
import { answersSeen, isMasked } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { saveFile } from "../../platform/files.js";
import { records } from "../../platform/saved.js";
import { Problem } from "../../ui/messages.jsx";
import { copy } from "../../ui/sharing.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { plural } from "../../ui/text.js";
import { isInPlay } from "../play/challenge/game.js";
import { shown } from "../solver/filters.js";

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

export const open = () => openSheet("Copy or save words", <Export />);

function Export() {
  const task = useTask();
  const { line } = reading.value;
  if (view.value === "play" && isInPlay(records, line))
    return <Problem message="That would give the game away. Finish it first." />;
  if (!result.value) return <NoResult />;
  const { words, complete } = result.value;
  const listed = shown.value.filter((entry) => !isMasked(entry)).map(({ spelling }) => spelling);
  const share = listed.length < words.length ? `${listed.length.toLocaleString("en")} of ` : "";
  const what = `${share}${plural(words.length, "word")}${complete ? "" : " found so far"}`;

  // From the words at hand: Safari lets a page copy only straight after a tap.
  function copyWords() {
    answersSeen.add(line);
    closeSheet();
    copy(listed.join("\n"), `Copied ${what}`);
  }

  /** @param {(typeof FILES)[number]} file */
  const download = ({ format, name }) =>
    task.run(async (signal) => {
      const text = await python.words.export({ ...asked(), format }, { signal });
      // Excel reads a CSV as UTF-8 only if it starts with a byte order mark.
      const mark = format === "csv" && /[^\n -~]/.test(text) ? "\ufeff" : "";
      answersSeen.add(line);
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
