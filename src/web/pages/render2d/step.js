// The time from one frame to the next. Frames can be skipped, so each rate for a tick is compounded.

import { TICKS_PER_SECOND } from "../protocol.js";

export const TAU = 2 * Math.PI;

/** More than this is a jump in time, across which nothing is eased. */
const MAX_TICKS = 20;

/** @param {number} angle */
export const wrapAngle = (angle) => angle - Math.round(angle / TAU) * TAU;

/**
 * @param {number} value
 * @param {number} limit
 */
export const within = (value, limit) => Math.max(-limit, Math.min(value, limit));

export class Step {
  /**
   * @param {number} elapsedTicks
   * @param {boolean} projected
   * @param {number} teleportDistance A longer move crossed a wrapping edge.
   */
  constructor(elapsedTicks, projected, teleportDistance) {
    this.isJump = elapsedTicks < 0 || elapsedTicks > MAX_TICKS;
    /** Nothing can fade, as when the piece is paused. */
    this.isInstant = this.isJump || elapsedTicks === 0;
    this.ticks = this.isJump ? 0 : elapsedTicks;
    this.seconds = Number.isFinite(elapsedTicks) ? Math.max(elapsedTicks, 0) / TICKS_PER_SECOND : 0;
    this.perTick = this.isInstant ? 0 : 1 / elapsedTicks;
    this.projected = projected;
    this.teleportDistance = teleportDistance;

    const share = (/** @type {number} */ rate) => (this.isInstant ? 1 : 1 - (1 - rate) ** elapsedTicks);
    /** How far each quality goes towards its new value. */
    this.ease = share(projected ? 0.15 : 0.6);
    this.opacityEase = share(projected ? 0.075 : 0.3);
    this.headingEase = share(0.45);
    this.turnEase = this.isInstant ? 0 : share(0.25);
    this.bendEase = this.isInstant ? 0 : share(0.15);
  }
}
