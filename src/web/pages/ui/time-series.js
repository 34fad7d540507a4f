// Values over time, as lines or stacked.

import { svg } from "./dom.js";

/**
 * @param {[number, number[]][]} samples Ticks in order, each with a value for each colour.
 * @param {string[]} colors
 * @param {{ label: string, top?: number }} how Without a `top`, the values are stacked and scaled to fit.
 */
export function chart(samples, colors, { label, top }) {
  const sum = (/** @type {number[]} */ values, count = values.length) =>
    values.slice(0, count).reduce((a, b) => a + b, 0);
  const [first, last] = [samples[0]?.[0], samples.at(-1)?.[0] ?? 0];
  const most = top ?? Math.max(1, ...samples.map(([, values]) => sum(values)));
  const line = (/** @type {(values: number[]) => number} */ height) =>
    samples
      .map(([tick, values]) => `${((tick - first) / (last - first || 1)) * 360},${62 - (height(values) / most) * 60}`)
      .join(" ");
  const marks = colors.map((color, index) =>
    top
      ? svg("polyline", { points: line((values) => values[index]), stroke: color })
      : svg("polygon", { points: `0,62 ${line((values) => sum(values, index + 1))} 360,62`, fill: color }),
  );
  return svg("svg", { viewBox: "0 0 360 64", class: "chart", role: "img", "aria-label": label }, ...marks.reverse());
}
