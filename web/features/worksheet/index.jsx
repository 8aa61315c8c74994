// A teacher's worksheets. The link holds the boards themselves, so it always prints the same.

import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../app/answer.js";
import { Answers, markSeen, reasonToAsk } from "../../app/answers.jsx";
import { adjust, game, isOwnBoard, linkTo, replace, viewKeys } from "../../app/game.js";
import { forNewBoards } from "../../app/letters.js";
import { problem } from "../../app/solution.js";
import { underBoard } from "../../app/stage.js";
import { GameProblem, TaskStatus } from "../../app/status.jsx";
import { useTask } from "../../app/task.js";
import { python } from "../../engine/client.js";
import { t, tn } from "../../platform/text.js";
import { Check, Field, Select } from "../../ui/fields.jsx";
import { Notes } from "../../ui/messages.jsx";
import { isEmpty } from "../../ui/notation.js";
import { OnPaper } from "../../ui/on-paper.jsx";
import { AS_TYPED } from "../../ui/text.js";
import { AnswerKey, PupilsPage } from "./pages.jsx";
import "./worksheet.css";

/** @typedef {import("../../engine/bridge.js").sheet.Described} Described */

// Translators: a worksheet's title, and not the game Word Hunt.
const USUAL_TITLE = t("Word hunt");
const SIZES = [
  // Translators: a board of whichever size holds the words.
  { id: "", title: t("Whatever fits") },
  ...[4, 5, 6, 7, 8, 9, 10, 12].map((side) => ({ id: `${side}`, title: `${side} × ${side}` })),
];

/** @param {Record<string, string>} changes An empty value removes its key. */
const keysWith = (changes) =>
  Object.fromEntries(Object.entries({ ...viewKeys.peek(), ...changes }).filter(([, it]) => it));

export default function Worksheets() {
  const { title = "", words = "", more = "", key, bank, draft = words } = viewKeys.value;
  const boards = [game.value.board, ...more.split(",")].filter((line) => line && !isEmpty(line));
  const request = boards.length ? { game: game.value, words, boards } : null;
  const describing = useAnswer(python.sheet.describe, request);
  // The last boards' pages must not be printed for these.
  const described = describing.isRunning ? null : describing.answer;
  const sheets = described?.sheets ?? [];
  const titleOf = (/** @type {number} */ at) =>
    (title || USUAL_TITLE) + (sheets.length > 1 ? ` (${at + 1})` : "");
  const count = `${boards.length || 1}`;
  const [order, setOrder] = useState({ size: "", count });
  useEffect(() => setOrder((was) => ({ ...was, count })), [count]);
  const isResized = order.size && sheets.some(({ rows }) => `${rows.length}` !== order.size);
  const isOutdated = Boolean(draft.trim() !== words.trim() || order.count !== count || isResized);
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
          label={t("Title")}
          inputMode="text"
          value={title}
          placeholder={USUAL_TITLE}
          onInput={(text) => replace({ keys: keysWith({ title: text }) })}
        />
        <NewBoards {...{ order, setOrder, isOutdated }} words={draft} />
        {problem.value ? (
          <GameProblem />
        ) : (
          <TaskStatus task={describing} label={t("Finding the answers…")} />
        )}
        {described && (
          <>
            <Notes notes={warnings(described)} />
            {isOutdated && (
              <p class="note">
                {t("The sheets below are the old ones. Make new boards to print.")}
              </p>
            )}
            <div class="row fill">
              <Check
                checked={key !== "no"}
                onChange={(isOn) => replace({ keys: keysWith({ key: isOn ? "" : "no" }) })}
              >
                {t("Answer key")}
              </Check>
              {sheets[0].routes.length > 0 && (
                <Check
                  checked={bank === "yes"}
                  onChange={(isOn) => replace({ keys: keysWith({ bank: isOn ? "yes" : "" }) })}
                >
                  {/* Translators: the hidden words, printed as a help for pupils. */}
                  {t("Word bank")}
                </Check>
              )}
              <button type="button" class="primary" disabled={isOutdated} onClick={() => print()}>
                {tn("Print {count} sheet", "Print {count} sheets", sheets.length)}
              </button>
            </div>
          </>
        )}
      </div>
      <div>
        {sheets.map((sheet, at) => (
          <PupilsPage
            key={at}
            title={titleOf(at)}
            sheet={sheet}
            link={playLink(sheet.line)}
            hasBank={bank === "yes"}
          />
        ))}
        {key !== "no" && sheets.length > 0 && <Key sheets={sheets} titleOf={titleOf} />}
      </div>
    </div>
  );
}

/**
 * A key that is ticked always prints, even while the screen asks before it shows answers.
 * @param {Parameters<typeof AnswerKey>[0]} props
 */
function Key(props) {
  const boards = props.sheets.map(({ line }) => line);
  function forPaper() {
    markSeen(boards);
    return <AnswerKey {...props} />;
  }
  return (
    <>
      <Answers boards={boards}>
        <AnswerKey {...props} />
      </Answers>
      {reasonToAsk(boards) && <OnPaper draw={forPaper} />}
    </>
  );
}

/**
 * @typedef {{size: string, count: string}} Order
 * @param {{words: string, order: Order, setOrder: (order: Order) => void, isOutdated: boolean}} props
 */
function NewBoards({ words, order, setOrder, isOutdated }) {
  const task = useTask();

  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    task.run(async (signal, onProgress) => {
      const request = { game: forNewBoards(game.value), words, ...order };
      const [board, ...more] = await python.sheet.make(request, { signal, onProgress });
      const keys = keysWith({ words: words.trim(), draft: "", more: more.join(",") });
      const loss = isOwnBoard.value ? t("Board replaced") : "";
      adjust({ board, bonus: "", accents: request.game.accents }, { keys, loss });
    });
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      <label class="field">
        {t("Words to hide (optional)")}
        <textarea
          {...AS_TYPED}
          rows={3}
          value={words.trim() ? words : ""}
          // Translators: any three words from a school spelling list.
          placeholder={t("because, friend, people")}
          onInput={(event) =>
            replace({ keys: keysWith({ draft: event.currentTarget.value || " " }) })
          }
        />
      </label>
      <div class="fields">
        <Select
          label={t("Size")}
          value={order.size}
          choices={SIZES}
          onChange={(size) => setOrder({ ...order, size })}
        />
        <Field
          // Translators: how many different boards to make.
          label={t("Different boards")}
          value={order.count}
          onInput={(text) => setOrder({ ...order, count: text })}
        />
      </div>
      <button type="submit" class={isOutdated ? "primary" : ""}>
        {Number(order.count) > 1 ? t("Make new boards") : t("Make a new board")}
      </button>
      <TaskStatus task={task} label={t("Making boards…")} />
    </form>
  );
}

/** @param {Described} described */
function warnings({ sheets, unlisted }) {
  const missing = [...new Set(sheets.flatMap((sheet) => sheet.missing))];
  return [
    sheets.some((sheet) => sheet.offends) &&
      t(
        "This board spells a rude word by chance, which the key leaves out. A new board spells none.",
      ),
    missing.length > 0 &&
      t("Not on the board: {words}. Make a new board.", { words: missing.join(", ") }),
    unlisted.length > 0 &&
      t("The game behind the QR code will not accept {words}, which its list lacks.", {
        words: unlisted.join(", "),
      }),
    game.value.list &&
      t("The QR code asks pupils for your word list, “{list}”.", { list: game.value.list }),
  ].filter((note) => typeof note === "string");
}
