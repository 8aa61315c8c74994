import { useEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { locale } from "../../platform/text.js";
import "uplot/dist/uPlot.min.css";

const LOGARITHMIC = 3;

/** @typedef {{sides: number[], measured: number[], fitted: (number | null)[]}} Points */

/**
 * Measured points and a fitted line. A canvas keeps its colours and width, so a change of either
 * draws it again.
 * @param {Points} points
 */
export function LogLogPlot(points) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    /** @type {Plot | undefined} */
    let plot;
    function redraw() {
      plot?.destroy();
      plot = box.current && points.sides.length ? draw(box.current, points) : undefined;
    }
    redraw();
    const stop = new AbortController();
    addEventListener("resize", redraw, { signal: stop.signal });
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", redraw, { signal: stop.signal });
    return () => {
      stop.abort();
      plot?.destroy();
    };
  }, [JSON.stringify(points)]);
  return <div ref={box} class="plot" />;
}

/**
 * @param {HTMLElement} figure
 * @param {Points} points
 */
function draw(figure, { sides, measured, fitted }) {
  const { color, borderColor, accentColor, fontFamily } = getComputedStyle(figure);
  const lines = { stroke: borderColor, width: 1 };
  const format = new Intl.NumberFormat(locale, {
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  /** @type {Plot.Axis} */
  const axis = {
    stroke: color,
    // Not for visitors: CSS.
    font: `12px ${fontFamily}`,
    grid: lines,
    ticks: lines,
    values: (_, ticks) => ticks.map((tick) => (tick === null ? "" : format.format(tick))),
  };
  /** @type {Plot.Options} */
  const options = {
    width: figure.clientWidth,
    height: 230,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, distr: LOGARITHMIC, log: 2 }, y: { distr: LOGARITHMIC } },
    axes: [{ ...axis, label: "k", labelFont: axis.font, labelSize: 14, size: 30 }, axis],
    series: [
      {},
      { stroke: color, dash: [5, 5], points: { show: false } },
      {
        stroke: accentColor,
        paths: () => null,
        points: { show: true, size: 8, fill: accentColor },
      },
    ],
  };
  return new Plot(options, [sides, fitted, measured], figure);
}
