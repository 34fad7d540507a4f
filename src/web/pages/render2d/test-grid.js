// A grid of whole metres, which lies on the same spots of the floor from every projector once they are aligned.

import { svg } from "../ui/dom.js";

/**
 * @param {number[]} rect The part of the floor that the projector shows.
 * @param {string} name
 */
export function testGrid([x, y, width, depth], name) {
  const spacing = 10 ** Math.max(0, Math.ceil(Math.log10(Math.max(width, depth) / 60)));
  const steps = (/** @type {number} */ low, /** @type {number} */ size) =>
    Array.from({ length: size / spacing + 1 }, (_, step) => (Math.ceil(low / spacing) + step) * spacing);
  const lines = [
    ...steps(x, width).map((at) => `M${at} ${-y}v${-depth}`),
    ...steps(y, depth).map((at) => `M${x} ${-at}h${width}`),
  ];
  const [box, stroke] = [{ x, y: -y - depth, width, height: depth }, { "vector-effect": "non-scaling-stroke" }];
  return svg(
    "svg",
    { viewBox: Object.values(box).join(" "), preserveAspectRatio: "none", width: "100%", height: "100%" },
    svg("rect", { ...box, ...stroke, fill: "#303030", stroke: "#ffc857", "stroke-width": 6 }),
    svg("path", { d: lines.join(""), ...stroke, stroke: "white" }),
    svg(
      "text",
      { x: x + width / 2, y: -y - depth / 2, fill: "#ffc857", "font-size": depth / 8, "text-anchor": "middle" },
      name,
    ),
  );
}
