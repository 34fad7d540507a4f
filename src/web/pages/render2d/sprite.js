// A creature's picture: which frame shows, and how it is turned, tinted and bent.

import { TICKS_PER_SECOND } from "../protocol.js";
import { frameAt } from "./picture-file.js";
import { PIXEL_ART_FLAG } from "./picture-shaders.js";
import { TAU, within, wrapAngle } from "./step.js";

/** @typedef {import("./figure.js").Figure} Figure */

/** How much of the way from one side to the other a mirrored picture flips in a tick, of 2 in all. */
const FLIP_RATE = 0.22;

export class Sprite {
  /** Rounds of its frames. */
  rounds = 0;
  frame = 0;
  angle = 0;
  lastAngle = 0;
  /** From 1 to -1, which is mirrored. */
  flip = 1;
  radius = 0;
  phase = 0;
  lastPhase = 0;
  amount = 0;
  turn = 0;
  red = 1;
  green = 1;
  blue = 1;
  tinted = 0;
  /** It has nothing to ease from. */
  isNew = true;

  /**
   * @param {import("./picture-store.js").StoredPicture} picture
   * @param {Figure} figure
   * @param {Sprite} [before] The picture that it takes over from.
   */
  constructor(picture, { id, style }, before) {
    this.picture = picture;
    this.style = style;
    this.tint = style.tint;
    // A crowd does not move in step.
    this.rounds = (id * 0.618) % 1;
    this.phase = id % TAU;
    if (before) Object.assign(this, before, { picture });
    if (style.playsOnce) this.rounds = 0;
  }

  /**
   * @param {Figure} figure
   * @param {import("./step.js").Step} step
   */
  follow(figure, step) {
    const { style } = figure;
    const isEased = !this.isNew && !figure.isFresh && !step.isInstant;
    const ease = isEased ? step.ease : 1;
    this.radius = figure.radius;
    if (this.picture.durations.length > 1) this.#play(figure, step);
    else this.frame = 0;

    const before = this.angle;
    if (style.turnsFreely) {
      this.angle = figure.heading - style.facingAngle;
      this.flip = style.flip;
    } else this.#stayUpright(figure, isEased ? step.ticks : Infinity);
    const isSameFacing = style.facing === this.style.facing;
    this.lastAngle = isEased && isSameFacing ? this.angle - wrapAngle(this.angle - before) : this.angle;

    const lengths = figure.moved / Math.max(figure.radius * 2, 1e-3);
    const amount = style.bending * (0.45 + 0.55 * Math.min(lengths * step.perTick * (TICKS_PER_SECOND / 1.5), 1));
    this.amount += (amount - this.amount) * (this.isNew || step.isJump ? 1 : step.bendEase);
    this.turn = style.turnsFreely ? figure.turn * style.flip * Math.min(style.bending, 1) : 0;
    this.lastPhase = this.phase - Math.floor(this.phase / TAU) * TAU;
    this.phase = this.lastPhase + (Math.min(lengths * 0.9, 4 * step.seconds) + style.beat * step.seconds) * TAU;

    const multiplier = figure.ownColor ?? style.multiplier;
    this.red += (multiplier[0] - this.red) * ease;
    this.green += (multiplier[1] - this.green) * ease;
    this.blue += (multiplier[2] - this.blue) * ease;
    if (figure.tinted > 0) this.tint = style.tint;
    this.tinted = figure.tinted > 0 ? figure.tinted : this.tinted * (1 - ease);
    this.style = style;
    this.isNew = false;
  }

  /**
   * @param {Figure} figure
   * @param {import("./step.js").Step} step
   */
  #play({ style, moved, isNewState }, step) {
    const { durations, seconds } = this.picture;
    if (style.playsOnce && isNewState) this.rounds = 0;
    if (style.stride > 0) this.rounds += moved / style.stride;
    else this.rounds += style.fps < 0 ? step.seconds / seconds : (step.seconds * style.fps) / durations.length;
    this.rounds = style.playsOnce ? Math.min(this.rounds, 1) : this.rounds - Math.floor(this.rounds);
    this.frame = frameAt(durations, this.rounds * seconds);
  }

  /**
   * @param {Figure} figure
   * @param {number} ticks That it has had to flip in.
   */
  #stayUpright({ style, heading }, ticks) {
    const wayX = Math.cos(heading);
    if (!style.mirrors) {
      this.angle = -wayX * style.tilt;
      this.flip = 1;
      return;
    }
    // It keeps its side while it goes straight up or down.
    const last = this.flip * this.style.flip;
    const wanted = (Math.abs(wayX) < 0.15 && !this.isNew ? last : wayX) < 0 ? -1 : 1;
    const side = last + within(wanted - last, FLIP_RATE * ticks);
    this.angle = style.tilt && within(Math.asin(Math.sin(heading)), style.tilt) * side;
    this.flip = side * style.flip;
  }

  /**
   * Stops it where it is.
   * @param {Sprite} [leader] One whose angle it shares, if they face the same way.
   */
  hold(leader) {
    const follows = leader?.style.facing === this.style.facing;
    if (follows) this.angle = leader.angle;
    this.lastAngle = follows ? leader.lastAngle : this.angle;
    this.lastPhase = this.phase;
  }

  /**
   * Adds an instance, as `picture-shaders.js` lays it out.
   * @param {Figure} figure
   * @param {number} opacity
   */
  write(figure, opacity) {
    const { picture, style, tint } = this;
    const batch = figure.style.group.pictures;
    const at = batch.add();
    const { floats } = batch;
    const cell = picture.cells[this.frame];
    picture.isUsed = true;
    floats[at] = figure.lastX;
    floats[at + 1] = figure.lastY;
    floats[at + 2] = figure.x;
    floats[at + 3] = figure.y;
    floats[at + 4] = this.lastAngle;
    floats[at + 5] = this.angle;
    floats[at + 6] = this.lastPhase;
    floats[at + 7] = this.phase;
    floats[at + 8] = this.radius * picture.across;
    floats[at + 9] = this.radius * picture.down;
    floats[at + 10] = this.flip;
    floats[at + 11] = this.turn;
    floats[at + 12] = this.red;
    floats[at + 13] = this.green;
    floats[at + 14] = this.blue;
    floats[at + 15] = opacity;
    floats[at + 16] = tint[0];
    floats[at + 17] = tint[1];
    floats[at + 18] = tint[2];
    floats[at + 19] = this.tinted;
    floats[at + 20] = cell.x;
    floats[at + 21] = cell.y;
    floats[at + 22] = picture.width;
    floats[at + 23] = picture.height;
    floats[at + 24] = style.anchorAcross;
    floats[at + 25] = style.anchorDown;
    floats[at + 26] = this.amount;
    floats[at + 27] = cell.page + style.pictureFields + (picture.isPixelArt ? PIXEL_ART_FLAG : 0);
  }
}
