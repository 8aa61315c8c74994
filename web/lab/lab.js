import { button, el, fill } from "../dom.js";
import { reportingIn } from "../views/messages.js";
import { viewHeading } from "../views/router.js";
import { saveFile } from "../views/take-away.js";
import { logLogPlot } from "./plot.js";

/**
 * @typedef {object} Results
 * @property {Record<string, any>[]} rows
 * @property {Record<string, {exponent: number, factor: number} | null>} fits
 * @property {Record<string, string>} files
 * @property {boolean} complete
 * @property {number} [fraction]
 */

const MEASURES = [
  { key: "seconds", title: "Time in ms", scale: 1000 },
  { key: "steps", title: "Search steps", scale: 1 },
  { key: "words", title: "Words found", scale: 1 },
];

/**
 * The running-time experiment, on the visitor's own device.
 * @param {App} app
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(app, root, signal) {
  const { config, store, engine } = app;
  const { game, ownLists } = store.state;
  const lists = [...config.lists, ...ownLists.map(({ id, name }) => ({ id, title: name }))];
  const run = el("button", { type: "submit", class: "primary" }, "Run");
  const form = el(
    "form",
    { class: "fields lab-form" },
    field(
      "Sizes k",
      el("input", { name: "sizes", value: config.experiment.sizes, required: true }),
      "wide",
    ),
    field(
      "Boards of each size",
      el("input", { name: "boards", type: "number", min: 1, value: config.experiment.boards }),
    ),
    field("Seed", el("input", { name: "seed", type: "number", value: 0 })),
    field("Rules", choice("rules", config.rulesets, "orthogonal")),
    field("Word list", choice("dict", lists, game.dict)),
  );
  let controller = new AbortController();
  const cancel = button("Cancel", () => controller.abort());
  cancel.disabled = true;
  form.append(el("div", { class: "row fill wide" }, run, cancel));
  signal.addEventListener("abort", () => controller.abort());
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Progress", hidden: true });
  const status = el("p", { role: "status", "data-testid": "lab-status" });
  const messages = el("div");
  const output = el("div", { class: "stack" });
  const about = "Solves random k × k boards on this device, and fits how the cost grows with k.";
  fill(
    root,
    viewHeading(app, "Lab"),
    el(
      "div",
      { class: "stack" },
      el("p", { class: "muted" }, about),
      form,
      bar,
      status,
      messages,
      output,
    ),
  );

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { rules, dict, ...settings } = /** @type {Record<string, string>} */ (
      Object.fromEntries(new FormData(form))
    );
    controller = new AbortController();
    let drawnRows = 0;
    /** @param {Results} results */
    const show = (results) => {
      bar.value = results.fraction ?? 1;
      if (results.rows.length > drawnRows) draw(output, results);
      drawnRows = results.rows.length;
    };
    [run.disabled, cancel.disabled, bar.hidden, status.textContent] = [
      true,
      false,
      false,
      "Running…",
    ];
    fill(output);
    let outcome = "";
    await reportingIn(messages, async () => {
      const options = { signal: controller.signal, onProgress: show, keepsProgress: true };
      show(
        await engine.run(
          "experiment",
          { request: { board: "", rules, dict }, ...settings },
          options,
        ),
      );
      outcome = "Done.";
    });
    if (controller.signal.aborted) outcome = "Cancelled, so these results are incomplete.";
    [run.disabled, cancel.disabled, bar.hidden, status.textContent] = [false, true, true, outcome];
  });
}

/**
 * @param {HTMLElement} output
 * @param {Results} results
 */
function draw(output, { rows, fits, files, complete }) {
  const number = (/** @type {number} */ value) =>
    value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const header = el(
    "tr",
    {},
    ...["k", ...MEASURES.map(({ title }) => title)].map((title) =>
      el("th", { scope: "col" }, title),
    ),
  );
  const lines = rows.map((row) => {
    const cells = MEASURES.map(({ key, scale }) =>
      el(
        "td",
        {},
        number(row[`${key}_mean`] * scale),
        el("small", {}, ` ± ${number(row[`${key}_sd`] * scale)}`),
      ),
    );
    return el("tr", {}, el("th", { scope: "row" }, `${row.k}`), ...cells);
  });
  const table = el(
    "table",
    {},
    el("caption", {}, "Mean ± standard deviation"),
    el("thead", {}, header),
    el("tbody", {}, ...lines),
  );
  const downloads = Object.entries(files).map(([format, text]) =>
    button(`Download ${format.toUpperCase()}`, () =>
      saveFile(`${complete ? "" : "incomplete-"}experiment.${format}`, text),
    ),
  );
  const figures = MEASURES.map(({ key, title }) => {
    const fit = fits[key];
    const caption = el(
      "figcaption",
      {},
      el("b", {}, title),
      fit && " grows as k",
      fit && el("sup", {}, fit.exponent.toFixed(2)),
    );
    return el("figure", {}, caption);
  });
  fill(
    output,
    el("div", { class: "plots" }, ...figures),
    table,
    el("div", { class: "row" }, ...downloads),
  );
  MEASURES.forEach(({ key, scale }, at) => {
    const fit = fits[key];
    const shown = rows.filter((row) => row[`${key}_mean`] > 0);
    const fitted = shown.map(({ k }) => fit && fit.factor * k ** fit.exponent * scale);
    logLogPlot(
      figures[at],
      shown.map(({ k }) => k),
      shown.map((row) => row[`${key}_mean`] * scale),
      fitted,
    );
  });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [className]
 */
function field(label, control, className = "") {
  return el("label", { class: `field ${className}` }, label, control);
}

/**
 * @param {string} name
 * @param {{id: string, title: string}[]} choices
 * @param {string} chosen
 */
function choice(name, choices, chosen) {
  const options = choices.map(({ id, title }) =>
    el("option", { value: id, selected: id === chosen }, title),
  );
  return el("select", { name }, ...options);
}
