// A teacher's worksheets. The link holds the boards themselves, so it always prints the same.

import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { isEmpty } from "../../app/notation.js";
import { game, go, linkTo, replace, viewKeys } from "../../app/place.js";
import { problem } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { GameProblem, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { Check, Field, Select } from "../../ui/fields.jsx";
import { Notes } from "../../ui/messages.jsx";
import { AS_TYPED, plural } from "../../ui/text.js";
import { Spoiler } from "../hints/spoiler.jsx";
import { AnswerKey, PupilsPage } from "./pages.jsx";
import "./worksheet.css";

/** @typedef {import("../../engine/bridge.js").sheet.Described} Described */

const USUAL_TITLE = "Word hunt";
const SIZES = [
  { id: "", title: "Whatever fits" },
  ...[4, 5, 6, 7, 8, 9, 10, 12].map((side) => ({ id: `${side}`, title: `${side} × ${side}` })),
];

/** @param {Record<string, string>} changes An empty value removes its key. */
const keysWith = (changes) =>
  Object.fromEntries(Object.entries({ ...viewKeys.peek(), ...changes }).filter(([, it]) => it));

export default function Worksheets() {
  const { title = "", words = "", more = "", key } = viewKeys.value;
  const boards = [game.value.board, ...more.split(",")].filter((line) => line && !isEmpty(line));
  const request = boards.length ? { game: game.value, words, boards } : null;
  const describing = useAnswer(python.sheet.describe, request);
  // The last boards' pages must not be printed for these.
  const described = describing.isRunning ? null : describing.answer;
  const sheets = described?.sheets ?? [];
  const titleOf = (/** @type {number} */ at) =>
    (title || USUAL_TITLE) + (sheets.length > 1 ? ` (${at + 1})` : "");
  /** @param {string} board */
  const playLink = (board) =>
    linkTo({
      game: { ...game.value, board, bonus: "", "family-safe": "yes" },
      view: "play",
      keys: { play: "0" },
    });
  return (
    <div class="worksheets">
      <div class="stack on-screen-only">
        {underBoard.value}
        <Field
          label="Title"
          type="text"
          value={title}
          placeholder={USUAL_TITLE}
          onInput={(text) => replace({ keys: keysWith({ title: text }) })}
        />
        <NewBoards words={words} count={boards.length || 1} />
        {problem.value ? (
          <GameProblem />
        ) : (
          <TaskStatus task={describing} label="Finding the answers…" />
        )}
        {described && (
          <>
            <Notes notes={warnings(described)} />
            <div class="row fill">
              <Check
                checked={key !== "no"}
                onChange={(isOn) => replace({ keys: keysWith({ key: isOn ? "" : "no" }) })}
              >
                Answer key
              </Check>
              <button type="button" class="primary" onClick={() => print()}>
                Print {plural(sheets.length, "sheet")}
              </button>
            </div>
          </>
        )}
      </div>
      <div>
        {sheets.map((sheet, at) => (
          <PupilsPage key={at} title={titleOf(at)} sheet={sheet} link={playLink(sheet.line)} />
        ))}
        {key !== "no" && sheets.length > 0 && (
          <Spoiler boards={sheets.map(({ line }) => line)}>
            <AnswerKey sheets={sheets} titleOf={titleOf} />
          </Spoiler>
        )}
      </div>
    </div>
  );
}

/** @param {{words: string, count: number}} props */
function NewBoards({ words, count }) {
  const task = useTask();
  const [order, setOrder] = useState({ words, size: "", count: `${count}` });
  useEffect(() => setOrder((was) => ({ ...was, words, count: `${count}` })), [words, count]);

  const make = () =>
    task.run(async (signal, onProgress) => {
      const request = { game: game.value, ...order };
      const [board, ...more] = await python.sheet.make(request, { signal, onProgress });
      const keys = keysWith({ words: order.words.trim(), more: more.join(",") });
      go({ game: { ...game.value, board, bonus: "" }, keys });
    });

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    make();
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="field">
        Words to hide (optional)
        <textarea
          {...AS_TYPED}
          rows={3}
          value={order.words}
          placeholder="because, friend, people"
          onInput={(event) => setOrder({ ...order, words: event.currentTarget.value })}
        />
      </label>
      <div class="fields">
        <Select
          label="Size"
          value={order.size}
          choices={SIZES}
          onChange={(size) => setOrder({ ...order, size })}
        />
        <Field
          label="Different boards"
          value={order.count}
          min={1}
          onInput={(text) => setOrder({ ...order, count: text })}
        />
      </div>
      <button type="submit" class={order.words.trim() === words ? "" : "primary"}>
        {Number(order.count) > 1 ? "Make new boards" : "Make a new board"}
      </button>
      <TaskStatus task={task} label="Making boards…" />
    </form>
  );
}

/** @param {Described} described */
function warnings({ sheets, unlisted }) {
  const missing = [...new Set(sheets.flatMap((sheet) => sheet.missing))];
  return [
    sheets.some((sheet) => sheet.offends) &&
      "This board spells a rude word by chance, which the key leaves out. A new board spells none.",
    missing.length > 0 && `Not on the board: ${missing.join(", ")}. Make a new board.`,
    unlisted.length > 0 &&
      `The game behind the QR code will not accept ${unlisted.join(", ")}, which its list lacks.`,
    game.value.list && `The QR code asks pupils for your word list, “${game.value.list}”.`,
  ].filter((note) => typeof note === "string");
}
