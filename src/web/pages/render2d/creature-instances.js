// Turns frames into instance data for the shaders, keeping per-creature state for easing and trails.

import { CREATURE, HEADER } from "../protocol.js";

/** Trails are kept in a texture, with a column (slot) for each creature and a row of positions for every few ticks. */
export const [TRAIL_SLOTS, TRAIL_ROWS, TICKS_PER_ROW] = [4096, 104, 3];

/** Four vec4 attributes, as `shaders.js` lays them out. */
export const INSTANCE_FLOATS = 16;

/** A trail of more rows than this is drawn in a separate pass, so that the many short ones cost less. */
export const SHORT_TRAIL_ROWS = 16;

const TAU = 2 * Math.PI;
const SHAPES = ["fish", "dot", "ray", "snake"];
const [DOT, SNAKE] = [1, 3];

/** @param {string} hex */
const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

class Sprite {
  x = 0;
  y = 0;
  heading = 0;
  swimPhase = 0;
  bend = 0;
  /** Its colour, glow, opacity and size, which ease from one state's to the next. */
  appearance = new Float32Array(6);
  lastSeen = 0;
  trailSlot = -1;
  trailRows = 0;
  /** @type {Float32Array | undefined} A snake's joints. */
  spine;
}

class InstanceBuffer {
  floats = new Float32Array(1024 * INSTANCE_FLOATS);
  count = 0;

  /** @param {Float32Array} instance */
  add(instance) {
    if ((this.count + 1) * INSTANCE_FLOATS > this.floats.length) {
      const old = this.floats;
      (this.floats = new Float32Array(old.length * 2)).set(old);
    }
    this.floats.set(instance, this.count++ * INSTANCE_FLOATS);
  }
}

export class CreatureInstances {
  /** @type {Map<number, Sprite>} */
  sprites = new Map();
  bodies = new InstanceBuffer();
  trails = [new InstanceBuffer(), new InstanceBuffer()];
  /** Where each slot's creature was on the frame before, if that is to be kept as a row. */
  newestRow = new Float32Array(TRAIL_SLOTS * 2);
  rowTick = -Infinity;
  tick = -Infinity;
  #freeSlots = Array.from({ length: TRAIL_SLOTS }, (_, slot) => slot);
  #updateCount = 0;
  #instance = new Float32Array(INSTANCE_FLOATS);

  /**
   * Returns whether there is a new row for the trail texture.
   * @param {import("../protocol.js").Frame} frame
   * @param {import("../protocol.js").Look[]} looks
   * @param {{ projected: boolean, minTrailSeconds: number, highlightedLook?: number, teleportDistance: number }} options
   * A step longer than `teleportDistance` crossed a wrapping edge, and is not interpolated. All looks but
   * `highlightedLook` are dimmed.
   */
  update(
    { whole: uints, real: floats, end, tick },
    looks,
    { projected, minTrailSeconds, highlightedLook, teleportDistance },
  ) {
    const [elapsedTicks, instance] = [tick - this.tick, this.#instance];
    const isTimeJump = elapsedTicks < 0 || elapsedTicks > 20;
    const hasRow = isTimeJump || this.tick - this.rowTick >= TICKS_PER_ROW;
    [this.rowTick, this.tick] = [isTimeJump ? tick : hasRow ? this.tick : this.rowTick, tick];
    const styles = looks.map((look) => ({
      ...look,
      code: SHAPES.indexOf(look.shape),
      from: rgb(projected ? look.shown : look.color),
      to: rgb(projected ? look.tint : look.color),
    }));
    this.bodies.count = this.trails[0].count = this.trails[1].count = 0;
    this.#updateCount++;

    for (let offset = HEADER; offset < end; offset += CREATURE) {
      const [style, x, y, bytes] = [
        styles[uints[offset + 1] & 0xffff],
        floats[offset + 2],
        floats[offset + 3],
        uints[offset + 4],
      ];
      let sprite = this.sprites.get(uints[offset]);
      const isFresh = !sprite || isTimeJump || Math.abs(x - sprite.x) + Math.abs(y - sprite.y) > teleportDistance;
      if (!sprite) this.sprites.set(uints[offset], (sprite = new Sprite()));
      const [heading, swimPhase] = [
        ((uints[offset + 1] >>> 16) / 65536) * TAU,
        ((uints[offset + 5] >>> 16) / 65536) * TAU + (uints[offset] % 7),
      ];
      if (isFresh) Object.assign(sprite, { x, y, heading, swimPhase, trailRows: 0, spine: undefined });

      // A body swings round over a few ticks, even when its velocity turns at once, as at a wall.
      const turn = 0.45 * wrapAngle(heading - sprite.heading);
      const [ease, tinted, appearance] = [
        isFresh || elapsedTicks === 0 ? 1 : projected ? 0.15 : 0.6,
        (bytes & 255) / 255,
        sprite.appearance,
      ];
      for (let channel = 0; channel < 3; channel++)
        appearance[channel] +=
          (style.from[channel] + (style.to[channel] - style.from[channel]) * tinted - appearance[channel]) * ease;
      appearance[3] += ((projected ? ((bytes >>> 8) & 255) / 255 : 0) - appearance[3]) * ease;
      appearance[4] += ((projected ? ((bytes >>> 16) & 255) / 255 : 1) - appearance[4]) * ease * (isFresh ? 1 : 0.5);
      appearance[5] += ((projected ? ((bytes >>> 24) * 8) / 255 : 1) - appearance[5]) * ease;
      sprite.bend += (Math.max(-1, Math.min(1, turn * 9)) - sprite.bend) * 0.25;

      ((instance[0] = sprite.x), (instance[1] = sprite.y), (instance[2] = x), (instance[3] = y));
      ((instance[8] = style.radius * appearance[5]),
        (instance[9] = style.code),
        (instance[10] = sprite.bend),
        (instance[11] = appearance[3] < 0.01 ? 0 : appearance[3]));
      ((instance[12] = appearance[0]), (instance[13] = appearance[1]), (instance[14] = appearance[2]));
      instance[15] =
        appearance[4] * (highlightedLook === undefined || highlightedLook === (uints[offset + 1] & 0xffff) ? 1 : 0.15);
      this.#addTrail(
        sprite,
        (Math.max(projected ? ((uints[offset + 5] & 255) / 255) * 10 : 0, minTrailSeconds) * 30) / TICKS_PER_ROW,
        hasRow,
      );
      ((instance[4] = sprite.heading),
        (instance[5] = sprite.heading + turn),
        (instance[6] = sprite.swimPhase),
        (instance[7] = sprite.swimPhase + wrapAngle(swimPhase - sprite.swimPhase)));
      if (style.code === SNAKE) this.#addSnake(sprite, style.length);
      else this.bodies.add(instance);
      ((sprite.x = x),
        (sprite.y = y),
        (sprite.heading += turn),
        (sprite.swimPhase = swimPhase),
        (sprite.lastSeen = this.#updateCount));
    }
    for (const [id, sprite] of this.sprites) {
      if (sprite.lastSeen === this.#updateCount) continue;
      this.sprites.delete(id);
      if (sprite.trailSlot >= 0) this.#freeSlots.push(sprite.trailSlot);
    }
    return hasRow;
  }

  /**
   * @param {Sprite} sprite
   * @param {number} length In rows.
   * @param {boolean} hasRow
   */
  #addTrail(sprite, length, hasRow) {
    if (length > 0 === sprite.trailSlot < 0) {
      if (sprite.trailSlot >= 0) this.#freeSlots.push(sprite.trailSlot);
      [sprite.trailSlot, sprite.trailRows] = [length > 0 ? (this.#freeSlots.pop() ?? -1) : -1, 0];
    }
    if (sprite.trailSlot < 0) return;
    if (hasRow) {
      this.newestRow.set([sprite.x, sprite.y], sprite.trailSlot * 2);
      sprite.trailRows = Math.min(sprite.trailRows + 1, TRAIL_ROWS);
    }
    this.#instance.set([sprite.trailSlot, sprite.trailRows, length], 4);
    this.trails[Number(length > SHORT_TRAIL_ROWS - 2)].add(this.#instance);
  }

  /**
   * A chain of dots, each pulled along by the one before.
   * @param {Sprite} sprite
   * @param {number} length In radii.
   */
  #addSnake(sprite, length) {
    const instance = this.#instance;
    const [radius, glow, count] = [instance[8], instance[11], Math.max(2, Math.min(Math.round(length * 1.4), 48))];
    const [spacing, sway] = [(length * radius) / count, Math.sin(instance[7]) * radius * 0.7];
    let [x, y] = [instance[2] - Math.sin(instance[5]) * sway, instance[3] + Math.cos(instance[5]) * sway];
    if (sprite.spine?.length !== count * 2)
      sprite.spine = Float32Array.from({ length: count * 2 }, (_, index) => (index % 2 ? y : x));
    instance[9] = DOT;
    for (let joint = 0, spine = sprite.spine; joint < count; joint++) {
      const [dx, dy] = [spine[joint * 2] - x, spine[joint * 2 + 1] - y];
      const slack = joint ? Math.min(spacing / (Math.hypot(dx, dy) || 1), 1) : 0;
      ((instance[0] = spine[joint * 2]), (instance[1] = spine[joint * 2 + 1]));
      instance[2] = spine[joint * 2] = x += dx * slack;
      instance[3] = spine[joint * 2 + 1] = y += dy * slack;
      instance[8] = radius * (joint ? 0.2 + 0.7 * Math.sqrt(1 - joint / count) : 1);
      instance[11] = joint % 4 ? 0 : glow;
      this.bodies.add(instance);
    }
  }
}

/** @param {number} angle */
const wrapAngle = (angle) => angle - Math.round(angle / TAU) * TAU;
