// Follows every creature from frame to frame, and fills the batches that draw them.

import { CREATURE, HEADER, PICTURE } from "../protocol.js";
import { Figure } from "./figure.js";
import { SHAPES } from "./shaders.js";
import { writeAura, writeShape, writeSnake } from "./shapes.js";

/** @typedef {import("./step.js").Step} Step */

export class Figures {
  /** @type {Map<number, Figure>} The living. */
  byId = new Map();
  /** @type {Figure[]} Those that are fading out too, by species and then by age, which is how they are drawn. */
  all = [];
  /** @type {Set<number> | undefined} All others are dimmed. */
  highlighted;
  #frameCount = 0;

  /**
   * @param {import("./picture-store.js").PictureStore} pictures
   * @param {import("./trails.js").Trails} trails
   */
  constructor(pictures, trails) {
    this.pictures = pictures;
    this.trails = trails;
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {import("./style.js").Style[]} styles
   * @param {Step} step
   * @param {Map<number, number[]>} colors From 0 to 255, of those who have their own.
   */
  follow(frame, styles, step, colors) {
    const { whole, end } = frame;
    let [pictureOffset, isSorted] = [frame.pictures, true];
    this.#frameCount++;
    for (let offset = HEADER; offset < end; offset += CREATURE) {
      const style = styles[whole[offset + 1] & 0xffff];
      let figure = this.byId.get(whole[offset]);
      if (!figure) {
        this.byId.set(whole[offset], (figure = new Figure(whole[offset], style)));
        this.all.push(figure);
        isSorted = false;
      } else if (figure.style.species !== style.species) isSorted = false;
      const key = pictureOffset ? whole[pictureOffset] : 0;
      if (!key) figure.wanted = undefined;
      else if (figure.wanted?.key !== key) figure.wanted = this.pictures.get(key);
      figure.ownColor = colors.size ? colors.get(figure.id)?.map((level) => level / 255) : undefined;
      figure.move(frame, offset, pictureOffset, step);
      figure.dress(frame, offset, style, step);
      figure.lastSeen = this.#frameCount;
      if (pictureOffset) pictureOffset += PICTURE;
    }
    if (!isSorted) this.all.sort((a, b) => a.style.species - b.style.species || a.id - b.id);
  }

  /**
   * Adds each to its batches, and forgets those that have faded out.
   * @param {Step} step
   * @param {number} minTrailSeconds
   */
  write(step, minTrailSeconds) {
    const { all } = this;
    let kept = 0;
    for (let index = 0; index < all.length; index++) {
      const figure = all[index];
      if (figure.lastSeen !== this.#frameCount) {
        if (figure.lastSeen === this.#frameCount - 1) this.byId.delete(figure.id);
        if (!figure.fadeOut(step)) {
          this.trails.release(figure);
          continue;
        }
      }
      all[kept++] = figure;
      if (!figure.isWaiting) this.#writeOne(figure, minTrailSeconds);
    }
    all.length = kept;
  }

  /**
   * @param {Figure} figure
   * @param {number} minTrailSeconds
   */
  #writeOne(figure, minTrailSeconds) {
    const { style, sprite, fading } = figure;
    let opacity = figure.opacity * figure.presence * style.strength;
    if (this.highlighted?.has(figure.id) === false) opacity *= 0.15;
    this.trails.write(figure, Math.max(figure.trailSeconds, minTrailSeconds), opacity);
    if (sprite) writeAura(figure, opacity);
    if (fading) {
      // Each is whole for half of a cross-fade, so that the creature is never seen through.
      fading.hold(sprite);
      fading.write(figure, opacity * Math.min(figure.fadingLeft * 2, 1));
      opacity *= Math.min(2 - figure.fadingLeft * 2, 1);
    }
    if (sprite) sprite.write(figure, opacity);
    else if (style.shape === SHAPES.snake) writeSnake(figure, opacity);
    else writeShape(style.group.shapes, figure, style.shape, opacity);
  }
}
