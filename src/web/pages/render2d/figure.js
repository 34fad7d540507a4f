// A creature as its look has it, from frame to frame. `src/pictures/figure.rs` does the same for films.
// This runs for every creature on every frame, so it allocates only when a picture changes.

import { ODOMETER } from "../protocol.js";
import { Sprite } from "./sprite.js";
import { TAU, within, wrapAngle } from "./step.js";

/** @typedef {import("./picture-store.js").StoredPicture} StoredPicture */
/** @typedef {import("./step.js").Step} Step */
/** @typedef {import("./style.js").Style} Style */

/** In the studio's plain view, a glow behind a picture shows its state. */
const STATE_GLOW = 0.9;

/** A size is sent in 255ths of 8. The byte that is nearest to a round size, such as 1 or 1.5, stands for it exactly. */
const SIZES = Float64Array.from({ length: 256 }, (_, byte) => {
  const round = Math.round((byte * 32) / 255) / 4;
  return Math.round((round * 255) / 8) === byte ? round : (byte * 8) / 255;
});

export class Figure {
  x = NaN;
  y = NaN;
  heading = 0;
  stroke = 0;
  /** As they were on the frame before, for the shaders to interpolate from. */
  lastX = 0;
  lastY = 0;
  lastHeading = 0;
  lastStroke = 0;
  /** From -1 to 1, which is a hard turn to the left. */
  turn = 0;
  travelled = 0;
  /** Metres since the frame before. */
  moved = 0;
  /** It has just come, or has jumped, so nothing is eased. */
  isFresh = true;
  isNewState = false;

  /** @type {number[] | undefined} It takes the place of its look's. */
  ownColor;
  red = 0;
  green = 0;
  blue = 0;
  tinted = 0;
  glow = 0;
  opacity = 0;
  radius = 0;
  trailSeconds = 0;
  /** From 0 to 1, as it fades in and out. */
  presence = 0;
  /** It is not drawn until its first picture has come. */
  isWaiting = true;
  lastSeen = 0;

  /** @type {StoredPicture | undefined} What it should show, which may not have loaded. */
  wanted;
  /** @type {Sprite | undefined} */
  sprite;
  /** @type {Sprite | undefined} The picture before, and below, how much of it is left. */
  fading;
  fadingLeft = 0;

  trailSlot = -1;
  trailRows = 0;
  /** @type {Float32Array | undefined} A snake's joints. */
  spine;

  /**
   * @param {number} id
   * @param {Style} style
   */
  constructor(id, style) {
    this.id = id;
    this.style = style;
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {number} offset Of its record.
   * @param {number} pictureOffset Of its picture's key and its distance, or 0 if the frame has none.
   * @param {Step} step
   */
  move({ whole, real }, offset, pictureOffset, step) {
    const x = real[offset + 2];
    const y = real[offset + 3];
    const heading = (whole[offset + 1] >>> 16) * (TAU / 65536);
    const stroke = (whole[offset + 5] >>> 16) * (TAU / 65536) + (this.id % 7);
    const travelled = pictureOffset ? real[pictureOffset + 1] : 0;
    this.isFresh = step.isJump || !(Math.abs(x - this.x) + Math.abs(y - this.y) <= step.teleportDistance);
    if (this.isFresh) {
      this.x = x;
      this.y = y;
      this.heading = heading;
      this.travelled = travelled;
      this.turn = this.trailRows = 0;
      this.spine = undefined;
    }
    // A body swings round over a few ticks, even when its velocity turns at once, as at a wall.
    const turn = wrapAngle(heading - this.heading) * step.headingEase;
    this.turn += (within(turn * 9 * step.perTick, 1) - this.turn) * step.turnEase;
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastHeading = this.heading;
    this.lastStroke = this.isFresh ? stroke : stroke - wrapAngle(stroke - this.stroke);
    this.moved = travelled - this.travelled + (travelled < this.travelled ? ODOMETER : 0);
    this.x = x;
    this.y = y;
    this.heading += turn;
    this.stroke = stroke;
    this.travelled = travelled;
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {number} offset
   * @param {Style} style
   * @param {Step} step
   */
  dress({ whole }, offset, style, step) {
    const bytes = whole[offset + 4];
    const { projected } = step;
    const { wanted } = this;
    const picture = wanted?.cells.length ? wanted : wanted && this.sprite?.picture;
    const isEased = !this.isFresh && !this.isWaiting;
    const ease = isEased ? step.ease : 1;
    this.isNewState = style.index !== this.style.index;
    this.style = style;

    const color = this.ownColor ?? (picture && style.takesPictureColor ? picture.color : style.color);
    const tinted = (this.tinted = style.isTinted ? (bytes & 255) / 255 : 0);
    this.red += (color[0] + (style.tint[0] - color[0]) * tinted - this.red) * ease;
    this.green += (color[1] + (style.tint[1] - color[1]) * tinted - this.green) * ease;
    this.blue += (color[2] + (style.tint[2] - color[2]) * tinted - this.blue) * ease;
    this.glow += ((projected ? ((bytes >>> 8) & 255) / 255 : picture ? STATE_GLOW : 0) - this.glow) * ease;
    this.opacity += ((projected ? ((bytes >>> 16) & 255) / 255 : 1) - this.opacity) * (isEased ? step.opacityEase : 1);
    this.trailSeconds = projected ? (whole[offset + 5] & 255) * (10 / 255) : 0;
    const radius = style.radius * (projected || wanted ? SIZES[bytes >>> 24] : 1);
    this.radius += (radius - this.radius) * ease;
    wanted?.use(radius * 2);

    this.isWaiting &&= wanted !== undefined && !picture && !wanted.retryAt;
    if (step.isInstant) this.presence = 1;
    else if (this.presence < 1 && !this.isWaiting)
      this.presence = Math.min(this.presence + step.seconds / style.fade, 1);

    if (this.fading && (step.isJump || (this.fadingLeft -= step.seconds / style.fade) <= 0)) this.fading = undefined;
    if (picture !== this.sprite?.picture) this.#changePicture(picture, step);
    this.sprite?.follow(this, step);
  }

  /**
   * @param {StoredPicture | undefined} picture
   * @param {Step} step
   */
  #changePicture(picture, step) {
    const before = this.sprite;
    this.sprite = picture && new Sprite(picture, this, before);
    this.fading = step.isInstant || this.style.fade === 0 ? undefined : before;
    this.fadingLeft = 1;
  }

  /**
   * A frame after its creature's end. Says whether any of it is left.
   * @param {Step} step
   */
  fadeOut(step) {
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastHeading = this.heading;
    this.lastStroke = this.stroke;
    this.sprite?.hold();
    this.presence -= step.seconds / this.style.fade;
    return this.presence > 0 && !step.isJump && !this.isWaiting;
  }
}
