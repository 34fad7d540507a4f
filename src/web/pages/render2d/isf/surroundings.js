// What a shader can read beside its knobs: the visitors, the scents, and what has been drawn so far.

import { createTexture, fillTexture } from "../gl.js";
import { MAX_VISITORS } from "./glsl.js";

/** @typedef {import("../gl.js").Texture} Texture */

/** A tracker's positions jitter, so speeds are averaged over about this long. */
const SPEED_SECONDS = 0.25;

export class Surroundings {
  /** @type {import("../../protocol.js").Effects["scents"]} */
  scents = {};
  /** @type {Map<number, { x: number, y: number, radius: number, speed: number }>} */
  #visitors = new Map();
  /** @type {Map<number, { levels: string, texture: Texture }>} */
  #scentTextures = new Map();

  /** @param {import("../quads.js").Quads} quads */
  constructor({ gl }) {
    this.gl = gl;
    this.screen = createTexture(gl);
  }

  /**
   * A visitor of several circles is known by the first.
   * @param {import("../../protocol.js").Frame} frame
   * @param {import("../step.js").Step} step
   */
  follow(frame, { seconds, isInstant }) {
    const [before, visitors] = [this.#visitors, (this.#visitors = new Map())];
    frame.eachCircle((id, x, y, radius) => {
      if (visitors.size === MAX_VISITORS || visitors.has(id)) return;
      const last = before.get(id);
      let speed = last?.speed ?? 0;
      if (last && !isInstant)
        speed += (Math.hypot(x - last.x, y - last.y) / seconds - speed) * Math.min(seconds / SPEED_SECONDS, 1);
      visitors.set(id, { x, y, radius, speed });
    });
  }

  /** @param {import("../quads.js").Rect} area What a shader's coordinates span. */
  visitorUniforms([left, low, width, depth]) {
    const values = new Float32Array(MAX_VISITORS * 4);
    [...this.#visitors.values()].forEach(({ x, y, radius, speed }, index) =>
      values.set([(x - left) / width, (y - low) / depth, radius, speed], index * 4),
    );
    return { VISITORS: values, VISITOR_COUNT: this.#visitors.size };
  }

  /**
   * It covers the room, with its level in every channel.
   * @param {number} id
   */
  scent(id) {
    const { gl } = this;
    const [scent, before] = [this.scents[id], this.#scentTextures.get(id)];
    if (!scent || scent.levels === before?.levels) return before?.texture;
    const bytes = atob(scent.levels);
    const image = new ImageData(scent.columns, bytes.length / scent.columns);
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < bytes.length; cell++) pixels[cell] = bytes.charCodeAt(cell) * 0x01010101;
    const texture = fillTexture(gl, before?.texture ?? createTexture(gl), image, [image.width, image.height]);
    this.#scentTextures.set(id, { levels: scent.levels, texture });
    return texture;
  }

  copyScreen() {
    const { gl, screen } = this;
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    gl.bindTexture(gl.TEXTURE_2D, screen.texture);
    if (width !== screen.width || height !== screen.height)
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGB8, width, height, 0, gl.RGB, gl.UNSIGNED_BYTE, null);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
    return Object.assign(screen, { width, height });
  }
}
