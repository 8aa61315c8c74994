// Searches for a board with a higher score. Nothing changes unless it is kept.

import { useEffect, useState } from "preact/hooks";
import { adjust, game, solverView, view } from "../../app/game.js";
import { reading, result } from "../../app/solution.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { engine, python } from "../../engine/client.js";
import { t, tn } from "../../platform/text.js";
import { Grid } from "../../ui/grid.jsx";
import { Problem } from "../../ui/messages.jsx";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";

export const open = () => openSheet(t("Improve this board"), <Improve />);

function Improve() {
  if (view.value === "play")
    return <Problem message={t("This board is being played. Go back to the solver first.")} />;
  return result.value ? <Search before={result.value.score} /> : <NoResult />;
}

/** @param {{before: number}} props */
function Search({ before }) {
  const task = useTask();
  const { played, line, bonus } = reading.value;
  const [best, setBest] = useState({ played, line, score: before, tried: 0 });
  useEffect(() => {
    /** @param {typeof best} found */
    const onProgress = (found) =>
      setBest((last) => (found.score > last.score ? found : { ...last, tried: found.tried }));
    task.run((signal) => python.making.improve({ game: game.value }, { signal, onProgress }));
  }, []);
  function keep() {
    closeSheet();
    adjust({ board: best.line }, { view: solverView.value, loss: t("Board replaced") });
  }
  return (
    <>
      <div class="centred">
        <Grid rows={best.played} bonus={bonus} />
        <p data-testid="best-found" data-score={best.score}>
          <b>{tn("Best found: {count} point", "Best found: {count} points", best.score)}</b>
        </p>
        <p class="muted">
          {tn("It began with {count} point.", "It began with {count} points.", before)}{" "}
          {tn("{count} board tried.", "{count} boards tried.", best.tried)}
        </p>
      </div>
      {(task.error || !engine.value.ready) && <TaskStatus task={task} label={t("Starting…")} />}
      <button type="button" class="primary" disabled={best.score <= before} onClick={keep}>
        {t("Stop and keep the best")}
      </button>
    </>
  );
}
