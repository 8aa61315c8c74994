import { AS_TYPED, button, el, fill, plural } from "../dom.js";
import { recall, remember } from "../storage/records.js";
import { latestOnly } from "../tasks.js";
import { gameProblem } from "../views/board-messages.js";
import { problem, reportingIn } from "../views/messages.js";
import { viewHeading } from "../views/router.js";
import { Tiles } from "../views/tiles.js";
import { progressView } from "../views/totals.js";
import { explainedWords } from "../views/word-card.js";

/** @typedef {{name: string, words: string}} Player */
/** @typedef {{word: string, status: string, reason: string, score: number}} Judged */

/**
 * Checks and adds up everyone's lists.
 * @param {App} app
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function mount(app, root, signal) {
  const body = el("div");
  fill(root, viewHeading(app, "Score the table"), body);
  if (!app.store.state.game.board.trim()) {
    return fill(body, problem("There is no board yet. Enter it in the solver, then come back."));
  }
  const bar = progressView();
  let isShown = false;
  app.store.watch(
    ["result", "problem", "engine", "searched"],
    (state) => {
      if (isShown) return;
      bar.update(state);
      fill(
        body,
        state.problem ? gameProblem(app, state.problem) : !state.engine.failure && bar.element,
      );
      isShown = Boolean(state.result);
      if (isShown) showTable(app, body, signal);
    },
    signal,
  );
}

/**
 * @param {App} app
 * @param {HTMLElement} body
 * @param {AbortSignal} signal
 */
function showTable(app, body, signal) {
  const { game: request, reading } = app.store.state;
  const key = `table#${reading.line}`;
  const { names } = recall("players", { names: ["", ""] });
  const record = recall(key, { players: names.map((name) => ({ name, words: "" })), cancel: true });
  const tiles = new Tiles();
  tiles.draw(reading.played);
  const { list, card } = explainedWords(app, tiles, "Best words that nobody found", { signal });
  const ranking = el("div", { class: "beside-tiles totals", role: "status" });
  const cards = el("div", { class: "players" });
  const messages = el("div");
  const missedHeading = el("h3", { hidden: true }, "Best words that nobody found");
  const cancel = el("input", { type: "checkbox", checked: record.cancel });
  const nextSignal = latestOnly();
  /** @type {HTMLElement[]} */
  let verdictLists = [];

  function score() {
    record.cancel = cancel.checked;
    remember(key, record);
    remember("players", { names: record.players.map(({ name }) => name) });
    const players = record.players.map(({ name, words }, at) => [
      name.trim() || `Player ${at + 1}`,
      words,
    ]);
    return reportingIn(messages, async () => {
      const question = { request, players, cancel: record.cancel };
      const table = await app.engine.run("table", question, { signal: nextSignal() });
      /** @type {{name: string, score: number, words: Judged[]}[]} */
      const scored = table.players;
      scored.forEach(({ words }, at) => {
        fill(verdictLists[at], ...words.map(judgedWord));
      });
      const hasLists = scored.some(({ words }) => words.length);
      const winners = new Intl.ListFormat("en").format(table.winners);
      const outcomes = [
        hasLists ? "Nobody has scored" : "Enter each player's words",
        `${winners} wins`,
        `${winners} tie`,
      ];
      const lines = scored
        .toSorted((one, other) => other.score - one.score)
        .map(({ name, score: points }) =>
          el(
            "li",
            { "data-testid": "player", "data-score": points },
            el("span", {}, name),
            el("b", {}, points.toLocaleString("en")),
          ),
        );
      const outcome = el(
        "h3",
        { "data-testid": "winner" },
        outcomes[Math.min(2, table.winners.length)],
      );
      fill(ranking, el("div", {}, outcome, el("ol", { class: "ranking" }, ...lines)));
      /** @type {Judged[]} */
      const missed = hasLists ? table.missed : [];
      missedHeading.hidden = !missed.length;
      list.show(missed.map(({ word, score: points }) => ({ word, points, rare: false })));
    });
  }

  /**
   * @param {Player} player
   * @param {number} at
   */
  function playerCard(player, at) {
    const who = `player ${at + 1}`;
    const name = el("input", {
      value: player.name,
      placeholder: `Player ${at + 1}`,
      "aria-label": `Name of ${who}`,
    });
    const words = el(
      "textarea",
      { ...AS_TYPED, rows: 3, placeholder: "Their words", "aria-label": `Words of ${who}` },
      player.words,
    );
    const removal = button("Remove", () => changePlayers(record.players.toSpliced(at, 1)), "quiet");
    removal.setAttribute("aria-label", `Remove ${who}`);
    const element = el(
      "div",
      { class: "player" },
      el("div", { class: "row" }, name, record.players.length > 1 && removal),
      words,
      verdictLists[at],
    );
    element.addEventListener("input", () => {
      Object.assign(player, { name: name.value, words: words.value });
      score();
    });
    return element;
  }

  /** @param {Player[]} players */
  function changePlayers(players) {
    record.players = players;
    verdictLists = players.map(() => el("ul", { class: "chips" }));
    fill(cards, ...players.map(playerCard));
    score();
  }

  cancel.addEventListener("change", score);
  const add = button("Add a player", () => {
    changePlayers([...record.players, { name: "", words: "" }]);
    cards.lastElementChild?.querySelector("input")?.focus();
  });
  const option = el("label", { class: "check" }, cancel, "Words that two players found cancel");
  const stage = el("div", { class: "stage" }, el("div", {}, tiles.element), ranking);
  const side = el("div", { class: "side" }, stage, el("div", { class: "entry" }, option), card);
  const results = el(
    "div",
    { class: "results stack" },
    messages,
    cards,
    add,
    missedHeading,
    list.element,
  );
  fill(body, el("div", { class: "columns" }, side, results));
  changePlayers(record.players);
}

/** @param {Judged} judged */
function judgedWord({ word, status, reason, score }) {
  const counts = status === "ok";
  const detail = el("small", {}, ` ${counts ? plural(score, "point") : reason}`);
  return el("li", { "data-status": status }, el(counts ? "b" : "s", {}, word), detail);
}
