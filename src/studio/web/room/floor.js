// Draws what stands still: the floor, zones, places and walls.

const WALL = "#9db2c4";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import("../protocol.js").Point[]} points
 */
function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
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
 * @param {number} scale Pixels a metre.
 */
export function drawFloor(pen, { low, size, zones, places }, scale) {
  pen.fillStyle = "#0c1c29";
  pen.fillRect(low[0], low[1], size[0], size[1]);
  pen.lineWidth = 1 / scale;
  for (const { name, middle, radius, corners } of zones) {
    trace(pen, corners ?? []);
    if (radius) pen.arc(middle[0], middle[1], radius, 0, 2 * Math.PI);
    pen.closePath();
    Object.assign(pen, { fillStyle: `${WALL}0c`, strokeStyle: `${WALL}28` });
    pen.fill("evenodd");
    pen.stroke();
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
  Object.assign(pen, { lineCap: "round", lineJoin: "round", lineWidth: 2 / scale });
  pen.strokeStyle = walled ? `${WALL}80` : `${WALL}20`;
  pen.strokeRect(low[0], low[1], size[0], size[1]);
  pen.strokeStyle = WALL;
  for (const wall of walls) {
    trace(pen, wall);
    pen.stroke();
  }
}
