// The height of the ground at a point of the room.

import { connection } from "../connection.js";

/**
 * @param {number} x
 * @param {number} y
 */
export function groundHeight(x, y) {
  const [{ posts: samplesPerSide, heights }, { low, size }] = [connection.terrain, connection.room];
  const [column, row] = [x, y].map((at, axis) =>
    Math.max(0, Math.min(Math.round(((at - low[axis]) / size[axis]) * (samplesPerSide - 1)), samplesPerSide - 1)),
  );
  return heights[row * samplesPerSide + column];
}
