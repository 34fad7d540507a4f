// Draws the connection's frames on a canvas, interpolated between the last two, and outlives the loss of its context.

import { connection } from "../connection.js";
import { fitCanvas } from "./camera.js";
import { Labels } from "./labels.js";
import { Scene } from "./scene.js";

/** How long a lost context is given to come back, before a new canvas is tried. */
const RESTORE_MS = 1000;

/** With no frame for this long, the piece is taken to be paused. */
const PAUSE_MS = 350;

export class Renderer {
  labels = new Labels();
  /** @type {Scene | undefined} None while there is no context. */
  scene;
  /** The frame must be gone through again, as when the options have changed. */
  isStale = true;
  /** @type {HTMLCanvasElement | undefined} */
  #floor;
  /** @type {Map<unknown, import("../protocol.js").Problem>} */
  #problems = new Map();
  #lastFrameTime = 0;
  /** A moving average, in milliseconds. */
  #frameInterval = 33;
  #retryTimer = 0;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{ isOpaque: boolean }} options
   */
  constructor(canvas, { isOpaque }) {
    this.canvas = canvas;
    this.isOpaque = isOpaque;
    canvas.after(this.labels.container);
    this.#adopt(canvas);
    connection.on("frame", () => (this.isStale = true));
    connection.on("piece", () => {
      // The last frame's looks are numbered for the piece before.
      connection.frame = undefined;
      this.scene?.setPiece(connection.piece);
    });
    connection.on("effects", () => {
      const { effects, numbers, frame } = connection;
      this.scene?.marks.add(effects.events, numbers.projection.marks, frame?.tick ?? this.scene.tick);
    });
  }

  /** @param {HTMLCanvasElement} canvas */
  #adopt(canvas) {
    this.canvas = canvas;
    // A page that runs for months will lose its context at some point.
    canvas.addEventListener("webglcontextlost", (event) => {
      if (canvas !== this.canvas) return;
      event.preventDefault();
      this.#giveUpScene();
    });
    canvas.addEventListener("webglcontextrestored", () => canvas === this.canvas && this.#createScene());
    this.#createScene();
  }

  #createScene() {
    clearTimeout(this.#retryTimer);
    const gl = this.canvas.getContext("webgl2", { alpha: !this.isOpaque, antialias: false, depth: false });
    if (!gl) return this.#giveUpScene();
    try {
      this.scene = new Scene(gl, (owner, problem) => gl.isContextLost() || this.#report(owner, problem));
      this.scene.setPiece(connection.piece);
      this.scene.setFloor(this.#floor);
      this.isStale = true;
    } catch (error) {
      if (!gl.isContextLost()) throw error;
      this.#giveUpScene();
    }
  }

  #giveUpScene() {
    this.scene?.dispose();
    this.scene = undefined;
    this.labels.clear();
    [...this.#problems.keys()].forEach((owner) => this.#report(owner, undefined));
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      const fresh = /** @type {HTMLCanvasElement} */ (this.canvas.cloneNode());
      this.canvas.replaceWith(fresh);
      this.#adopt(fresh);
    }, RESTORE_MS);
  }

  /** @type {import("./layers.js").ReportProblem} */
  #report(owner, problem) {
    if (problem) this.#problems.set(owner, problem);
    else if (!this.#problems.delete(owner)) return;
    connection.emit("renderProblems", [...this.#problems.values()]);
  }

  /** @param {HTMLCanvasElement | undefined} canvas What lies behind everything, over the whole screen. */
  setFloor(canvas) {
    this.#floor = canvas;
    this.scene?.setFloor(canvas);
  }

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {import("./style.js").ViewOptions} options
   */
  draw(camera, options) {
    const [{ scene, canvas }, { frame, effects }, now] = [this, connection, performance.now()];
    if (!scene || !frame || scene.gl.isContextLost()) return;
    const { clientWidth, clientHeight } = canvas;
    fitCanvas(canvas);
    if (this.isStale || (scene.hasNewPictures && now - this.#lastFrameTime > PAUSE_MS)) {
      this.#frameInterval += (Math.min(now - this.#lastFrameTime, PAUSE_MS) - this.#frameInterval) * 0.2;
      [this.#lastFrameTime, this.isStale] = [now, false];
      scene.update(frame, options);
      this.labels.update(scene.figures, options.projected ? effects.labels : []);
    }
    const progress = Math.min((now - this.#lastFrameTime) / this.#frameInterval, 1);
    const screen = [...camera.toRoom([0, clientHeight]), clientWidth / camera.scale, clientHeight / camera.scaleY];
    scene.draw(frame, screen, progress);
    this.labels.place(camera, progress);
  }
}
