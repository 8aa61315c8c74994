// The running-time experiment, on the visitor's own device.

import { useState } from "preact/hooks";
import { game } from "../../app/game.js";
import { setting } from "../../app/settings.js";
import { TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { config } from "../../platform/config.js";
import { saveFile } from "../../platform/files.js";
import { locale, t, tc } from "../../platform/text.js";
import { ownListTitles } from "../../platform/word-lists.js";
import { Field, Select } from "../../ui/fields.jsx";
import { Problem } from "../../ui/messages.jsx";
import { LogLogPlot } from "./plot.jsx";
import "./lab.css";

/** @typedef {import("../../engine/bridge.js").lab.Report} Report */
/** @typedef {{sizes: string, boards: string, seed: string, rules: string, dict: string}} Plan */

const MEASURES = [
  { key: "seconds", title: t("Time in ms"), scale: 1000 },
  { key: "steps", title: t("Search steps"), scale: 1 },
  { key: "words", title: t("Words found"), scale: 1 },
];

const latest = setting("lab", /** @type {{plan: Plan, report: Report} | null} */ (null));

export default function Lab() {
  const task = useTask();
  const { sizes, boards } = config.experiment;
  const [plan, setPlan] = useState(
    latest.value?.plan ?? {
      sizes,
      boards: `${boards}`,
      seed: "0",
      rules: "orthogonal",
      dict: game.value.dict,
    },
  );
  const [isSaved, setIsSaved] = useState(true);
  /** @param {keyof Plan} key */
  const setter = (key) => (/** @type {string} */ value) => setPlan({ ...plan, [key]: value });

  const run = () =>
    task.run(async (signal, showProgress) => {
      const { rules, dict, ...numbers } = plan;
      let rowsKept = 0;
      // The last results stay until this run has some of its own.
      const onProgress = (/** @type {Report} */ report) => {
        showProgress(report);
        if (report.rows.length > rowsKept || report.complete)
          setIsSaved(latest.set({ plan, report }));
        rowsKept = report.rows.length;
      };
      const request = { game: { board: "", rules, dict }, ...numbers };
      onProgress(await python.lab.experiment(request, { signal, onProgress, keepsProgress: true }));
    });

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    run();
  }

  const report = latest.value?.report;
  const outcome = report?.complete ? t("Done.") : t("Stopped, so these results are incomplete.");
  return (
    <div class="lab stack">
      <p class="muted">
        {t("Solves random k × k boards on this device, and fits how the cost grows with k.")}
      </p>
      <form class="stack" onSubmit={onSubmit}>
        <Field label={t("Sizes k")} inputMode="text" value={plan.sizes} onInput={setter("sizes")} />
        <div class="fields">
          <Field label={t("Boards of each size")} value={plan.boards} onInput={setter("boards")} />
          <Field label={t("Seed")} value={plan.seed} placeholder="0" onInput={setter("seed")} />
          <Select
            label={t("Rules")}
            value={plan.rules}
            choices={config.rulesets}
            onChange={setter("rules")}
          />
          <Select
            label={t("Word list")}
            value={plan.dict}
            choices={[...config.lists, ...ownListTitles()]}
            onChange={setter("dict")}
          />
          <button type="submit" class="primary" disabled={task.isRunning}>
            {tc("start an experiment", "Run")}
          </button>
          <button type="button" disabled={!task.isRunning} onClick={task.stop}>
            {t("Stop")}
          </button>
        </div>
      </form>
      <TaskStatus task={task} label={t("Running…")} />
      <p role="status" data-testid="lab-status">
        {report && !task.isRunning && !task.error && outcome}
      </p>
      {!isSaved && (
        <Problem
          message={t(
            "These results could not be saved, because this browser's storage is full or blocked. Download them to keep them.",
          )}
        />
      )}
      {latest.value && <Results {...latest.value} />}
    </div>
  );
}

/**
 * @param {string} title
 * @param {number} exponent
 */
function growthOf(title, exponent) {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const power = <sup>{exponent.toLocaleString(locale, digits)}</sup>;
  // Translators: {title} is any chart's title, so nothing can agree with it. {power} is k's exponent.
  return t("{title}, growing as k{power}", { title: <b>{title}</b>, power });
}

/** @param {{report: Report, plan: Plan}} props The form may have changed since `plan` was run. */
function Results({ report, plan }) {
  const rules = config.rulesets.find(({ id }) => id === plan.rules)?.title ?? plan.rules;
  const list = [...config.lists, ...ownListTitles()].find(({ id }) => id === plan.dict)?.title;
  const { rows, fits, complete } = report;
  const number = (/** @type {number} */ value) =>
    value.toLocaleString(locale, { maximumSignificantDigits: 3 });
  return (
    <>
      <p data-testid="lab-setting">
        {t("Rules: {rules}. Word list: {list}. Seed: {seed}.", {
          rules,
          list: list ?? plan.dict,
          seed: plan.seed.trim() || "0",
        })}
      </p>
      <div class="plots">
        {MEASURES.map(({ key, title, scale }) => {
          const fit = fits[key];
          const shown = rows.filter(({ figures }) => figures[`${key}_mean`] > 0);
          return (
            <figure key={key}>
              <figcaption>{fit ? growthOf(title, fit.exponent) : <b>{title}</b>}</figcaption>
              <LogLogPlot
                sides={shown.map(({ k }) => k)}
                measured={shown.map(({ figures }) => figures[`${key}_mean`] * scale)}
                fitted={shown.map(({ k }) => fit && fit.factor * k ** fit.exponent * scale)}
              />
            </figure>
          );
        })}
      </div>
      <table>
        <caption>{t("Mean ± standard deviation")}</caption>
        <thead>
          <tr>
            {["k", ...MEASURES.map(({ title }) => title)].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ k, figures }) => (
            <tr key={k}>
              <th scope="row">{k}</th>
              {MEASURES.map(({ key, scale }) => (
                <td key={key}>
                  {number(figures[`${key}_mean`] * scale)}{" "}
                  <small>± {number(figures[`${key}_sd`] * scale)}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {
          /** @type {const} */ (["csv", "json"]).map((format) => (
            <button
              key={format}
              type="button"
              onClick={() =>
                saveFile(`${complete ? "" : "incomplete-"}experiment.${format}`, report[format])
              }
            >
              {t("Download {format}", { format: format.toUpperCase() })}
            </button>
          ))
        }
      </div>
    </>
  );
}
