// What the server sends. docs/formats.md describes it.

/** @typedef {[number, number]} Point */

/**
 * One state of one species.
 * @typedef {object} Look
 * @property {string} species
 * @property {string} state
 * @property {boolean} main It belongs to the main layer, which is the one that frames tell of.
 * @property {"fish" | "dot"} shape
 * @property {number} radius
 * @property {string} color
 */

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {number[]} low
 * @property {number[]} size
 * @property {boolean} walled
 * @property {Point[][]} walls
 * @property {Point[][]} solids Whatever these wind round is no floor.
 * @property {{ name: string, position: number[] }[]} places
 * @property {Look[]} looks
 * @property {number} visitorRadius
 */

/**
 * A zone, a path, a door or an obstacle.
 * @typedef {object} Zone
 * @property {string} name
 * @property {"area" | "path" | "mask" | "open" | "closed"} role
 * @property {Point} middle
 * @property {number} [radius]
 * @property {Point[]} [outline] It ends where it starts if it has an inside.
 */

/** @typedef {{ error: boolean, title: string, text: string, count: number }} Problem */

export const TICK_MS = 1000 / 30;

const HEADER = 5;
const CREATURE = 6;
const VISITOR = 3;

/** A packed frame, read in place. */
export class Frame {
  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    this.whole = new Uint32Array(bytes);
    this.real = new Float32Array(bytes);
    this.creatures = this.whole[2];
    this.visitors = this.whole[3];
    this.tickMs = this.real[4];
  }

  /** @param {(id: number, look: number, x: number, y: number, heading: number, speed: number) => void} visit */
  eachCreature(visit) {
    const { whole, real } = this;
    for (let at = HEADER; at < HEADER + this.creatures * CREATURE; at += CREATURE) {
      visit(whole[at], whole[at + 1], real[at + 2], real[at + 3], real[at + 4], real[at + 5]);
    }
  }

  /** @param {(id: number, x: number, y: number) => void} visit */
  eachVisitor(visit) {
    for (let at = HEADER + this.creatures * CREATURE; at < this.whole.length; at += VISITOR) {
      visit(this.whole[at], this.real[at + 1], this.real[at + 2]);
    }
  }
}
