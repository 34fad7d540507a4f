// Draws over the creatures: visitors, routes, and the selected creature's senses and steering forces.

import { connection } from "../../connection.js";
import { arrow, circle, drawPath, labelPlacer, metresPerPixel, polylines } from "../../render2d/drawing.js";
import { paletteColor } from "../../ui/palette.js";
import { selection } from "../selection.js";
import { drawCausalChains } from "./causal-chains.js";

/**
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {import("../../render2d/figure.js").Figure | undefined} selected
 */
export function drawAnnotations(context, selected) {
  const visitorCircles = new Path2D();
  connection.frame?.eachCircle((_, x, y, radius) => visitorCircles.addPath(circle([x, y], radius)));
  drawPath(context, visitorCircles, { stroke: "#f4efe620", width: 14 });
  drawPath(context, visitorCircles, { fill: "#f4efe6d8" });
  if (selection.tick === undefined)
    drawPath(context, polylines(connection.figures?.overlays.routes ?? []), { stroke: "#6ee7a040" });
  if (selection.tick === undefined) drawCausalChains(context);
  if (selected)
    drawPath(context, circle([selected.x, selected.y], 13 * metresPerPixel(context)), {
      stroke: "#ffffff",
      width: 1.5,
    });
  if (connection.inspection && selected) drawInspection(context, connection.inspection);
}

/**
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {import("../../protocol.js").Inspection} inspection
 */
function drawInspection(context, { position, forward, senses, pulls, routes, layers }) {
  const [[x, y], heading, halfAngle] = [position, Math.atan2(forward[1], forward[0]), (senses.fov / 360) * Math.PI];
  const fieldOfView = new Path2D();
  if (senses.fov < 360) fieldOfView.moveTo(x, y);
  fieldOfView.arc(x, y, senses.range, heading - halfAngle, heading + halfAngle);
  fieldOfView.closePath();
  drawPath(context, fieldOfView, { fill: "#ffffff0b", stroke: "#ffffff38" });
  drawPath(context, circle(position, senses.visitors), { stroke: "#f4efe630", dashed: true });
  drawPath(context, polylines(routes), { stroke: "#6ee7a0c0", width: 1.5 });
  drawPath(context, polylines(layers.flatMap(({ itAt }) => (itAt ? [[position, itAt]] : []))), {
    stroke: "#ffffff70",
    dashed: true,
  });
  const placeLabel = labelPlacer(context, "#ffffff");
  pulls?.forEach(({ word, force, feelers }, index) => {
    drawPath(context, polylines(feelers.map(([dx, dy]) => [position, [x + dx, y + dy]])), {
      stroke: `${paletteColor(index)}90`,
    });
    // Length grows with the square root, so that a weak force still shows beside a strong one.
    const strength = Math.hypot(force[0], force[1]);
    if (strength < 0.01) return;
    const along = force.map(
      (axis) => (axis / strength) * (14 + Math.min(Math.sqrt(strength) * 42, 150)) * metresPerPixel(context),
    );
    drawPath(context, polylines(arrow(position, along, 9 * metresPerPixel(context))), {
      stroke: paletteColor(index),
      width: 2,
    });
    placeLabel(word, [x + along[0], y + along[1]], Math.sign(along[1]) * 11, paletteColor(index));
  });
}

/**
 * Furniture and other bodies that are boxes, which the renderer has no shape for.
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {import("../../render2d/figure.js").Figure[]} figures
 */
export function drawBoxes(context, figures) {
  const { looks } = connection.numbers;
  for (const { x, y, heading, style } of looks.some((look) => look.box) ? figures : []) {
    const { box, color } = looks[style.index] ?? {};
    if (!box) continue;
    const [outline, turned] = [new Path2D(), new Path2D()];
    outline.rect(-box[0] / 2, -box[1] / 2, box[0], box[1]);
    turned.addPath(outline, new DOMMatrix().translate(x, y).rotate((heading * 180) / Math.PI));
    drawPath(context, turned, { fill: `${color}28`, stroke: `${color}a0` });
  }
}
