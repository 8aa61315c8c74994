// Help with a Strands puzzle, which spoils nothing until it is asked to.

import { useEffect, useState } from "preact/hooks";
import { NewBoard, TilesOr } from "../../app/editor/editor.jsx";
import { startEntering } from "../../app/editor/entry.js";
import { adjust, isHome } from "../../app/game.js";
import { PictureButton } from "../../app/picture-button.jsx";
import { reading, shortGame } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { NoResult, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { TilePicker } from "../../app/tile-picker.jsx";
import { Unsaved } from "../../app/unsaved.jsx";
import { installExtra, python } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { records } from "../../platform/saved.js";
import { t, tc } from "../../platform/text.js";
import { Field } from "../../ui/fields.jsx";
import { Notes, Problem } from "../../ui/messages.jsx";
import { Found } from "./found.jsx";
import { Hints, hintOf } from "./hints.jsx";
import { puzzleOn } from "./puzzle.js";
import "./strands.css";

/** @typedef {import("../../engine/bridge.js").strands.SoFar} SoFar */

const TYPING_PAUSE_MILLISECONDS = 250;
/** @type {Record<string, string>} */
const CONFIDENCE = {
  sure: t("Solved, almost surely."),
  likely: t("Solved, probably."),
  guess: t("This is only a guess. The count, the clue and answers that you find all help."),
};

export default function Strands() {
  const board = shortGame.value?.board;
  const last = isHome.value && records.list("strands").at(0)?.get("board", "");
  return (
    <>
      {last && (
        <button type="button" class="offer" onClick={() => adjust({ board: last })}>
          {t("Back to your last puzzle")}
        </button>
      )}
      <TilesOr>{board ? <Solving key={board} board={board} /> : <NoResult />}</TilesOr>
    </>
  );
}

/** @param {{board: string}} props */
function Solving({ board }) {
  const puzzle = puzzleOn(board);
  const { best, task, solve } = useSolving(puzzle.known);
  const [path, setPath] = useState(/** @type {Position[]} */ ([]));
  const [passed, setPassed] = useState(0);
  useEffect(() => setPassed(0), [JSON.stringify(puzzle.known)]);
  const { written } = reading.value;
  const solutions = best?.solutions ?? [];
  const number = passed % (solutions.length || 1);
  const solution = solutions.at(number);
  const hint = hintOf(puzzle, solution);

  const drawn = [...(best?.found ?? []), ...hint.revealed];
  /** @type {Map<string, string>} */
  const marks = new Map(hint.tiles.map((position) => [`${position}`, "chosen"]));
  drawn.forEach(({ word, path }, at) => {
    const colour = word === solution?.words[0].word && hint.isWhole ? "span" : at % 7;
    for (const position of path) marks.set(`${position}`, `strand-${hint.isWhole ? colour : 0}`);
  });

  /** @param {Position[]} tiles */
  const spell = (tiles) => tiles.map(([row, column]) => written[row][column]).join("");
  /** @param {Position[]} tiles */
  function keepPath(tiles) {
    puzzle.change({ [`found:${spell(tiles)}`]: tiles });
    setPath([]);
  }

  return (
    <div class="strands stack">
      <div class="about row">
        <Field
          label={tc("the theme of a Strands puzzle", "Clue")}
          inputMode="text"
          value={puzzle.known.clue}
          onInput={(text) => puzzle.tell("clue", text)}
        />
        <Field
          label={tc("how many a Strands puzzle has", "Answers")}
          // Translators: Strands shows "0 of 8 theme words found". The 8 goes in this box.
          placeholder={t("0 of ?")}
          value={puzzle.known.count}
          onInput={(text) => puzzle.tell("count", text)}
        />
      </div>
      <div class="strands-board row">
        <TilePicker
          game={{ ...config.defaults, board }}
          rows={written}
          path={path}
          hinted={hint.path}
          onPath={setPath}
          onSwiped={keepPath}
          mark={(position) => marks.get(`${position}`)}
          otherPaths={drawn.map((answer) => answer.path)}
        />
        <div class="stack">
          <NewBoard />
          <button type="button" onClick={() => startEntering()}>
            {tc("a button for mending the board's letters", "Correct")}
          </button>
          <PictureButton />
        </div>
      </div>
      <div class="stack">
        {underBoard.value}
        <Unsaved id={puzzle.id} />
        <div class="row status">
          {task.isRunning ? (
            <TaskStatus
              task={task}
              label={solution ? t("Found one. Looking for better…") : t("Solving…")}
            />
          ) : (
            <p role="status" data-testid="strands-status">
              {solution && CONFIDENCE[solution.confidence]}
            </p>
          )}
          {(task.isRunning || (!best?.complete && !task.error)) && (
            <button type="button" class="quiet" onClick={task.isRunning ? task.stop : solve}>
              {task.isRunning ? t("Stop") : t("Solve again")}
            </button>
          )}
        </div>
        {task.error && <Problem message={task.error} onRetry={solve} />}
        {best && !task.isRunning && <Notes notes={best.notes} />}
        {solution && <Hints puzzle={puzzle} hint={hint} solution={solution} />}
        {hint.revealed.length > 0 && solutions.length > 1 && (
          <button type="button" onClick={() => setPassed(passed + 1)}>
            {t("Another solution ({number} of {total})", {
              number: number + 1,
              total: solutions.length,
            })}
          </button>
        )}
        <Found
          puzzle={puzzle}
          picked={spell(path)}
          onPicked={() => keepPath(path)}
          onTyping={() => setPath([])}
        />
        {best && best.other_words.length > 0 && (solution || best.complete) && (
          <details key={Boolean(solution)}>
            <summary>
              {solution ? t("Words that earn the game's own hints") : t("The likeliest words")}
            </summary>
            <p data-testid="other-words">
              {best.other_words.slice(0, solution ? 9 : undefined).join(", ")}
            </p>
          </details>
        )}
      </div>
    </div>
  );
}

/**
 * Solves again whenever more is known. The last solution stays until there is another.
 * @param {import("./puzzle.js").Puzzle["known"]} known
 */
function useSolving(known) {
  const task = useTask();
  const [best, setBest] = useState(/** @type {SoFar | null} */ (null));
  const solve = () =>
    task.run(async (signal, showFraction) => {
      setBest((last) => last && { ...last, complete: false });
      await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MILLISECONDS));
      await installExtra("strands", (fraction) => showFraction({ fraction }));
      /** @param {SoFar} soFar */
      function onProgress(soFar) {
        showFraction(soFar);
        if (soFar.solutions.length) setBest(soFar);
      }
      setBest(await python.strands.solve(known, { signal, onProgress }));
    });
  useEffect(() => void solve(), [JSON.stringify(known)]);
  return { best: task.error ? null : best, task, solve };
}
