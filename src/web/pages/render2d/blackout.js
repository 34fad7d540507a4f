// Keeps a projector's light off parts of the room, with a canvas that lies over all else.

import { connection } from "../connection.js";
import { drawPath, zonePath } from "./drawing.js";
import { RETRY_MS, fetchPicture } from "./picture-file.js";

export class Blackout {
  /** @type {ImageBitmap | undefined} */
  #mask;
  /** @type {number | null} */
  #maskKey = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./camera.js").Camera} camera
   */
  constructor(canvas, camera) {
    this.canvas = canvas;
    this.camera = camera;
  }

  draw() {
    const { hidden, shown, picture } = connection.numbers.projection.blackout;
    const [{ zones }, { low, size }] = [connection.landmarks, connection.room];
    if (picture !== this.#maskKey) this.#load(picture);
    this.canvas.hidden = !hidden.length && !shown.length && !picture;
    if (this.canvas.hidden) return;
    const context = this.camera.beginDrawing(this.canvas);
    const fillZones = (/** @type {number[]} */ indices) =>
      indices.forEach((index) => zones[index] && drawPath(context, zonePath(zones[index]), { fill: "black" }));
    // Until a mask has come, nothing says where light may fall.
    const isWaiting = picture && !this.#mask;
    if (shown.length || isWaiting) {
      context.save();
      context.resetTransform();
      context.fillRect(0, 0, this.canvas.width, this.canvas.height);
      context.restore();
    }
    if (isWaiting) return;
    context.globalCompositeOperation = "destination-out";
    fillZones(shown);
    context.globalCompositeOperation = "source-over";
    fillZones(hidden);
    context.scale(1, -1);
    if (picture && this.#mask) context.drawImage(this.#mask, low[0], -low[1] - size[1], size[0], size[1]);
  }

  /** @param {number | null} key */
  async #load(key) {
    this.#maskKey = key;
    while (key && key === this.#maskKey) {
      const mask = await fetchPicture(key).catch(() => undefined);
      if (mask && key === this.#maskKey) {
        this.#mask?.close();
        this.#mask = mask;
        return this.draw();
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
