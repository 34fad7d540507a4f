// Draws a texture over a rectangle.

import { Program, createTexture, fillTexture } from "./gl.js";

/** @typedef {number[]} Rect Its low corner, its width and its height. */

/**
 * How a layer is laid over what is behind it.
 * @typedef {object} Blend
 * @property {number} opacity
 * @property {boolean} isAdditive
 * @property {boolean} [replaces] Where it is transparent, it gives black, as a filter's result should.
 */

/** Premultiplies a colour as `blendUniform` says. ISF shaders use it too, so it suits both versions of GLSL. */
export const BLEND_FUNCTION = `uniform vec4 isf_Blend;
vec4 isf_blended(vec4 color) {
  if (isf_Blend.w == 0.0) return color;
  color = clamp(color, 0.0, 1.0);
  return vec4(color.rgb * (isf_Blend.w > 0.0 ? color.a : 1.0), color.a * isf_Blend.y + isf_Blend.z) * isf_Blend.x;
}`;

/** Leaves a colour as it is. */
export const NO_BLEND = [1, 1, 0, 0];

/**
 * The value of `isf_Blend`: the opacity, the shares of its own alpha and of 1 that cover, and whether the colour has
 * straight alpha (1) or is premultiplied (-1).
 * @param {Blend} blend
 * @param {boolean} isPremultiplied
 */
export const blendUniform = ({ opacity, isAdditive, replaces = false }, isPremultiplied = false) => [
  opacity,
  Number(!isAdditive && !replaces),
  Number(!isAdditive && replaces),
  isPremultiplied ? -1 : 1,
];

/**
 * One rectangle in shares of another.
 * @param {Rect} rect
 * @param {Rect} frame
 */
export const relativeTo = ([x, y, width, height], frame) => [
  (x - frame[0]) / frame[2],
  (y - frame[1]) / frame[3],
  width / frame[2],
  height / frame[3],
];

/** @param {Rect} rect */
export const upsideDown = ([x, y, width, height]) => [x, y + height, width, -height];

export const WHOLE = [0, 0, 1, 1];

const SHADERS = [
  `#version 300 es
layout(location = 0) in vec2 corner;
uniform vec4 rect;
uniform vec4 part;
out vec2 at;
void main() {
  at = part.xy + corner * part.zw;
  gl_Position = vec4((rect.xy + corner * rect.zw) * 2.0 - 1.0, 0, 1);
}`,
  `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec4 color;
in vec2 at;
out vec4 result;
${BLEND_FUNCTION}
void main() { result = isf_blended(texture(picture, at) * color); }`,
];

export class Quads {
  /** @param {import("./gl.js").GL} gl */
  constructor(gl) {
    this.gl = gl;
    this.program = new Program(gl, SHADERS);
    const plain = (/** @type {number} */ level) =>
      fillTexture(gl, createTexture(gl), new ImageData(new Uint8ClampedArray(4).fill(level), 1), [1, 1]);
    this.white = plain(255);
    this.clear = plain(0);
    this.corners = gl.createVertexArray();
    gl.bindVertexArray(this.corners);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  }

  /**
   * @param {import("./gl.js").Texture} picture
   * @param {Rect} rect In shares of what is drawn on, with y up.
   * @param {number[]} blend
   * @param {number[]} color
   */
  draw(picture, rect, blend, color = [1, 1, 1]) {
    this.drawPart(picture, rect, WHOLE, blend, color);
  }

  /**
   * @param {import("./gl.js").Texture} picture
   * @param {Rect} rect
   * @param {Rect} part In shares of the picture.
   * @param {number[]} blend
   * @param {number[]} color
   */
  drawPart(picture, rect, part, blend, color) {
    this.run(this.program, { picture, rect, part, isf_Blend: blend, color: [...color, 1] });
  }

  /**
   * @param {Program} program Its only attribute is a corner, from 0 to 1.
   * @param {import("./gl.js").Uniforms} uniforms
   */
  run(program, uniforms) {
    program.use(uniforms);
    this.gl.bindVertexArray(this.corners);
    this.gl.drawArrays(this.gl.TRIANGLE_STRIP, 0, 4);
  }
}
