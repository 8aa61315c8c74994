// The solver's grid and keypad.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { locale, t } from "../../platform/text.js";
import { Keypad } from "../../ui/keypad.jsx";
import { BLANK, HOLE } from "../../ui/notation.js";
import { Board } from "../board.jsx";
import { currentChoice } from "../choices.js";
import { language, ruleset } from "../rules.js";
import { problem, reading } from "../solution.js";
import { decoration } from "../stage.js";
import { caret, cursor, gaps, startEntering, stopEntering, type } from "./entry.js";

/** @type {Record<string, string>} */
const BONUS_NAMES = {
  dl: t("Double letter"),
  tl: t("Triple letter"),
  dw: t("Double word"),
  tw: t("Triple word"),
};
const TILES_IN_SIGHT = 8;
const hasKeyboard = matchMedia("(hover: hover)");

/** @param {{path?: Position[]}} props Drawn while nothing else is. */
export function Tiles({ path }) {
  const at = cursor.value;
  const { played } = reading.value;
  const draft = caret.value?.draft;
  const isDrafting = at && typeof draft === "string";
  const rows = isDrafting ? played.with(at[0], played[at[0]].with(at[1], `${draft}…`)) : played;
  /** @type {(one: Position, other?: Position | null) => boolean} */
  const isAt = (one, other) => one[0] === other?.[0] && one[1] === other[1];

  // The focus follows the cursor, and stays on its last tile when it goes.
  const cursorDie = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const die = at ? document.querySelector(".die[data-mark=cursor]") : cursorDie.current;
    if (!(die instanceof HTMLElement) || (!at && document.activeElement !== document.body)) return;
    cursorDie.current = die;
    const mayScroll = Math.max(played.length, played[0].length) > TILES_IN_SIGHT;
    (die.querySelector("input") ?? die).focus({ preventScroll: !mayScroll });
  }, [`${at}`]);

  /** @param {Position} position */
  function mark(position) {
    if (isAt(position, at)) return "cursor";
    const isGap = gaps.value.includes(position[0] * played[0].length + position[1]);
    return isGap ? "gap" : decoration.value.mark?.(position);
  }

  return (
    <div class={problem.value ? "stale" : undefined}>
      <Board
        path={path}
        {...decoration.value}
        rows={rows}
        mark={mark}
        onTap={decoration.value.onTap ?? startEntering}
        onMove={(position) => caret.value && startEntering(position)}
        inside={(position) =>
          isAt(position, at) && hasKeyboard.matches && <Catcher position={position} />
        }
      />
    </div>
  );
}

/**
 * Takes the letters that a keyboard composes, as with a dead key: only a text field gets those.
 * @param {{position: Position}} props
 */
function Catcher({ position: [row, column] }) {
  /** @param {Event & {currentTarget: HTMLInputElement, isComposing?: boolean}} event */
  function take({ currentTarget: field, isComposing }) {
    if (isComposing) return;
    const text = field.value;
    field.value = "";
    for (const letter of text.match(/\P{M}\p{M}*/gu) ?? []) type(letter);
  }
  const label = t("Row {row}, column {column}", { row: row + 1, column: column + 1 });
  return (
    <input
      class="catcher"
      lang={locale}
      aria-label={label}
      inputMode="none"
      tabIndex={-1}
      onInput={take}
      onCompositionEnd={take}
    />
  );
}

export function TileKeypad() {
  const [showsDigits, setShowsDigits] = useState(false);
  if (!cursor.value) return null;
  const bonuses = ruleset.value?.bonuses ?? [];
  /** @type {(key: string, text: string, label?: string) => import("preact").VNode} */
  const button = (key, text, label) => (
    <button
      key={key}
      type="button"
      aria-label={label}
      data-bonus={bonuses.includes(key) ? key : undefined}
      onClick={() => type(key)}
    >
      {text}
    </button>
  );
  const draft = caret.value?.draft;
  // Translators: a narrow key, for typing a letter's points.
  const otherKeys = showsDigits ? "DL" : t("Value");
  // Translators: a narrow key, for a tile that is either of two letters, as U/M.
  const either = t("either");
  // Translators: a narrow key, for a tile that only starts or ends a word, as De- or -er.
  const affix = t("start or end");
  // Translators: a narrow key, for a tile that stands for any letter.
  const blank = t("Blank");
  return (
    <Keypad rows={language.value.keypad} onKey={type}>
      {typeof draft === "string" && (
        <p class="note">{t("Type this tile's letters, such as Th, U/M, De- or -er.")}</p>
      )}
      {bonuses.length > 0 && typeof draft !== "string" && (
        <div class="keys">
          {showsDigits
            ? [..."1234567890"].map((digit) => button(digit, digit))
            : bonuses.map((kind) =>
                button(kind, kind.toUpperCase(), `${kind.toUpperCase()}: ${BONUS_NAMES[kind]}`),
              )}
          <button type="button" onClick={() => setShowsDigits(!showsDigits)}>
            {otherKeys}
          </button>
        </div>
      )}
      <div class="keys">
        {typeof draft === "string"
          ? [button("|", `/ ${either}`), button("-", `- ${affix}`)]
          : [
              // Translators: a narrow key, for a tile of several letters.
              button("(", t("Long tile")),
              button(BLANK, `? ${blank}`, blank),
              button(HOLE, t("No tile")),
            ].filter(({ key }) => currentChoice.value?.keys.includes(key) ?? true)}
        <button
          type="button"
          class="primary"
          onClick={typeof draft === "string" ? () => type(")") : stopEntering}
        >
          {typeof draft === "string" ? t("Next tile") : t("Done")}
        </button>
      </div>
    </Keypad>
  );
}
