import Plot from "uplot";

const LOGARITHMIC = 3;

/**
 * Draws measured points and a fitted line at the end of `figure`, which must be in the page.
 * @param {HTMLElement} figure
 * @param {number[]} sides
 * @param {number[]} measured
 * @param {(number | null)[]} fitted
 */
export function logLogPlot(figure, sides, measured, fitted) {
  if (!sides.length) return;
  const { color, borderColor, accentColor, fontFamily } = getComputedStyle(figure);
  const lines = { stroke: borderColor, width: 1 };
  const format = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  /** @type {Plot.Axis} */
  const axis = {
    stroke: color,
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
  new Plot(options, [sides, fitted, measured], figure);
}
