// Values over time, as lines or stacked.

import { svg } from "./dom.js";

/**
 * @param {[number, number[]][]} samples Ticks in order, each with a value for each colour.
 * @param {string[]} colors
 * @param {{ label: string, top?: number }} options Without a `top`, the values are stacked and scaled to fit.
 */
export function timeSeriesPlot(samples, colors, { label, top }) {
  const sum = (/** @type {number[]} */ values, count = values.length) =>
    values.slice(0, count).reduce((a, b) => a + b, 0);
  const [first, last] = [samples[0]?.[0], samples.at(-1)?.[0] ?? 0];
  const max = top ?? Math.max(1, ...samples.map(([, values]) => sum(values)));
  const points = (/** @type {(values: number[]) => number} */ height) =>
    samples
      .map(([tick, values]) => `${((tick - first) / (last - first || 1)) * 360},${62 - (height(values) / max) * 60}`)
      .join(" ");
  const series = colors.map((color, index) =>
    top
      ? svg("polyline", { points: points((values) => values[index]), stroke: color })
      : svg("polygon", { points: `0,62 ${points((values) => sum(values, index + 1))} 360,62`, fill: color }),
  );
  return svg(
    "svg",
    { viewBox: "0 0 360 64", class: "time-series", role: "img", "aria-label": label },
    ...series.reverse(),
  );
}
