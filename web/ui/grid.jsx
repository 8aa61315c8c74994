// A tray of dice, on which a path, marks, badges and bonuses can be drawn. Its size comes from the
// CSS properties --tray-width, --tray-height and --largest-tile.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { locale, t } from "../platform/text.js";
import { BLANK, bonusSlot, HOLE, readBonus, tileName } from "./notation.js";

const ARROW = "M-.2-.04H0V-.13L.21 0 0 .13V.04H-.2Z";
// Its head is past the middle, where two diagonals may cross.
const DIAGONAL_ARROW = "M-.3-.035H.13V-.12L.33 0 .13 .12V.035H-.3Z";

/** @typedef {import("preact").ComponentChildren} Children */
/**
 * @typedef {object} GridProps
 * @property {string[][]} rows
 * @property {string} [bonus] As in a link.
 * @property {Record<string, number>} [values] By tile, for those with no value of their own.
 * @property {Position[]} [path] Numbered, and joined by arrows.
 * @property {Position[][]} [otherPaths] Drawn as arrows only.
 * @property {string} [word] The path's word, to show what its blanks stand for.
 * @property {(position: Position) => string | false | undefined} [mark] A tile's `data-mark`.
 *   "dim", "doubt", "chosen", "cursor" and "gap" have styles.
 * @property {(position: Position) => Children} [badge] Small, at the foot of a tile.
 * @property {(position: Position) => Children} [inside] Anything else that a tile holds.
 * @property {(position: Position) => void} [onTap] A tap, a click, or Enter.
 * @property {(position: Position) => void} [onMove] The arrow keys moved the focus.
 * @property {import("preact").HTMLAttributes<HTMLDivElement>} [dice] For the element that is
 *   exactly the tiles: pointer handlers, say.
 */

/** The language of the tiles, their capitals and their words. */
export const tileLocale = signal("en");

/** @param {string} tile */
export function tileLabel(tile) {
  if (tile === HOLE) return "";
  return tile.replaceAll("|", "/").replace(/(?<=^-?|\/)\p{L}/gu, (letter) => {
    // Turkish dots its capital i. Only i asks the language, or Greek would lose its accents.
    const capital = letter.toLocaleUpperCase(letter === "i" ? tileLocale.value : "en");
    return capital.length > letter.length ? letter : capital;
  });
}

/**
 * For each step of a word's path, the letter that a blank stands for there, or else "".
 * @param {string[][]} rows
 * @param {Position[]} path
 * @param {string} word
 */
export function standIns(rows, path, word) {
  let rest = word;
  return path.map(([row, column]) => {
    const tile = rows[row]?.[column] ?? "";
    const written = tile.replace("-", "").split("|");
    const used = written.find((text) => rest.startsWith(text)) ?? [...rest][0] ?? "";
    rest = rest.slice(used.length);
    return tile === BLANK ? tileLabel(used) : "";
  });
}

/**
 * @param {EventTarget | null} target
 * @returns {Position | null} The tile that `target` is in.
 */
export function positionOf(target) {
  const die = target instanceof Element && target.closest(".die");
  return die instanceof HTMLElement ? [Number(die.dataset.row), Number(die.dataset.column)] : null;
}

/** @param {GridProps} props */
export function Grid({ rows, bonus, path = [], word = "", dice, onTap, onMove, ...drawing }) {
  const tray = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [focused, setFocused] = useState(/** @type {Position} */ ([0, 0]));
  const [height, width] = [rows.length, rows[0].length];
  const stop = tileName(rows[focused[0]]?.[focused[1]] ? focused : [0, 0]);
  const bonuses = readBonus(bonus);
  const steps = new Map(path.map((position, step) => [tileName(position), step]));
  const letters = standIns(rows, path, word);
  /** @type {(position?: Position) => HTMLElement | null | undefined} */
  const dieAt = (at) =>
    at && tray.current?.querySelector(`[data-row="${at[0]}"][data-column="${at[1]}"]`);

  useLayoutEffect(() => {
    const [box, middle] = [tray.current, dieAt(path[path.length >> 1])];
    if (box && middle)
      box.scrollTo(
        middle.offsetLeft - box.clientWidth / 2,
        middle.offsetTop - box.clientHeight / 2,
      );
  }, [`${path}`]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const [row, column] = positionOf(event.target) ?? [0, 0];
    /** @type {Record<string, Position>} */
    const moves = {
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      Home: [row, 0],
      End: [row, width - 1],
    };
    const to = moves[event.key];
    if (event.altKey || event.metaKey || event.isComposing || event.defaultPrevented) return;
    if (to && rows[to[0]]?.[to[1]]) {
      dieAt(to)?.focus();
      onMove?.(to);
    } else if (onTap && (event.key === "Enter" || event.key === " ")) onTap([row, column]);
    else if (!to) return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    const position = positionOf(target);
    if (position) onTap?.(position);
  }

  /**
   * @param {string} tile
   * @param {Position} position
   */
  function die(tile, position) {
    const name = tileName(position);
    const step = steps.get(name) ?? -1;
    const label = letters[step] || tileLabel(tile);
    const usual = drawing.badge || tile === HOLE ? undefined : drawing.values?.[tile];
    const value = bonuses[bonusSlot(name, "0")] ?? usual?.toString();
    const badge = drawing.badge?.(position);
    return (
      <div
        role="gridcell"
        class="die"
        tabIndex={name === stop ? 0 : -1}
        aria-label={tile === HOLE ? t("No tile") : undefined}
        lang={tile === HOLE ? locale : undefined}
        data-row={position[0]}
        data-column={position[1]}
        data-tile={tile}
        data-length={Math.min([...label].length, 4)}
        data-step={step + 1 || undefined}
        data-stands-for={letters[step] || undefined}
        data-mark={drawing.mark?.(position) || undefined}
      >
        {label}
        {bonuses[name] && <small data-bonus={bonuses[name]}> {bonuses[name].toUpperCase()}</small>}
        {value && <small class="value"> {value}</small>}
        {(badge || badge === 0) && <small class="badge">{badge}</small>}
        {drawing.inside?.(position)}
      </div>
    );
  }

  return (
    <div class="tray" ref={tray} style={{ "--rows": height, "--columns": width }}>
      <div class="tray-floor">
        <div
          class="dice"
          role="grid"
          aria-label={t("Tiles")}
          onKeyDown={onKeyDown}
          onClick={onClick}
          onFocusIn={({ target }) => setFocused(positionOf(target) ?? focused)}
          {...dice}
        >
          {rows.map((tiles, row) => (
            <div key={row} role="row" lang={tileLocale.value}>
              {tiles.map((tile, column) => die(tile, [row, column]))}
            </div>
          ))}
        </div>
        <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`}>
          {[path, ...(drawing.otherPaths ?? [])].map((each) =>
            each.slice(1).map((to, step) => arrow(each[step], to)),
          )}
        </svg>
      </div>
    </div>
  );
}

/** @param {{path: Position[]}} props */
export function PathInWords({ path }) {
  const places = path.map(([row, column]) =>
    t("row {row} column {column}", { row: row + 1, column: column + 1 }),
  );
  return <p class="for-screen-readers">{t("Path: {places}.", { places: places.join(", ") })}</p>;
}

/**
 * An arrowhead over the gap between two tiles, where it hides no letter.
 * @param {Position} from
 * @param {Position} to
 */
function arrow([fromRow, fromColumn], [toRow, toColumn]) {
  const degrees = (Math.atan2(toRow - fromRow, toColumn - fromColumn) * 180) / Math.PI;
  const middle = `${(fromColumn + toColumn + 1) / 2} ${(fromRow + toRow + 1) / 2}`;
  const shape = fromRow === toRow || fromColumn === toColumn ? ARROW : DIAGONAL_ARROW;
  return <path d={shape} transform={`translate(${middle}) rotate(${degrees})`} />;
}
