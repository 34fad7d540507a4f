// Values over time, as lines or stacked.

import { element, svg } from "./dom.js";

/**
 * @param {[number, number[]][]} samples Ticks in order, each with a value for each colour.
 * @param {string[]} colors
 * @param {{ label: string, top?: number, topLabel?: string, names?: string[] }} options Without a `top`, the values are
 * stacked and scaled to fit. With `names`, it has a legend.
 */
export function timeSeriesPlot(samples, colors, { label, top, topLabel, names }) {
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
  const seconds = Math.round((last - (first ?? last)) / 30);
  const scale = [
    svg("text", { x: 4, y: 11 }, topLabel ?? max.toLocaleString("en")),
    svg("text", { x: 4, y: 76 }, seconds < 120 ? `${seconds} s earlier` : `${Math.round(seconds / 60)} min earlier`),
    svg("text", { x: 356, y: 76, "text-anchor": "end" }, "now"),
  ];
  const key = (/** @type {string} */ name, /** @type {number} */ index) => {
    const entry = element("span", {}, name);
    entry.style.setProperty("--color", colors[index]);
    return samples.some(([, values]) => values[index] > 0) && entry;
  };
  return element(
    "div",
    {},
    svg(
      "svg",
      { viewBox: "0 0 360 80", class: "time-series", role: "img", "aria-label": label },
      ...series.reverse(),
      ...scale,
    ),
    names && element("div", { className: "legend" }, ...names.map(key)),
  );
}
