// A board's file, picked or dropped.

import { openFeature } from "../../app/features.jsx";
import { adjust, game, solverView } from "../../app/game.js";
import { isPicture } from "../../app/incoming.jsx";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python, withFile } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { readFile } from "../../platform/files.js";
import { t } from "../../platform/text.js";
import { FileButton } from "../../ui/fields.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

/** @param {File} [dropped] */
export function open(dropped) {
  openSheet(
    dropped ? t("What is {file}?", { file: dropped.name }) : t("Open a board file"),
    <BoardFile dropped={dropped} />,
  );
}

/** @param {{dropped?: File}} props */
function BoardFile({ dropped }) {
  const task = useTask();
  /** @param {File} file */
  const read = (file) =>
    task.run(async (signal) => {
      if (isPicture(file)) {
        closeSheet();
        return openFeature("picture", file);
      }
      const bytes = await readFile(file, config.limits.boardBytes);
      const { text, notes } = await withFile(bytes, (key) =>
        python.files.decode_board({ file: key }, { signal }),
      );
      // Read before it replaces the board, so that a wrong file changes nothing.
      const next = { board: text, bonus: "" };
      await python.boards.read({ game: { ...game.value, ...next } }, { signal });
      closeSheet();
      adjust(next, { view: solverView.value, loss: notes.join(" ") || undefined });
    });
  return (
    <>
      {dropped ? (
        // "cat, dog, hen" is a fine board and a fine word list, so only its owner can say.
        <div class="row fill">
          <button type="button" onClick={() => read(dropped)}>
            {t("A board")}
          </button>
          <button type="button" onClick={() => openFeature("lists", dropped)}>
            {t("A word list")}
          </button>
        </div>
      ) : (
        <>
          <p class="muted">
            {t(
              "A text file with one row of letters a line, or CSV or JSON. You can also drop it on the page.",
            )}
          </p>
          <FileButton primary onFile={read}>
            {t("Choose a file")}
          </FileButton>
        </>
      )}
      <TaskStatus task={task} label={t("Reading the file…")} />
    </>
  );
}
