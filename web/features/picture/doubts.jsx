// The doubtful tiles, each beside its piece of the picture, and the means to correct them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, loneQ, ruleset } from "../../app/rules.js";
import { reading } from "../../app/solution.js";
import { t } from "../../platform/text.js";
import { tileLabel, tileLocale } from "../../ui/grid.jsx";
import { Keypad } from "../../ui/keypad.jsx";
import { listen } from "../../ui/listen.js";
import { HOLE, readBonus, tileName } from "../../ui/notation.js";
import { closeSheet, openSheet } from "../../ui/sheet.jsx";
import { isTooSoon } from "../../ui/taps.js";
import { contextOf } from "./decode.js";
import { doubts, settle, shot, toggleBonus } from "./shot.js";

const PIECE_PIXELS = 192;
const MARGIN = 0.08; // of a tile, since badges stick out

/** @param {Position} position */
const placeOf = ([row, column]) => ({ row: row + 1, column: column + 1 });
/** @param {Position} position */
const readAs = ([row, column]) => tileLabel(reading.value.played[row][column]);

/** @param {Position} position */
function labelOf(position) {
  const tile = readAs(position);
  return tile
    ? t("Check row {row}, column {column}: {tile}", { ...placeOf(position), tile })
    : t("Check row {row}, column {column}: no tile", placeOf(position));
}

export function Doubts() {
  return doubts.value.map((position) => (
    <button
      key={tileName(position)}
      type="button"
      class="doubt"
      aria-label={labelOf(position)}
      onClick={() => openSheet(t("Check this tile"), <Correction first={position} />)}
    >
      <Piece position={position} />
      {readAs(position) || "–"}?
    </button>
  ));
}

/** @param {{position: Position}} props */
function Piece({ position: [row, column] }) {
  const target = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const source = shot.value;
  useLayoutEffect(() => {
    if (!source || !target.current) return;
    const [[x, y], right, , below] = source.outlines[row * source.rows[0].length + column];
    const tile = new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y]);
    const piece = tile.translate(-MARGIN, -MARGIN).scale((1 + 2 * MARGIN) / PIECE_PIXELS);
    const context = contextOf(target.current);
    context.resetTransform();
    context.clearRect(0, 0, PIECE_PIXELS, PIECE_PIXELS);
    context.setTransform(piece.inverse());
    context.drawImage(source.canvas, 0, 0);
  }, [source, row, column]);
  return <canvas ref={target} class="piece" width={PIECE_PIXELS} height={PIECE_PIXELS} />;
}

/**
 * Goes through the doubts, beginning with `first`.
 * @param {{first: Position}} props
 */
function Correction({ first }) {
  const [position, setPosition] = useState(first);
  const shownAt = useRef(performance.now());
  const answered = useRef(/** @type {{position: Position, undo: () => void}[]} */ ([])).current;
  const { written, bonus } = reading.value;
  const tile = written[position[0]][position[1]];
  const kindNow = readBonus(bonus)[tileName(position)];

  /** @param {string} right */
  function answer(right) {
    answered.push({ position, undo: settle(position, right) });
    shownAt.current = performance.now();
    if (doubts.value.length) setPosition(doubts.value[0]);
    else closeSheet();
  }

  function stepBack() {
    const last = answered.pop();
    last?.undo();
    setPosition(last?.position ?? position);
  }

  /** @param {string} right */
  function tap(right) {
    if (!isTooSoon(shownAt.current)) answer(right);
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey({ key, ctrlKey, metaKey, repeat }) {
      if (key === "Backspace") stepBack();
      if (/^\p{L}$/u.test(key) && !ctrlKey && !metaKey && !repeat)
        answer(key.toLocaleLowerCase(tileLocale.value));
    }
    return listen({ keydown: onKey });
  });

  return (
    <div class="correction stack">
      <div class="row">
        <Piece position={position} />
        <div class="stack">
          <p aria-live="polite">
            {t("Row {row}, column {column}", placeOf(position))}
            <br />
            {readAs(position)
              ? t("Read as {tile}", { tile: <b>{readAs(position)}</b> })
              : t("Read as no tile")}{" "}
            {kindNow?.toUpperCase()}
          </p>
          <button type="button" class="primary" onClick={() => tap(tile)}>
            {t("That is right")}
          </button>
        </div>
      </div>
      <Keypad
        rows={language.value.keypad}
        onKey={(key) => (key === "Backspace" ? stepBack() : tap(key))}
      >
        <div class="keys">
          {ruleset.value?.bonuses.map((kind) => (
            <button
              key={kind}
              type="button"
              aria-pressed={kindNow === kind}
              onClick={() => toggleBonus(position, kind)}
            >
              {kind.toUpperCase()}
            </button>
          ))}
          {loneQ.value === "q" && (
            <button type="button" onClick={() => tap("qu")}>
              {tileLabel("qu")}
            </button>
          )}
          <button type="button" onClick={() => tap(HOLE)}>
            {t("No tile")}
          </button>
        </div>
      </Keypad>
    </div>
  );
}
