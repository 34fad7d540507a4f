// Instance data, grouped by drawing order. Each batch is one draw call.

import { PICTURE_FLOATS } from "./picture-shaders.js";
import { SHAPE_FLOATS } from "./shaders.js";

export class Batch {
  floats = new Float32Array(0);
  count = 0;
  #isUploaded = false;
  /** @type {{ array: WebGLVertexArrayObject, buffer: WebGLBuffer } | undefined} */
  #objects;

  /** @param {number} stride The floats in an instance, which are read as vec4 attributes. */
  constructor(stride) {
    this.stride = stride;
  }

  /** Makes room for an instance, and returns its offset. It may replace `floats`. */
  add() {
    const offset = this.count++ * this.stride;
    if (offset === this.floats.length) {
      const old = this.floats;
      (this.floats = new Float32Array(Math.max(offset * 2, 64 * this.stride))).set(old);
    }
    return offset;
  }

  clear() {
    this.count = 0;
    this.#isUploaded = false;
  }

  /**
   * @param {import("./gl.js").Program} program
   * @param {import("./gl.js").Uniforms} uniforms
   * @param {number} vertexCount
   */
  draw(program, uniforms, vertexCount = 4) {
    if (!this.count) return;
    const { gl } = program;
    const { array, buffer } = (this.#objects ??= this.#createObjects(gl));
    if (!this.#isUploaded) {
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, this.floats, gl.STREAM_DRAW, 0, this.count * this.stride);
      this.#isUploaded = true;
    }
    program.use(uniforms);
    gl.bindVertexArray(array);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertexCount, this.count);
  }

  /** @param {import("./gl.js").GL} gl */
  #createObjects(gl) {
    const [array, buffer] = [gl.createVertexArray(), gl.createBuffer()];
    gl.bindVertexArray(array);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (let attribute = 0; attribute < this.stride / 4; attribute++) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribPointer(attribute, 4, gl.FLOAT, false, this.stride * 4, attribute * 16);
      gl.vertexAttribDivisor(attribute, 1);
    }
    return { array, buffer };
  }
}

/** All that has one `order`, from back to front. */
export class Group {
  markShapes = new Batch(SHAPE_FLOATS);
  markPictures = new Batch(PICTURE_FLOATS);
  shortTrails = new Batch(SHAPE_FLOATS);
  longTrails = new Batch(SHAPE_FLOATS);
  shapes = new Batch(SHAPE_FLOATS);
  pictures = new Batch(PICTURE_FLOATS);

  /** @param {number} order */
  constructor(order) {
    this.order = order;
  }
}

export class Groups {
  /** @type {Group[]} From back to front. */
  all = [];

  /** @param {number} order */
  at(order) {
    for (const group of this.all) if (group.order === order) return group;
    const group = new Group(order);
    this.all.push(group);
    this.all.sort((a, b) => a.order - b.order);
    return group;
  }
}
