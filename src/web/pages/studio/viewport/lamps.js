// Draws the piece's lamps and fixtures in the room, in the colours that they have.

import { connection } from "../../connection.js";
import { circle, drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";

/** A lamp that is dark is drawn this bright, so that it can be seen where it is. */
const DARK = 44;

/** @param {import("../../render2d/drawing.js").Context2D} context */
export function drawLamps(context) {
  const [{ strips, fixtures }, side] = [connection.piece.lights, 4 * metresPerPixel(context)];
  const lamps = connection.isPast ? undefined : connection.lamps;
  strips.forEach(({ places }, strip) => {
    const bytes = atob(lamps?.strips[strip] ?? "");
    const level = (/** @type {number} */ at) => Math.max(bytes.charCodeAt(at) || 0, DARK);
    places.forEach(([x, y], lamp) => {
      context.fillStyle = `rgb(${level(lamp * 3)} ${level(lamp * 3 + 1)} ${level(lamp * 3 + 2)})`;
      context.fillRect(x - side / 2, y - side / 2, side, side);
    });
  });
  for (const { at, color, target } of lamps?.fixtures.slice(0, fixtures.length) ?? []) {
    if (!at) continue;
    if (target) drawPath(context, polylines([[at, target]]), { stroke: "#ffc85750", dashed: true });
    drawPath(context, circle(at, side * 2), { fill: `rgb(${color.join(" ")})`, stroke: "#ffc857", width: 1.5 });
  }
}
