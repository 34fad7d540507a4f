// Draws over the creatures: visitors, routes, and what the picked creature senses and wants.

import { chosen } from "../actions.js";
import { ink } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { drawChains } from "./causal-chains.js";
import { arrow, circle, label, paint, pixel, trace } from "../../render2d/drawing.js";

/**
 * @param {import("../../render2d/drawing.js").Pen} pen
 * @param {import("../../render2d/creature-instances.js").Cast} cast
 */
export function drawMarks(pen, cast) {
  const contours = new Path2D();
  link.frame?.eachCircle((_, x, y, radius) => contours.addPath(circle([x, y], radius)));
  paint(pen, contours, { stroke: "#f4efe620", width: 14 });
  paint(pen, contours, { fill: "#f4efe6d8" });
  if (chosen.tick === undefined) paint(pen, trace(link.figures?.overlays.routes ?? []), { stroke: "#6ee7a040" });
  if (chosen.tick === undefined) drawChains(pen);
  const figure = cast.figures.get(chosen.creature ?? -1);
  if (figure) paint(pen, circle([figure.x, figure.y], 13 * pixel(pen)), { stroke: "#ffffff", width: 1.5 });
  if (link.inspection && figure) drawMind(pen, link.inspection);
}

/**
 * @param {import("../../render2d/drawing.js").Pen} pen
 * @param {import("../../protocol.js").Inspection} inspection
 */
function drawMind(pen, { position, forward, senses, pulls, routes, layers }) {
  const [[x, y], heading, half] = [position, Math.atan2(forward[1], forward[0]), (senses.fov / 360) * Math.PI];
  const view = new Path2D();
  if (senses.fov < 360) view.moveTo(x, y);
  view.arc(x, y, senses.range, heading - half, heading + half);
  view.closePath();
  paint(pen, view, { fill: "#ffffff0b", stroke: "#ffffff38" });
  paint(pen, circle(position, senses.visitors), { stroke: "#f4efe630", dashed: true });
  paint(pen, trace(routes), { stroke: "#6ee7a0c0", width: 1.5 });
  paint(pen, trace(layers.flatMap(({ itAt }) => (itAt ? [[position, itAt]] : []))), {
    stroke: "#ffffff70",
    dashed: true,
  });
  pulls?.forEach(({ word, force, feelers }, index) => {
    paint(pen, trace(feelers.map(([across, up]) => [position, [x + across, y + up]])), { stroke: `${ink(index)}90` });
    // Lengths go by the root, so that a faint pull still shows beside a strong one.
    const strength = Math.hypot(force[0], force[1]);
    if (strength < 0.01) return;
    const along = force.map((axis) => (axis / strength) * (14 + Math.min(Math.sqrt(strength) * 42, 150)) * pixel(pen));
    paint(pen, trace(arrow(position, along, 9 * pixel(pen))), { stroke: ink(index), width: 2 });
    label(pen, word, [x + along[0], y + along[1]], ink(index), Math.sign(along[1]) * 11);
  });
}
