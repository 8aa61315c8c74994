// Showing where the grid is, by dragging four corners over the picture.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../platform/text.js";
import { Select } from "../../ui/fields.jsx";
import { contextOf } from "./decode.js";

/** @typedef {[number, number]} Point */
/** @typedef {{corners: Point[], size: [number, number]}} Frame Clockwise; rows and columns. */

const NAMES = [
  t("Top left corner: drag it, or use the arrow keys"),
  t("Top right corner: drag it, or use the arrow keys"),
  t("Bottom right corner: drag it, or use the arrow keys"),
  t("Bottom left corner: drag it, or use the arrow keys"),
];
const SIDES = Array.from({ length: 11 }, (_, at) => ({ id: `${at + 2}`, title: `${at + 2}` }));
/** @type {Record<string, Point | undefined>} In hundredths of the picture. */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A square in the middle of the picture.
 * @param {HTMLCanvasElement} canvas
 * @returns {Point[]}
 */
export function middleOf({ width, height }) {
  const reach = 0.4 * Math.min(width, height);
  return [-1, 1, 1, -1].map((x, at) => [
    width / 2 + x * reach,
    height / 2 + (at < 2 ? -reach : reach),
  ]);
}

/**
 * The frame from the picture's top left, as a board that lay on its side is not.
 * @param {Frame} frame
 * @returns {Frame}
 */
function asPictured({ corners, size: [rows, columns] }) {
  const sums = corners.map(([x, y]) => x + y);
  const first = sums.indexOf(Math.min(...sums));
  return {
    corners: [...corners.slice(first), ...corners.slice(0, first)],
    size: first % 2 ? [columns, rows] : [rows, columns],
  };
}

/**
 * @param {{canvas: HTMLCanvasElement, frame: Frame, onRead: (frame: Frame) => void,
 *   children: import("preact").ComponentChildren}} props `children` go beside the button.
 */
export function Corners({ canvas, frame, onRead, children }) {
  const [{ corners, size }, setFrame] = useState(() => asPictured(frame));
  const shown = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const grip = useRef(/** @type {Point} */ ([0, 0]));
  const { width, height } = canvas;
  useLayoutEffect(() => {
    if (shown.current) contextOf(shown.current).drawImage(canvas, 0, 0);
  }, [canvas]);

  /** @type {(at: number, x: number, y: number) => void} */
  const place = (at, x, y) =>
    setFrame({ size, corners: corners.with(at, [clamp(x, width), clamp(y, height)]) });

  /**
   * A corner keeps its distance from the finger, so that it does not jump when it is touched.
   * @param {PointerEvent & {currentTarget: HTMLElement}} event
   * @param {number} at
   */
  function drag({ type, currentTarget: handle, pointerId, clientX, clientY }, at) {
    const scale = width / (shown.current?.clientWidth ?? width);
    const [x, y] = [clientX * scale, clientY * scale];
    if (type === "pointerdown") {
      handle.setPointerCapture(pointerId);
      grip.current = [corners[at][0] - x, corners[at][1] - y];
    } else if (handle.hasPointerCapture(pointerId))
      place(at, x + grip.current[0], y + grip.current[1]);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {number} at
   */
  function nudge(event, at) {
    const by = NUDGES[event.key];
    if (!by) return;
    event.preventDefault();
    place(at, corners[at][0] + (by[0] * width) / 100, corners[at][1] + (by[1] * height) / 100);
  }

  const [a, b, c, d] = corners.map(
    ([x, y]) => /** @type {Point} */ ([clamp(x, width), clamp(y, height)]),
  );
  return (
    <>
      <div class="corners" style={{ "--shape": width / height }}>
        <canvas ref={shown} width={width} height={height} />
        <svg aria-hidden="true" viewBox={`0 0 ${width} ${height}`}>
          <path d={rules([a, d], [b, c], size[0]) + rules([a, b], [d, c], size[1])} />
        </svg>
        {[a, b, c, d].map(([x, y], at) => (
          <button
            key={at}
            type="button"
            aria-label={NAMES[at]}
            style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
            onPointerDown={(event) => drag(event, at)}
            onPointerMove={(event) => drag(event, at)}
            onKeyDown={(event) => nudge(event, at)}
          />
        ))}
      </div>
      <div class="fields">
        <Select
          label={t("Rows")}
          value={`${size[0]}`}
          choices={SIDES}
          onChange={(rows) => setFrame({ corners, size: [Number(rows), size[1]] })}
        />
        <Select
          label={t("Columns")}
          value={`${size[1]}`}
          choices={SIDES}
          onChange={(columns) => setFrame({ corners, size: [size[0], Number(columns)] })}
        />
        {children}
        <button type="button" class="primary" onClick={() => onRead({ corners, size })}>
          {t("Read this grid")}
        </button>
      </div>
    </>
  );
}

/** @type {(value: number, most: number) => number} */
const clamp = (value, most) => Math.max(0, Math.min(value, most));

/**
 * An SVG path of the lines that divide the space between two sides.
 * @param {Point[]} one
 * @param {Point[]} other
 * @param {number} parts
 */
function rules(one, other, parts) {
  /** @type {(side: Point[], step: number) => number[]} */
  const along = ([from, to], step) =>
    from.map((start, at) => start + ((to[at] - start) * step) / parts);
  const lines = Array.from(
    { length: parts + 1 },
    (_, at) => `M${along(one, at)}L${along(other, at)}`,
  );
  return lines.join("");
}
