// Adds the built-in shapes to batches, as `shaders.js` lays their instances out.

import { SHAPES } from "./shaders.js";

/** @typedef {import("./figure.js").Figure} Figure */

/** How far the glow behind a picture reaches, in radii. */
const AURA_REACH = 2.5;

/** A weaker glow is not worth its large quad. */
const MIN_GLOW = 0.01;

/**
 * Returns the instance's offset, so that a caller can change parts of it.
 * @param {import("./batches.js").Batch} batch
 * @param {Figure} figure
 * @param {number} shape
 * @param {number} opacity
 */
export function writeShape(batch, figure, shape, opacity) {
  const at = batch.add();
  const { floats } = batch;
  floats[at] = figure.lastX;
  floats[at + 1] = figure.lastY;
  floats[at + 2] = figure.x;
  floats[at + 3] = figure.y;
  floats[at + 4] = figure.lastHeading;
  floats[at + 5] = figure.heading;
  floats[at + 6] = figure.lastStroke;
  floats[at + 7] = figure.stroke;
  floats[at + 8] = figure.radius;
  floats[at + 9] = shape + figure.style.shapeBlend;
  floats[at + 10] = figure.turn;
  floats[at + 11] = figure.glow < MIN_GLOW ? 0 : figure.glow;
  floats[at + 12] = figure.red;
  floats[at + 13] = figure.green;
  floats[at + 14] = figure.blue;
  floats[at + 15] = opacity;
  return at;
}

/**
 * @param {Figure} figure
 * @param {number} opacity
 */
export function writeAura(figure, opacity) {
  if (figure.glow < MIN_GLOW) return;
  const batch = figure.style.group.shapes;
  const at = writeShape(batch, figure, SHAPES.aura, opacity * figure.glow);
  batch.floats[at + 8] *= AURA_REACH;
  batch.floats[at + 11] = 0;
}

/**
 * A chain of dots, each pulled along by the one before.
 * @param {Figure} figure
 * @param {number} opacity
 */
export function writeSnake(figure, opacity) {
  const { radius, heading, style } = figure;
  const batch = style.group.shapes;
  const count = Math.max(2, Math.min(Math.round(style.length * 1.4), 48));
  const spacing = (style.length * radius) / count;
  const sway = Math.sin(figure.stroke) * radius * 0.7;
  let x = figure.x - Math.sin(heading) * sway;
  let y = figure.y + Math.cos(heading) * sway;
  if (figure.spine?.length !== count * 2) figure.spine = coiled(count, x, y);
  for (let joint = 0, spine = figure.spine; joint < count; joint++) {
    const at = writeShape(batch, figure, SHAPES.dot, opacity);
    const { floats } = batch;
    const dx = (floats[at] = spine[joint * 2]) - x;
    const dy = (floats[at + 1] = spine[joint * 2 + 1]) - y;
    const slack = joint ? Math.min(spacing / (Math.sqrt(dx * dx + dy * dy) || 1), 1) : 0;
    floats[at + 2] = spine[joint * 2] = x += dx * slack;
    floats[at + 3] = spine[joint * 2 + 1] = y += dy * slack;
    if (joint) floats[at + 8] *= 0.2 + 0.7 * Math.sqrt(1 - joint / count);
    if (joint % 4) floats[at + 11] = 0;
  }
}

/**
 * @param {number} count
 * @param {number} x
 * @param {number} y
 */
const coiled = (count, x, y) => Float32Array.from({ length: count * 2 }, (_, index) => (index % 2 ? y : x));
