// Trails are kept in a texture, with a column (slot) for each creature and a row of positions for every few ticks.

import { TICKS_PER_SECOND } from "../protocol.js";
import { Program, createTexture } from "./gl.js";
import { TRAIL_SHADERS } from "./shaders.js";
import { writeShape } from "./shapes.js";

const [SLOTS, ROWS, TICKS_PER_ROW] = [4096, 104, 3];

/** A trail of more rows than this is drawn in a separate pass, so that the many short ones cost less. */
const SHORT_ROWS = 16;

export class Trails {
  /** Where each slot's creature was on the frame before, if that is to be kept as a row. */
  #row = new Float32Array(SLOTS * 2);
  #hasRow = false;
  #rowTick = -Infinity;
  #newestRow = 0;
  #freeSlots = Array.from({ length: SLOTS }, (_, slot) => slot);

  /** @param {import("./gl.js").GL} gl */
  constructor(gl) {
    this.gl = gl;
    this.program = new Program(gl, TRAIL_SHADERS);
    this.history = createTexture(gl, { minify: gl.NEAREST, magnify: gl.NEAREST });
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RG32F, SLOTS, ROWS);
  }

  /**
   * @param {number} tick
   * @param {import("./step.js").Step} step
   */
  beginFrame(tick, { isJump, ticks }) {
    this.#hasRow = isJump || tick - ticks - this.#rowTick >= TICKS_PER_ROW;
    if (this.#hasRow) this.#rowTick = tick - ticks;
  }

  /**
   * @param {import("./figure.js").Figure} figure
   * @param {number} seconds
   * @param {number} opacity
   */
  write(figure, seconds, opacity) {
    if (seconds === 0) return this.release(figure);
    if (figure.trailSlot < 0) figure.trailSlot = this.#freeSlots.pop() ?? -1;
    if (figure.trailSlot < 0) return;
    if (this.#hasRow) {
      this.#row[figure.trailSlot * 2] = figure.lastX;
      this.#row[figure.trailSlot * 2 + 1] = figure.lastY;
      figure.trailRows = Math.min(figure.trailRows + 1, ROWS);
    }
    const length = (seconds * TICKS_PER_SECOND) / TICKS_PER_ROW;
    const batch = length > SHORT_ROWS - 2 ? figure.style.group.longTrails : figure.style.group.shortTrails;
    const at = writeShape(batch, figure, 0, opacity);
    batch.floats[at + 4] = figure.trailSlot;
    batch.floats[at + 5] = figure.trailRows;
    batch.floats[at + 6] = length;
    if (figure.sprite) batch.floats[at + 8] /= 2;
  }

  /** @param {import("./figure.js").Figure} figure */
  release(figure) {
    if (figure.trailSlot < 0) return;
    this.#freeSlots.push(figure.trailSlot);
    figure.trailSlot = -1;
    figure.trailRows = 0;
  }

  endFrame() {
    const { gl } = this;
    if (!this.#hasRow || this.#freeSlots.length === SLOTS) return;
    this.#newestRow = (this.#newestRow + 1) % ROWS;
    gl.bindTexture(gl.TEXTURE_2D, this.history.texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, this.#newestRow, SLOTS, 1, gl.RG, gl.FLOAT, this.#row);
  }

  /**
   * @param {import("./batches.js").Group} group
   * @param {import("./gl.js").Uniforms} common
   * @param {number} tick With its fraction.
   */
  draw({ shortTrails, longTrails }, common, tick) {
    const since = Math.max(tick - this.#rowTick, 0) / TICKS_PER_ROW;
    const uniforms = { ...common, history: this.history, newest: this.#newestRow, since };
    shortTrails.draw(this.program, uniforms, SHORT_ROWS * 2);
    longTrails.draw(this.program, uniforms, ROWS * 2);
  }
}
