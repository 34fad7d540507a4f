// One array texture that holds every creature's and mark's picture, so that they can be drawn in one call.

import { CellAllocator, PAGE_SIDE } from "./cell-allocator.js";
import { createTexture } from "./gl.js";

/** @typedef {import("./cell-allocator.js").Cell} Cell */

export const MIP_LEVELS = 4;

/** A page takes 21 MiB. */
export const MAX_PAGES = 32;

export class Atlas {
  /** @type {import("./gl.js").Texture | undefined} Its colours are premultiplied. */
  texture;
  #cells = new CellAllocator();
  /** @type {Map<number, OffscreenCanvasRenderingContext2D>} By side. */
  #scratch = new Map();

  /** @param {import("./gl.js").GL} gl */
  constructor(gl) {
    this.gl = gl;
  }

  /**
   * @param {number} count
   * @param {number} side
   * @returns {Cell[] | undefined} None if they do not all fit.
   */
  allocate(count, side) {
    const [cells, pagesBefore] = [/** @type {Cell[]} */ ([]), this.#cells.pages];
    while (cells.length < count) {
      const cell = this.#cells.take(side);
      if (cell) cells.push(cell);
      else if (this.#cells.pages < MAX_PAGES) this.#cells.addPage();
      else break;
    }
    if (this.#cells.pages > pagesBefore) this.#grow(pagesBefore);
    if (cells.length === count) return cells;
    this.release(cells);
    return undefined;
  }

  /** @param {Cell[]} cells */
  release(cells) {
    cells.forEach((cell) => this.#cells.release(cell));
  }

  /**
   * Puts a picture at a cell's top left. The mip levels are made here, as `generateMipmap` would redo every page.
   * @param {Cell} cell
   * @param {ImageBitmap} bitmap
   * @returns {Uint8ClampedArray} The pixels of the smallest level.
   */
  write({ page, x, y, side }, bitmap) {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, this.texture?.texture ?? null);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    for (let level = 0; level < MIP_LEVELS; level++) {
      const size = side >> level;
      const pen = this.#pen(size);
      pen.clearRect(0, 0, size, size);
      if (level) pen.drawImage(this.#pen(size * 2).canvas, 0, 0, size, size);
      else pen.drawImage(bitmap, 0, 0);
      const [left, top] = [x >> level, y >> level];
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        level,
        left,
        top,
        page,
        size,
        size,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        pen.canvas,
      );
    }
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const smallest = side >> (MIP_LEVELS - 1);
    return this.#pen(smallest).getImageData(0, 0, smallest, smallest).data;
  }

  /** @param {number} side */
  #pen(side) {
    const pen =
      this.#scratch.get(side) ??
      /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true })
      );
    this.#scratch.set(side, pen);
    return pen;
  }

  /** @param {number} pagesBefore */
  #grow(pagesBefore) {
    const { gl, texture: old } = this;
    this.texture = createTexture(gl, { target: gl.TEXTURE_2D_ARRAY, minify: gl.LINEAR_MIPMAP_LINEAR });
    gl.texStorage3D(gl.TEXTURE_2D_ARRAY, MIP_LEVELS, gl.RGBA8, PAGE_SIDE, PAGE_SIDE, this.#cells.pages);
    if (!old) return;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    for (let page = 0; page < pagesBefore; page++) {
      for (let level = 0; level < MIP_LEVELS; level++) {
        gl.framebufferTextureLayer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, old.texture, level, page);
        gl.copyTexSubImage3D(gl.TEXTURE_2D_ARRAY, level, 0, 0, page, 0, 0, PAGE_SIDE >> level, PAGE_SIDE >> level);
      }
    }
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteTexture(old.texture);
  }
}
