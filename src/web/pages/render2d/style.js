// A look, with all that can be worked out before the creatures are gone through.

import { rgb } from "./gl.js";
import { ADDITIVE_FLAG, BENDS, BEND_UNIT, FACINGS, FACING_UNIT } from "./picture-shaders.js";
import { ADDITIVE_SHAPE, SHAPES } from "./shaders.js";

/**
 * @typedef {object} ViewOptions
 * @property {boolean} projected Otherwise it is the studio's plain view, in which a creature has its state's colour.
 * @property {number} minTrailSeconds
 * @property {Set<number>} [highlighted] All other creatures are dimmed.
 */

export class Style {
  /**
   * @param {import("../protocol.js").Look} look
   * @param {{ index: number, species: number, group: import("./batches.js").Group }} place
   * @param {ViewOptions} options
   */
  constructor(look, { index, species, group }, { projected }) {
    const [{ image }, isAdditive] = [look, projected && look.isAdditive];
    this.index = index;
    this.species = species;
    this.group = group;
    this.radius = look.radius;
    this.length = look.length;
    this.shape = SHAPES[!projected && look.isFigure && look.shape === "fish" ? "dot" : look.shape];
    /** What is added to a shape's number. */
    this.shapeBlend = isAdditive ? ADDITIVE_SHAPE : 0;
    /** The studio draws a box by itself. */
    this.strength = !projected && look.box ? 0 : 1;
    this.fade = projected ? look.fade : 0;

    this.color = rgb(projected ? look.shown : look.color);
    this.tint = rgb(look.tint);
    this.isTinted = projected && image.isTinted;
    /** Its glow and its trail have the mean colour of its picture. */
    this.takesPictureColor = projected && !image.multiplier;
    this.multiplier = rgb(image.multiplier ?? "#ffffff");

    this.facing = FACINGS.indexOf(image.facing);
    this.flip = image.facing === "left" ? -1 : 1;
    /** What is taken from its heading to give its picture's angle. */
    this.facingAngle = image.facing === "up" ? Math.PI / 2 : image.facing === "down" ? -Math.PI / 2 : 0;
    this.turnsFreely = image.turn === "freely";
    this.mirrors = image.turn === "mirror";
    this.tilt = (image.tilt * Math.PI) / 180;
    this.anchorAcross = image.anchor[0];
    this.anchorDown = image.anchor[1];
    /** Negative if the file says. */
    this.fps = image.fps ?? -1;
    this.stride = image.stride;
    this.playsOnce = image.once;
    this.bending = image.bend === "none" ? 0 : image.bending;
    this.beat = image.beat;
    this.pictureFields =
      BENDS.indexOf(image.bend) * BEND_UNIT + this.facing * FACING_UNIT + (isAdditive ? ADDITIVE_FLAG : 0);

    this.text = projected ? look.text : null;
    this.textColor = look.textColor;
    this.textSize = look.textSize;
  }
}
