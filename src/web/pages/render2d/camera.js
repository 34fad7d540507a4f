// Converts between metres in the room, where y is up, and pixels on the page.

export class Camera {
  /** CSS pixels a metre, in x and in y. They differ only on a projector. */
  scale = 1;
  scaleY = 1;
  /** Where the room's origin is on the page. */
  x = 0;
  y = 0;
  /** It keeps the whole room in view, until the user moves it. */
  isFitted = true;

  /**
   * @param {import("../protocol.js").Room} room
   * @param {number} width
   * @param {number} height
   */
  fit({ low, size }, width, height) {
    this.scale = this.scaleY = Math.max(Math.min((width - 36) / size[0], (height - 112) / size[1]), 1e-6);
    this.x = width / 2 - (low[0] + size[0] / 2) * this.scale;
    this.y = height / 2 + (low[1] + size[1] / 2) * this.scale;
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    [this.x, this.y, this.isFitted] = [this.x + dx, this.y + dy, false];
  }

  /**
   * Keeps one point of the page where it is.
   * @param {number} factor
   * @param {number[]} about
   */
  zoom(factor, [left, top]) {
    const change = Math.max(1e-3, Math.min(this.scale * factor, 2e4)) / this.scale;
    this.scale = this.scaleY = this.scale * change;
    this.pan((this.x - left) * (change - 1), (this.y - top) * (change - 1));
  }

  /**
   * @param {number[]} pagePoint
   * @returns {import("../protocol.js").Point}
   */
  toRoom([left, top]) {
    return [(left - this.x) / this.scale, (this.y - top) / this.scaleY];
  }

  /**
   * Sizes and clears a canvas, and returns a context that draws on it in metres.
   * @param {HTMLCanvasElement} canvas
   */
  beginDrawing(canvas) {
    const [context, ratio] = [/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), fitCanvas(canvas)];
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.setTransform(this.scale * ratio, 0, 0, -this.scaleY * ratio, this.x * ratio, this.y * ratio);
    return Object.assign(context, { lineCap: "round", lineJoin: "round" });
  }
}

/**
 * Matches a canvas's resolution to the screen's, and returns the device pixels in one CSS pixel.
 * @param {HTMLCanvasElement} canvas
 */
export function fitCanvas(canvas) {
  const ratio = Math.min(devicePixelRatio, 2);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return ratio;
}
