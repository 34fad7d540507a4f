// Marks on a canvas whose pen draws in metres. Widths and sizes are in pixels.

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {WeakMap<number[][][], Path2D>} A plan has too many lines to trace each time. */
const traced = new WeakMap();

/**
 * The metres in one of the page's pixels.
 * @param {Pen} pen
 */
export const pixel = (pen) => pen.canvas.width / pen.canvas.clientWidth / pen.getTransform().a;

/** @param {number[][][]} lines */
export function trace(lines) {
  const path = traced.get(lines) ?? new Path2D();
  if (!traced.has(lines))
    lines.forEach((line) => line.forEach(([x, y], index) => (index ? path.lineTo(x, y) : path.moveTo(x, y))));
  traced.set(lines, path);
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
 * @param {Pen} pen
 * @param {Path2D} path
 * @param {{ fill?: string, stroke?: string, width?: number, dashed?: boolean }} ink
 */
export function paint(pen, path, { fill, stroke, width = 1, dashed }) {
  const unit = pixel(pen);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width * unit });
  pen.setLineDash(dashed ? [4 * unit, 5 * unit] : []);
  if (fill) pen.fill(path);
  if (stroke) pen.stroke(path);
}

/**
 * @param {number[]} from
 * @param {number[]} along
 * @param {number} head Its longest, in metres.
 */
export function arrow([x, y], [across, up], head) {
  const share = Math.min(head / (Math.hypot(across, up) || 1), 0.5);
  const [tip, barb] = [
    [x + across, y + up],
    (/** @type {number} */ side) => [x + across - (across - up * side) * share, y + up - (up + across * side) * share],
  ];
  return [
    [[x, y], tip],
    [barb(0.5), tip, barb(-0.5)],
  ];
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number[]} position
 * @param {string} fillStyle
 * @param {number} lift
 */
export function label(pen, text, [x, y], fillStyle, lift = 0) {
  const unit = pixel(pen);
  pen.save();
  pen.transform(unit, 0, 0, -unit, x, y);
  Object.assign(pen, { font: "12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle", fillStyle });
  pen.fillText(text, 0, -lift);
  pen.restore();
}

/**
 * Labels that step aside for those before them, or else are left out.
 * @param {Pen} pen
 * @param {string} fillStyle
 * @returns {(text: string, position: number[], lift: number) => void}
 */
export function captioner(pen, fillStyle) {
  /** @type {number[][]} */
  const taken = [];
  return (text, position, wanted) => {
    const [[x, y], half] = [position.map((metres) => metres / pixel(pen)), text.length * 3.4];
    const isFree = (/** @type {number} */ lift) =>
      taken.every((other) => Math.abs(other[0] - x) > other[2] + half || Math.abs(other[1] - y - lift) > 13);
    const lift = [wanted, wanted - 14, wanted + 14, wanted - 28].find(isFree);
    if (lift === undefined) return;
    taken.push([x, y + lift, half]);
    label(pen, text, position, fillStyle, lift);
  };
}

/** @param {import("../protocol.js").Zone} zone */
export const outlineOf = ({ middle, radius, outline }) => (outline ? trace([outline]) : circle(middle, radius ?? 0));
