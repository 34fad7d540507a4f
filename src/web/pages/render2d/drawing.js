// Paths and labels on a 2D context that draws in metres. Line widths and text sizes are in pixels.

/** @typedef {CanvasRenderingContext2D} Context2D */

/** @type {WeakMap<number[][][], Path2D>} A floor plan has too many lines to rebuild for each frame. */
const pathCache = new WeakMap();

/**
 * The metres in one CSS pixel.
 * @param {Context2D} context
 */
export const metresPerPixel = (context) => context.canvas.width / context.canvas.clientWidth / context.getTransform().a;

/** @param {number[][][]} lines */
export function polylines(lines) {
  const path = pathCache.get(lines) ?? new Path2D();
  if (!pathCache.has(lines))
    lines.forEach((line) => line.forEach(([x, y], index) => (index ? path.lineTo(x, y) : path.moveTo(x, y))));
  pathCache.set(lines, path);
  return path;
}

/**
 * @param {number[]} centre
 * @param {number} radius In metres.
 */
export function circle([x, y], radius) {
  const path = new Path2D();
  path.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
  return path;
}

/**
 * @param {Context2D} context
 * @param {Path2D} path
 * @param {{ fill?: string, stroke?: string, width?: number, dashed?: boolean }} style
 */
export function drawPath(context, path, { fill, stroke, width = 1, dashed }) {
  const unit = metresPerPixel(context);
  Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: width * unit });
  context.setLineDash(dashed ? [4 * unit, 5 * unit] : []);
  if (fill) context.fill(path);
  if (stroke) context.stroke(path);
}

/**
 * @param {number[]} from
 * @param {number[]} along
 * @param {number} headLength At most, in metres.
 */
export function arrow([x, y], [dx, dy], headLength) {
  const fraction = Math.min(headLength / (Math.hypot(dx, dy) || 1), 0.5);
  const [tip, barb] = [
    [x + dx, y + dy],
    (/** @type {number} */ side) => [x + dx - (dx - dy * side) * fraction, y + dy - (dy + dx * side) * fraction],
  ];
  return [
    [[x, y], tip],
    [barb(0.5), tip, barb(-0.5)],
  ];
}

/**
 * @param {Context2D} context
 * @param {string} text
 * @param {number[]} position
 * @param {string} fillStyle
 * @param {number} offsetY
 */
export function drawLabel(context, text, [x, y], fillStyle, offsetY = 0) {
  const unit = metresPerPixel(context);
  context.save();
  context.transform(unit, 0, 0, -unit, x, y);
  Object.assign(context, {
    font: "12px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
    fillStyle,
  });
  context.fillText(text, 0, -offsetY);
  context.restore();
}

/**
 * Returns a function that draws a label clear of those it has already drawn, or skips it if there is no room.
 * @param {Context2D} context
 * @param {string} fillStyle
 * @returns {(text: string, position: number[], offsetY: number, color?: string) => void}
 */
export function labelPlacer(context, fillStyle) {
  /** @type {number[][]} */
  const placed = [];
  return (text, position, wanted, color = fillStyle) => {
    const [[x, y], halfWidth] = [position.map((metres) => metres / metresPerPixel(context)), text.length * 3.4];
    const isFree = (/** @type {number} */ offsetY) =>
      placed.every((other) => Math.abs(other[0] - x) > other[2] + halfWidth || Math.abs(other[1] - y - offsetY) > 13);
    const offsetY = [wanted, wanted - 14, wanted + 14, wanted - 28, wanted + 28].find(isFree);
    if (offsetY === undefined) return;
    placed.push([x, y + offsetY, halfWidth]);
    drawLabel(context, text, position, color, offsetY);
  };
}

/** @param {import("../protocol.js").Zone} zone */
export const zonePath = ({ middle, radius, outline }) => (outline ? polylines([outline]) : circle(middle, radius ?? 0));
