// Draws what stands still: the floor, zones, places and walls.

const WALL = "#9db2c4";
const BARRIER = "#ffb05c";

/** For each role: the fill, the stroke, and the stroke's width in pixels. */
const INKS = /** @type {const} */ ({
  area: [`${WALL}0c`, `${WALL}28`, 1],
  path: ["transparent", `${WALL}50`, 1],
  mask: ["#ff6b6b10", "#ff6b6b40", 1],
  open: ["transparent", `${BARRIER}40`, 2],
  closed: [`${BARRIER}40`, BARRIER, 3],
});

/** @type {WeakMap<import("../protocol.js").Point[][], Path2D>} A plan has too many lines to trace on each frame. */
const traced = new WeakMap();

/**
 * @param {import("../protocol.js").Point[][]} lines
 * @returns {Path2D}
 */
function trace(lines) {
  let path = traced.get(lines);
  if (path) return path;
  traced.set(lines, (path = new Path2D()));
  for (const line of lines) line.forEach(([x, y], index) => (index ? path.lineTo(x, y) : path.moveTo(x, y)));
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {number[]} position
 * @param {number} scale
 * @param {number} lift In pixels.
 */
function label(pen, text, [x, y], scale, lift = 0) {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / scale, -1 / scale);
  Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.fillStyle = `${WALL}90`;
  pen.fillText(text, 0, -lift);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../protocol.js").Piece} piece
 * @param {import("../protocol.js").Zone[]} zones
 * @param {number} scale Pixels a metre.
 */
export function drawFloor(pen, { low, size, solids, places }, zones, scale) {
  pen.fillStyle = "#0c1c29";
  pen.fillRect(low[0], low[1], size[0], size[1]);
  pen.fillStyle = "#2a3845";
  pen.fill(trace(solids));
  for (const { name, role, middle, radius, outline } of zones) {
    const [path, [fillStyle, strokeStyle, width]] = [trace([outline ?? []]), INKS[role]];
    if (radius) path.arc(middle[0], middle[1], radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle, strokeStyle, lineWidth: width / scale });
    if (radius || `${outline?.[0]}` === `${outline?.at(-1)}`) pen.fill(path, "evenodd");
    pen.stroke(path);
    label(pen, name, middle, scale);
  }
  for (const { name, position } of places) {
    pen.beginPath();
    pen.arc(position[0], position[1], 3 / scale, 0, 2 * Math.PI);
    pen.fillStyle = WALL;
    pen.fill();
    label(pen, name, position, scale, 14);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../protocol.js").Piece} piece
 * @param {number} scale Pixels a metre.
 */
export function drawWalls(pen, { low, size, walled, walls }, scale) {
  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: (walls.length > 40 ? 1 : 2) / scale });
  pen.strokeStyle = walled ? `${WALL}80` : `${WALL}20`;
  pen.strokeRect(low[0], low[1], size[0], size[1]);
  pen.strokeStyle = WALL;
  pen.stroke(trace(walls));
}
