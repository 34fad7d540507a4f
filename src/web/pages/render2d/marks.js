// Marks that fade, and visitors' halos. `src/pictures/marks.rs` does the same for films.

import { TICKS_PER_SECOND } from "../protocol.js";
import { rgb } from "./gl.js";
import { frameAt } from "./picture-file.js";
import { ADDITIVE_FLAG, PIXEL_ART_FLAG } from "./picture-shaders.js";
import { ADDITIVE_SHAPE, SHAPES } from "./shaders.js";
import { TAU } from "./step.js";

/** @typedef {import("./batches.js").Batch} Batch */
/** @typedef {{ tick: number, style: number, x: number, y: number, angle: number, size: number }} Mark */

/** Beyond this many, the oldest marks make way. */
const MAX_PARTICLES = 30_000;

/** How long a mark takes to appear. */
const RISE_SECONDS = 0.1;

export class Marks {
  /** @type {Mark[]} The oldest first. */
  #marks = [];
  #seed = 0;
  /** What all the particles of a mark share. */
  #instance = new Float32Array(0);

  /**
   * @param {import("./batches.js").Groups} groups
   * @param {import("./picture-store.js").PictureStore} pictures
   */
  constructor(groups, pictures) {
    this.groups = groups;
    this.pictures = pictures;
  }

  /**
   * Takes in new marks, and forgets those that have faded.
   * @param {import("../protocol.js").Effects["events"]} events
   * @param {import("../protocol.js").MarkStyle[]} styles
   * @param {number} tick Of the frame before.
   */
  add(events, styles, tick) {
    // A mark from well ahead was left before a rewind or a restart.
    const all = this.#marks.filter((mark) => {
      const age = (tick - mark.tick) / TICKS_PER_SECOND;
      return age > -1 && age < styles[mark.style]?.seconds;
    });
    for (const event of events)
      for (const [style, x, y, heading, size] of event.marks)
        all.push({ tick: event.tick, style, x, y, angle: (heading / 360) * TAU, size });
    let [first, particles] = [all.length, 0];
    while (first > 0 && particles < MAX_PARTICLES) particles += styles[all[--first].style]?.count ?? 1;
    this.#marks = all.slice(first);
  }

  /**
   * @param {import("../protocol.js").Projection} projection
   * @param {import("../protocol.js").Frame} frame
   * @param {number} tick With its fraction.
   */
  write({ marks: styles, halo }, frame, tick) {
    if (halo) {
      const batch = this.groups.at(0).markShapes;
      this.#share(batch, rgb(halo.color), halo.opacity)[9] = SHAPES.glow + ADDITIVE_SHAPE;
      frame.eachCircle((_, x, y, radius) => this.#place(batch, x, y, radius + halo.size));
    }
    const colors = styles.map((style) => rgb(style.color));
    for (const mark of this.#marks) {
      const style = styles[mark.style];
      const age = (tick - mark.tick) / TICKS_PER_SECOND;
      if (age > 0 && age < style?.seconds) this.#writeOne(mark, style, colors[mark.style], age);
    }
  }

  /**
   * @param {Mark} mark
   * @param {import("../protocol.js").MarkStyle} style
   * @param {number[]} color
   * @param {number} age
   */
  #writeOne(mark, style, color, age) {
    const share = age / style.seconds;
    const spread = 1 - (1 - share) ** 2;
    const radius = (style.size * mark.size * (1 + (style.grows - 1) * spread)) / 2;
    const opacity = style.opacity * (1 - share) ** 1.5 * Math.min(age / RISE_SECONDS, 1);
    const picture = style.picture ? this.pictures.get(style.picture) : undefined;
    picture?.use(style.size * mark.size * Math.max(style.grows, 1));
    if (picture && !picture.cells.length) return;

    const group = this.groups.at(style.order);
    const batch = picture ? group.markPictures : group.markShapes;
    const instance = this.#share(batch, color, opacity);
    if (picture) {
      const cell = picture.cells[frameAt(picture.durations, share * picture.seconds)];
      instance[4] = instance[5] = mark.angle;
      instance[10] = 1;
      instance[20] = cell.x;
      instance[21] = cell.y;
      instance[22] = picture.width;
      instance[23] = picture.height;
      instance[24] = instance[25] = 0.5;
      instance[27] = cell.page + (style.isAdditive ? ADDITIVE_FLAG : 0) + (picture.isPixelArt ? PIXEL_ART_FLAG : 0);
    } else instance[9] = SHAPES[style.shape] + (style.isAdditive ? ADDITIVE_SHAPE : 0);

    // The same mark gives the same particles, on every frame and every projector.
    this.#seed = Math.imul(mark.x * 4096, 73856093) ^ Math.imul(mark.y * 4096, 19349663) ^ mark.tick;
    for (let particle = 0; particle < style.count; particle++) {
      const direction = this.#random() * TAU;
      const flight = Math.sqrt(this.#random()) * style.scatter * mark.size * spread;
      const own = style.count > 1 ? radius * (0.5 + this.#random() / 2) : radius;
      const x = mark.x + Math.cos(direction) * flight + style.drift[0] * age;
      const y = mark.y + Math.sin(direction) * flight + style.drift[1] * age;
      if (picture) instance[9] = own * picture.down;
      this.#place(batch, x, y, picture ? own * picture.across : own);
    }
  }

  /**
   * Starts the instance that `#place` copies. Shapes and pictures have their colours in the same place.
   * @param {Batch} batch
   * @param {number[]} color
   * @param {number} opacity
   */
  #share({ stride }, color, opacity) {
    if (this.#instance.length < stride) this.#instance = new Float32Array(stride);
    this.#instance.fill(0).set(color, 12);
    this.#instance[15] = opacity;
    return this.#instance;
  }

  /**
   * @param {Batch} batch
   * @param {number} x
   * @param {number} y
   * @param {number} halfWidth
   */
  #place(batch, x, y, halfWidth) {
    const at = batch.add();
    const { floats } = batch;
    for (let index = 4; index < batch.stride; index++) floats[at + index] = this.#instance[index];
    floats[at] = floats[at + 2] = x;
    floats[at + 1] = floats[at + 3] = y;
    floats[at + 8] = halfWidth;
  }

  /** From 0 to 1. */
  #random() {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) | 0;
    return (Math.imul(this.#seed ^ (this.#seed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  }
}
