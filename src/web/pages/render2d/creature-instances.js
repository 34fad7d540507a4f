// What the page remembers of each creature from frame to frame, turned into the rows that the shaders draw.

import { CREATURE, HEADER } from "../protocol.js";

/** The creatures that can have trails at once, and the points that each keeps, one for each few ticks. */
export const [SLOTS, ROWS, ROW_TICKS] = [4096, 104, 3];

/** Numbers in an instance. */
export const WIDTH = 16;

/** A trail of more rows than this is drawn apart, so that the many short ones cost less. */
export const SHORT = 16;

const TURN = 2 * Math.PI;
const SHAPES = ["fish", "dot", "ray", "snake"];
const [DOT, SNAKE] = [1, 3];

/** @param {string} hex */
const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);

class Figure {
  x = 0;
  y = 0;
  heading = 0;
  stroke = 0;
  bend = 0;
  /** Its colour, glow, opacity and size, which ease from one state's to the next. */
  look = new Float32Array(6);
  seen = 0;
  slot = -1;
  rows = 0;
  /** @type {Float32Array | undefined} A snake's joints. */
  spine;
}

class Instances {
  numbers = new Float32Array(1024 * WIDTH);
  count = 0;

  /** @param {Float32Array} instance */
  add(instance) {
    if ((this.count + 1) * WIDTH > this.numbers.length) {
      const old = this.numbers;
      (this.numbers = new Float32Array(old.length * 2)).set(old);
    }
    this.numbers.set(instance, this.count++ * WIDTH);
  }
}

export class Cast {
  /** @type {Map<number, Figure>} */
  figures = new Map();
  bodies = new Instances();
  trails = [new Instances(), new Instances()];
  /** Where each slot's creature was on the frame before, if that is to be kept as a row. */
  row = new Float32Array(SLOTS * 2);
  rowTick = -Infinity;
  tick = -Infinity;
  #free = Array.from({ length: SLOTS }, (_, slot) => slot);
  #serial = 0;
  #one = new Float32Array(WIDTH);

  /**
   * Says whether there is a new row.
   * @param {import("../protocol.js").Frame} frame
   * @param {import("../protocol.js").Look[]} looks
   * @param {{ projected: boolean, trail: number, only?: number, leap: number }} style A step longer than `leap` is
   * across a wrapping edge. `trail` is the least, in seconds, and all looks but `only` are dimmed.
   */
  update({ whole, real, end, tick }, looks, { projected, trail, only, leap }) {
    const [gap, one] = [tick - this.tick, this.#one];
    const isCut = gap < 0 || gap > 20;
    const hasRow = isCut || this.tick - this.rowTick >= ROW_TICKS;
    [this.rowTick, this.tick] = [isCut ? tick : hasRow ? this.tick : this.rowTick, tick];
    const kinds = looks.map((look) => ({
      ...look,
      code: SHAPES.indexOf(look.shape),
      from: rgb(projected ? look.shown : look.color),
      to: rgb(projected ? look.tint : look.color),
    }));
    this.bodies.count = this.trails[0].count = this.trails[1].count = 0;
    this.#serial++;

    for (let at = HEADER; at < end; at += CREATURE) {
      const [kind, x, y, bytes] = [kinds[whole[at + 1] & 0xffff], real[at + 2], real[at + 3], whole[at + 4]];
      let figure = this.figures.get(whole[at]);
      const isFresh = !figure || isCut || Math.abs(x - figure.x) + Math.abs(y - figure.y) > leap;
      if (!figure) this.figures.set(whole[at], (figure = new Figure()));
      const [heading, stroke] = [
        ((whole[at + 1] >>> 16) / 65536) * TURN,
        ((whole[at + 5] >>> 16) / 65536) * TURN + (whole[at] % 7),
      ];
      if (isFresh) Object.assign(figure, { x, y, heading, stroke, rows: 0, spine: undefined });

      // A body swings round over a few ticks, even when its velocity turns at once, as at a wall.
      const turn = 0.45 * wrap(heading - figure.heading);
      const [ease, tinted, look] = [
        isFresh || gap === 0 ? 1 : projected ? 0.15 : 0.6,
        (bytes & 255) / 255,
        figure.look,
      ];
      for (let part = 0; part < 3; part++)
        look[part] += (kind.from[part] + (kind.to[part] - kind.from[part]) * tinted - look[part]) * ease;
      look[3] += ((projected ? ((bytes >>> 8) & 255) / 255 : 0) - look[3]) * ease;
      look[4] += ((projected ? ((bytes >>> 16) & 255) / 255 : 1) - look[4]) * ease * (isFresh ? 1 : 0.5);
      look[5] += ((projected ? ((bytes >>> 24) * 8) / 255 : 1) - look[5]) * ease;
      figure.bend += (Math.max(-1, Math.min(1, turn * 9)) - figure.bend) * 0.25;

      ((one[0] = figure.x), (one[1] = figure.y), (one[2] = x), (one[3] = y));
      ((one[8] = kind.radius * look[5]),
        (one[9] = kind.code),
        (one[10] = figure.bend),
        (one[11] = look[3] < 0.01 ? 0 : look[3]));
      ((one[12] = look[0]), (one[13] = look[1]), (one[14] = look[2]));
      one[15] = look[4] * (only === undefined || only === (whole[at + 1] & 0xffff) ? 1 : 0.15);
      this.#trail(
        figure,
        (Math.max(projected ? ((whole[at + 5] & 255) / 255) * 10 : 0, trail) * 30) / ROW_TICKS,
        hasRow,
      );
      ((one[4] = figure.heading),
        (one[5] = figure.heading + turn),
        (one[6] = figure.stroke),
        (one[7] = figure.stroke + wrap(stroke - figure.stroke)));
      if (kind.code === SNAKE) this.#snake(figure, kind.length);
      else this.bodies.add(one);
      ((figure.x = x),
        (figure.y = y),
        (figure.heading += turn),
        (figure.stroke = stroke),
        (figure.seen = this.#serial));
    }
    for (const [id, figure] of this.figures) {
      if (figure.seen === this.#serial) continue;
      this.figures.delete(id);
      if (figure.slot >= 0) this.#free.push(figure.slot);
    }
    return hasRow;
  }

  /**
   * @param {Figure} figure
   * @param {number} length In rows.
   * @param {boolean} hasRow
   */
  #trail(figure, length, hasRow) {
    if (length > 0 === figure.slot < 0) {
      if (figure.slot >= 0) this.#free.push(figure.slot);
      [figure.slot, figure.rows] = [length > 0 ? (this.#free.pop() ?? -1) : -1, 0];
    }
    if (figure.slot < 0) return;
    if (hasRow) {
      this.row.set([figure.x, figure.y], figure.slot * 2);
      figure.rows = Math.min(figure.rows + 1, ROWS);
    }
    this.#one.set([figure.slot, figure.rows, length], 4);
    this.trails[Number(length > SHORT - 2)].add(this.#one);
  }

  /**
   * A string of beads, each drawn along by the one before.
   * @param {Figure} figure
   * @param {number} length In radii.
   */
  #snake(figure, length) {
    const one = this.#one;
    const [radius, glow, count] = [one[8], one[11], Math.max(2, Math.min(Math.round(length * 1.4), 48))];
    const [link, sway] = [(length * radius) / count, Math.sin(one[7]) * radius * 0.7];
    let [x, y] = [one[2] - Math.sin(one[5]) * sway, one[3] + Math.cos(one[5]) * sway];
    if (figure.spine?.length !== count * 2)
      figure.spine = Float32Array.from({ length: count * 2 }, (_, place) => (place % 2 ? y : x));
    one[9] = DOT;
    for (let bead = 0, spine = figure.spine; bead < count; bead++) {
      const [across, up] = [spine[bead * 2] - x, spine[bead * 2 + 1] - y];
      const slack = bead ? Math.min(link / (Math.hypot(across, up) || 1), 1) : 0;
      ((one[0] = spine[bead * 2]), (one[1] = spine[bead * 2 + 1]));
      one[2] = spine[bead * 2] = x += across * slack;
      one[3] = spine[bead * 2 + 1] = y += up * slack;
      one[8] = radius * (bead ? 0.2 + 0.7 * Math.sqrt(1 - bead / count) : 1);
      one[11] = bead % 4 ? 0 : glow;
      this.bodies.add(one);
    }
  }
}

/** @param {number} angle */
const wrap = (angle) => angle - Math.round(angle / TURN) * TURN;
