// What the page is waiting for, and what went wrong.

import { awaitedLists, engine, InputError, start } from "../engine/client.js";
import { config } from "../platform/config.js";
import { retry } from "../platform/releases.js";
import { t } from "../platform/text.js";
import { MissingListError, UnsavedListError } from "../platform/word-lists.js";
import { Problem, Progress } from "../ui/messages.jsx";
import { sheet } from "../ui/sheet.jsx";
import { chooseList } from "./choices.js";
import { openFeature } from "./features.jsx";
import { game } from "./game.js";
import { problem, searched, solve } from "./solution.js";

/**
 * A bar for work that Python is doing, which first says what Python itself is waiting for.
 * @param {{label?: string, fraction?: number}} props
 */
export function Waiting({ label = t("Searching…"), fraction = searched.value ?? undefined }) {
  const { ready, loaded, failure } = engine.value;
  if (failure) return null;
  if (!ready) return <Progress label={t("Getting the solver ready…")} fraction={loaded} />;
  if (awaitedLists.value) return <Progress label={t("Loading the word list…")} />;
  return <Progress label={label} fraction={fraction} />;
}

export function EngineProblem() {
  const { failure } = engine.value;
  return failure ? <Problem message={failure} onRetry={() => retry(null, start)} /> : null;
}

/** Why the current game has no result, if there is a reason, and the remedy. */
export function GameProblem() {
  const error = problem.value;
  if (!error) return null;
  const isMissing = error instanceof MissingListError;
  const onRetry = isMissing || error instanceof InputError ? undefined : () => retry(error, solve);
  // Only before the site is saved can the standard list itself be what is lacking.
  const hasWayBack = error instanceof UnsavedListError && game.value.dict !== config.defaults.dict;
  return (
    <Problem message={error.message} onRetry={onRetry}>
      {isMissing && (
        <button type="button" onClick={() => openFeature("lists")}>
          {t("Add the list")}
        </button>
      )}
      {(isMissing || hasWayBack) && (
        <button type="button" onClick={() => chooseList(config.defaults.dict)}>
          {t("Use the standard list")}
        </button>
      )}
    </Problem>
  );
}

/**
 * How a `useTask` is going: its progress, or why it failed or cannot start.
 * @param {{task: {isRunning: boolean, error: string, fraction: number}, label: string}} props
 */
export function TaskStatus({ task, label }) {
  if (!task.isRunning) return task.error ? <Problem message={task.error} /> : null;
  if (engine.value.failure && sheet.value) return <EngineProblem />;
  return <Waiting label={label} fraction={task.fraction} />;
}

/**
 * In place of something that needs the board's words, while there are none.
 * @returns {import("preact").VNode}
 */
export function NoResult() {
  if (problem.value) return <GameProblem />;
  if (searched.value === null)
    return <Problem message={t("There is no board yet. Enter one in the solver first.")} />;
  const search = { isRunning: true, error: "", fraction: searched.value };
  return <TaskStatus task={search} label={t("Searching…")} />;
}
