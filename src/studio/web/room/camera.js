// Between metres in the room, where y is up, and pixels on the page.

const MARGIN = 18;

export class Camera {
  /** CSS pixels a metre. */
  scale = 1;
  /** Where the room's 0, 0 is. */
  x = 0;
  y = 0;

  /**
   * @param {import("../protocol.js").Piece} piece
   * @param {number} width
   * @param {number} height
   */
  fit({ low, size }, width, height) {
    this.scale = Math.max(Math.min((width - 2 * MARGIN) / size[0], (height - 2 * MARGIN) / size[1]), 1e-6);
    this.x = width / 2 - (low[0] + size[0] / 2) * this.scale;
    this.y = height / 2 + (low[1] + size[1] / 2) * this.scale;
  }

  /**
   * @param {number} left
   * @param {number} top
   * @returns {import("../protocol.js").Point}
   */
  toRoom(left, top) {
    return [(left - this.x) / this.scale, (this.y - top) / this.scale];
  }

  /**
   * Makes a context draw in metres.
   * @param {CanvasRenderingContext2D} pen
   */
  applyTo(pen) {
    const ratio = devicePixelRatio;
    pen.setTransform(this.scale * ratio, 0, 0, -this.scale * ratio, this.x * ratio, this.y * ratio);
  }
}
