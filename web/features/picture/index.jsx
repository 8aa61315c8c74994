// Reads the board from a picture, which never leaves the device.

import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { chooseGame } from "../../app/choices.js";
import { game } from "../../app/game.js";
import { PictureButton } from "../../app/picture-button.jsx";
import { language } from "../../app/rules.js";
import { reading } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { InputError, installExtra, python, withFile } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { retry } from "../../platform/releases.js";
import { t } from "../../platform/text.js";
import { Problem } from "../../ui/messages.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { Corners, middleOf } from "./corners.jsx";
import { decode, pixelsOf } from "./decode.js";
import { Doubts } from "./doubts.jsx";
import { doubts, shot, show } from "./shot.js";
import "./picture.css";

/** @typedef {import("./corners.jsx").Frame} Frame */

/** @param {File} [file] */
export const open = (file) => openSheet(t("Read a picture"), <Reader file={file} />);

effect(() => {
  underBoard.value = shot.value && <Review />;
});

/**
 * Reads `file` at once. Without one, it offers to read the last picture again, within corners.
 * @param {{file?: File}} props
 */
function Reader({ file }) {
  const task = useTask();
  const [last] = useState(file ? null : shot.value);
  const [canvas, setCanvas] = useState(last?.canvas);
  const [wasMissed, setWasMissed] = useState(!file);
  const [again, setAgain] = useState(/** @type {{error: unknown, frame?: Frame} | null} */ (null));

  /** @param {Frame} [frame] */
  function read(frame) {
    setAgain(null);
    task.run(async (signal, onProgress) => {
      try {
        const picture = canvas ?? (await decode(/** @type {File} */ (file)));
        setCanvas(picture);
        await installExtra("picture", (fraction) => onProgress({ fraction }));
        onProgress({ fraction: 1 });
        const request = { width: picture.width, language: language.value.code, ...frame };
        const seen = await withFile(pixelsOf(picture), (key) =>
          python.picture.read({ file: key, ...request }, { signal }),
        );
        closeSheet();
        show(seen, picture);
      } catch (error) {
        if (error instanceof InputError) setWasMissed(true);
        else setAgain({ error, frame });
        throw error;
      }
    });
  }
  useLayoutEffect(() => file && read(), []);

  if (again && task.error)
    return (
      <Problem message={task.error} onRetry={() => retry(again.error, () => read(again.frame))} />
    );
  const another = <PictureButton testId="">{t("Another picture")}</PictureButton>;
  const { written } = reading.value;
  /** @type {Frame | undefined} */
  const frame = canvas && {
    corners: last?.corners ?? middleOf(canvas),
    size: [written.length, written[0].length],
  };
  return (
    <>
      <TaskStatus
        task={task}
        label={
          task.fraction > 0 && task.fraction < 1
            ? t("Getting the picture reader…")
            : t("Reading the picture…")
        }
      />
      {!wasMissed && <p class="note">{t("The picture stays on this device, and is not kept.")}</p>}
      {wasMissed && !canvas && another}
      {wasMissed && canvas && frame && (
        <>
          <p class="note">{t("Drag the rings to the grid's outer corners.")}</p>
          <Corners canvas={canvas} frame={frame} onRead={read}>
            {another}
          </Corners>
        </>
      )}
    </>
  );
}

/** Under a board that came from a picture. */
function Review() {
  const { written } = reading.value;
  const bigger = config.games.find(
    (each) =>
      each.smaller === game.value.rules &&
      each.height === written.length &&
      each.width === written[0].length,
  );
  const isInDoubt = doubts.value.length > 0;
  return (
    <section class="review" aria-label={t("From your picture")}>
      <div class="row">
        <p class="note" role="status">
          {/* Translators: "Check:" stands before the tiles that may have been misread. */}
          {isInDoubt ? t("Check:") : t("Read from your picture.")}
        </p>
        <div class="doubts row">
          <Doubts />
        </div>
        <button type="button" class="quiet" onClick={() => open()}>
          {t("Wrong grid?")}
        </button>
      </div>
      {shot.value?.is_size_doubted && isInDoubt && (
        <p class="note">{t("The grid may have a row or column too few or too many.")}</p>
      )}
      {bigger && (
        <button type="button" class="offer" onClick={() => chooseGame(bigger)}>
          {t("This looks like {game}. Use its rules", { game: bigger.title })}
        </button>
      )}
    </section>
  );
}
