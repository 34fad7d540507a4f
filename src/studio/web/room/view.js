// The room from above, redrawn at the screen's own rate.

import { TICK_MS } from "../protocol.js";
import { Camera } from "./camera.js";
import { Cast } from "./cast.js";
import { drawCreatures, drawVisitors } from "./figures.js";
import { drawFloor, drawWalls } from "./floor.js";

export class RoomView {
  camera = new Camera();
  cast = new Cast();
  /** @type {import("../protocol.js").Piece | undefined} */
  piece;
  /** @type {import("../protocol.js").Frame | undefined} The latest, until it is drawn. */
  fresh;
  /** @type {import("../protocol.js").Zone[]} */
  zones = [];
  arrived = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const draw = () => {
      requestAnimationFrame(draw);
      if (this.piece) this.draw(this.piece);
    };
    draw();
  }

  /** @param {import("../protocol.js").Piece} piece */
  setPiece(piece) {
    this.piece = piece;
    this.fresh = undefined;
  }

  /** @param {import("../protocol.js").Frame} frame */
  setFrame(frame) {
    this.fresh = frame;
    this.arrived = performance.now();
  }

  /** @param {import("../protocol.js").Piece} piece */
  draw(piece) {
    const { canvas, pen, camera, cast } = this;
    if (this.fresh) cast.update(this.fresh, piece);
    this.fresh = undefined;

    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    camera.fit(piece, canvas.clientWidth, canvas.clientHeight);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    camera.applyTo(pen);

    const progress = Math.min((performance.now() - this.arrived) / TICK_MS, 1);
    drawFloor(pen, piece, this.zones, camera.scale);
    drawVisitors(pen, cast, piece.visitorRadius, progress);
    drawCreatures(pen, cast, camera.scale, progress);
    drawWalls(pen, piece, camera.scale);
  }
}
