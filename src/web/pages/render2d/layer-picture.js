// The picture of a backdrop, a foreground or a shader's input, with a texture for each frame.

import { createTexture, fillTexture } from "./gl.js";
import { RETRY_MS, cutFrames, fetchPicture, frameAt, stillPicture, totalSeconds } from "./picture-file.js";

export class LayerPicture {
  /** @type {import("./gl.js").Texture[]} With y up. */
  #frames = [];
  #durations = [1];
  #key = 0;
  #retryAt = Infinity;

  /**
   * @param {import("./gl.js").GL} gl
   * @param {boolean} isPremultiplied
   */
  constructor(gl, isPremultiplied) {
    this.gl = gl;
    this.isPremultiplied = isPremultiplied;
  }

  /**
   * The picture before plays on until a new one has loaded.
   * @param {number} key
   * @param {import("./layers.js").Moment} moment
   * @returns {import("./gl.js").Texture | undefined}
   */
  textureAt(key, { seconds, pictures }) {
    if (key !== this.#key || performance.now() > this.#retryAt) {
      [this.#key, this.#retryAt] = [key, Infinity];
      this.#load(key, pictures[key]).catch(() => (this.#retryAt = performance.now() + RETRY_MS));
    }
    return this.#frames[frameAt(this.#durations, seconds % totalSeconds(this.#durations))];
  }

  /**
   * @param {number} key
   * @param {import("../protocol.js").Picture | undefined} description
   */
  async #load(key, description) {
    const { gl } = this;
    const premultiplyAlpha = this.isPremultiplied ? "premultiply" : "none";
    const sheet = await fetchPicture(key, { premultiplyAlpha });
    const picture = description ?? stillPicture(sheet);
    const scale = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE) / Math.max(...picture.size), 1);
    const [resizeWidth, resizeHeight] = picture.size.map((side) => Math.max(Math.floor(side * scale), 1));
    const options = scale < 1 ? { resizeWidth, resizeHeight } : {};
    const bitmaps = await cutFrames(sheet, picture, { ...options, premultiplyAlpha, imageOrientation: "flipY" });
    if (key === this.#key) {
      this.#frames.forEach(({ texture }) => gl.deleteTexture(texture));
      const filters = { minify: gl.LINEAR_MIPMAP_LINEAR, magnify: picture.isPixelArt ? gl.NEAREST : gl.LINEAR };
      this.#durations = picture.durations;
      this.#frames = bitmaps.map((bitmap) => {
        const texture = fillTexture(gl, createTexture(gl, filters), bitmap, [bitmap.width, bitmap.height]);
        gl.generateMipmap(gl.TEXTURE_2D);
        return texture;
      });
    }
    [sheet, ...bitmaps].forEach((bitmap) => bitmap.close());
  }

  dispose() {
    this.#frames.forEach(({ texture }) => this.gl.deleteTexture(texture));
    this.#key = 0;
  }
}
