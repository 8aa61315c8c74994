// What is printed.

import { t, tc, tn } from "../../platform/text.js";
import { tileLabel } from "../../ui/grid.jsx";
import { HOLE } from "../../ui/notation.js";
import { QrCode } from "../../ui/sharing.jsx";

/** @typedef {import("../../engine/bridge.js").worksheet.Worksheet} Worksheet */

const ARROWS = ["↖↑↗", "← →", "↙↓↘"];

/** @param {{title: string, sheet: Worksheet, link: string, hasBank: boolean}} props */
export function PupilsPage({ title, sheet, link, hasBank }) {
  const { rows, rules, groups } = sheet;
  return (
    <article class="paper" data-testid="worksheet">
      <header>
        <div>
          <h2>{title}</h2>
          <p class="name">{tc("where a pupil writes theirs", "Name")}</p>
          <p>{rules}</p>
        </div>
        <a href={link}>
          <QrCode url={link} />
          {/* Translators: under a QR code that opens the board as a game. */}
          {t("Play it")}
        </a>
      </header>
      <Letters rows={rows} />
      {hasBank && sheet.routes.length > 0 && (
        <p data-testid="word-bank">
          <b>{t("Word bank:")}</b> {groups.flatMap(({ wanted }) => wanted).join(", ")}
        </p>
      )}
      {groups
        .filter(({ blanks }) => blanks)
        .map(({ length, blanks, wanted }) => (
          <div key={length} class="blanks">
            <h3>
              {tn("{count} letter", "{count} letters", length)}{" "}
              <small>{tn("{count} to find", "{count} to find", wanted.length)}</small>
            </h3>
            <p>
              {Array.from({ length: blanks }, (_, at) => (
                <span key={at} style={{ "--letters": length }} />
              ))}
            </p>
          </div>
        ))}
    </article>
  );
}

/** @param {{sheets: Worksheet[], titleOf: (at: number) => string}} props */
export function AnswerKey({ sheets, titleOf }) {
  return (
    <article class="paper key" data-testid="answer-key">
      <h2>{t("Answer key")}</h2>
      {sheets.map((sheet, at) => (
        <div key={at} class="answers">
          <h3>{titleOf(at)}</h3>
          <Letters rows={sheet.rows} />
          {sheet.routes.length ? <Routes {...sheet} /> : <AllWords {...sheet} />}
        </div>
      ))}
    </article>
  );
}

/** @param {Worksheet} sheet */
function Routes({ routes }) {
  return routes.map(({ word, path }) => (
    <p key={word}>
      <b>{word}</b>{" "}
      {t("row {row}, column {column}", { row: path[0][0] + 1, column: path[0][1] + 1 })}{" "}
      {path.slice(1).map(([row, column], at) => {
        const [fromRow, fromColumn] = path[at];
        // The selector keeps an arrow from turning into an emoji.
        return `${ARROWS[row - fromRow + 1][column - fromColumn + 1]}\ufe0e`;
      })}
    </p>
  ));
}

/** @param {Worksheet} sheet */
function AllWords({ groups }) {
  return groups.map(({ length, wanted, others }) => (
    <p key={length}>
      <i>{tn("{count} letter:", "{count} letters:", length)}</i> <b>{wanted.join(", ")}</b>
      {others.length > 0 && ` ${t("(rarer: {words})", { words: others.join(", ") })}`}
    </p>
  ));
}

/** @param {{rows: string[][]}} props */
function Letters({ rows }) {
  return (
    <table aria-label={t("Board")} style={{ "--side": Math.max(rows.length, rows[0].length) }}>
      <tbody>
        {rows.map((tiles, row) => (
          <tr key={row}>
            {tiles.map((tile, column) => (
              <td key={column} data-length={tile === HOLE ? 0 : tile.length}>
                {tileLabel(tile)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
