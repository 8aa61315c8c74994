import { AS_TYPED, button, el, fill, plural } from "../dom.js";
import { BLANK, HOLE } from "../sketch.js";
import { Tiles } from "../views/tiles.js";
import { clockText } from "./round.js";
import { standingView } from "./standing.js";
import { tilePicker } from "./tile-picker.js";

const HURRY_SECONDS = 10;

/**
 * The board, covered until Start, and the word entry. Resolves when the round is over.
 * @param {App} app
 * @param {import("./round.js").Round} round
 * @param {HTMLElement} body
 * @param {AbortSignal} signal
 */
export async function showPlaying({ store, engine, config }, round, body, signal) {
  const { played } = store.state.reading;
  const adjacency = await engine.run("adjacency", { request: round.request });
  const standing = standingView();
  await standing.update(round);
  const clock = el("p", { class: "clock", role: "timer", "aria-label": "Time left" });
  const scoreboard = el("div", { class: "scoreboard" }, standing.score, round.seconds > 0 && clock);
  const tick = () => {
    clock.textContent = clockText(round.secondsLeft);
    clock.classList.toggle("hurry", round.secondsLeft <= HURRY_SECONDS);
  };
  tick();

  if (!round.hasStarted) {
    const cover = new Tiles();
    cover.draw(played.map((row) => row.map(() => HOLE)));
    const rules = config.rulesets.find(({ id }) => id === round.request.rules)?.title;
    const how = `${rules}: find as many words as you can in ${clockText(round.seconds)}. Type them, tap them or swipe them.`;
    await new Promise((started) => {
      const covered = el(
        "div",
        { class: "covered" },
        cover.element,
        button("Start", () => started(null), "primary"),
      );
      fill(
        body,
        el("div", { class: "play-area" }, scoreboard, covered, el("p", { class: "muted" }, how)),
      );
    });
    round.start();
  }

  const box = el("input", {
    ...AS_TYPED,
    "aria-label": "Word",
    placeholder: "Word",
    enterkeyhint: "send",
  });
  const answer = el("p", { class: "answer", role: "status" });
  const form = el(
    "form",
    { class: "row word-entry" },
    box,
    el("button", { type: "submit", class: "primary" }, "Enter"),
  );
  const onSpell = (/** @type {string} */ letters) => {
    box.value = letters;
  };
  const picker = tilePicker(adjacency, { onSpell, onSwiped: submit });
  picker.tiles.draw(played);
  played.forEach((row, r) => {
    row.forEach((tile, c) => {
      if (tile === HOLE) picker.tiles.face([r, c]).setAttribute("aria-label", "Hole");
    });
  });

  /**
   * @param {string} status
   * @param {...import("../dom.js").Child} content
   */
  function say(status, ...content) {
    answer.dataset.status = status;
    fill(answer, ...content);
  }

  async function submit() {
    const entry = box.value.trim();
    if (!entry || round.isOver) return;
    if (entry.includes(BLANK)) {
      box.focus();
      box.setSelectionRange(box.value.indexOf(BLANK), box.value.indexOf(BLANK) + 1);
      return say("hint", "Type the letter that the blank stands for.");
    }
    box.value = "";
    picker.clear();
    const { word, status, message } = await round.claim(entry);
    say(status, el("b", {}, word), `: ${message}`);
    if (status === "ok") await standing.update(round);
  }

  async function showHint() {
    const hint = await round.hint();
    picker.clear();
    if (!hint) return say("ok", "You have found every word.");
    picker.tiles.showPath([hint.tile]);
    say(
      "hint",
      `Look for ${plural(hint.length, "letter")} that start with `,
      el("b", {}, hint.start.toUpperCase()),
    );
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  box.addEventListener("input", picker.clear);
  const actions = el("div", { class: "row fill" }, button("Hint", showHint));
  const area = el(
    "div",
    { class: "play-area" },
    scoreboard,
    picker.tiles.element,
    form,
    answer,
    actions,
  );
  fill(
    body,
    el(
      "div",
      { class: "play-columns" },
      area,
      el("div", { class: "stack" }, standing.lengths, standing.found),
    ),
  );
  // On a phone the keyboard would cover the board, and swiping is the usual way.
  if (matchMedia("(pointer: fine)").matches) box.focus();

  if (signal.aborted) return;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  await new Promise((over) => {
    actions.append(button("Finish", () => over(null)));
    signal.addEventListener("abort", over);
    timer = setInterval(() => (round.isOver ? over(null) : tick()), 250);
  });
  clearInterval(timer);
  if (!signal.aborted) await round.end();
}
