// All that lives in one WebGL context, drawn from back to front. `src/pictures/scene.rs` does the same for films.

import { connection } from "../connection.js";
import { TICKS_PER_SECOND } from "../protocol.js";
import { Groups } from "./batches.js";
import { Figures } from "./figures.js";
import { Program, createTexture, fillTexture } from "./gl.js";
import { Layers } from "./layers.js";
import { Marks } from "./marks.js";
import { PICTURE_SHADERS } from "./picture-shaders.js";
import { PictureStore } from "./picture-store.js";
import { Quads, WHOLE, blendUniform, upsideDown } from "./quads.js";
import { SHAPE_SHADERS } from "./shaders.js";
import { Step } from "./step.js";
import { Style } from "./style.js";
import { Trails } from "./trails.js";

export class Scene {
  groups = new Groups();
  /** The last frame, and the step that led to it. */
  tick = -Infinity;
  step = new Step(Infinity, false, 0);
  /** A picture has come, or has moved in the atlas, since the batches were filled. */
  hasNewPictures = false;
  /** @type {{ looks: unknown, key: string, all: Style[] }} */
  #styles = { looks: undefined, key: "", all: [] };
  /** @type {import("./gl.js").Texture | undefined} */
  #floor;

  /**
   * @param {import("./gl.js").GL} gl
   * @param {import("./layers.js").ReportProblem} report
   */
  constructor(gl, report) {
    this.gl = gl;
    this.shapeProgram = new Program(gl, SHAPE_SHADERS);
    this.pictureProgram = new Program(gl, PICTURE_SHADERS);
    this.quads = new Quads(gl);
    this.trails = new Trails(gl);
    this.pictures = new PictureStore(gl, () => (this.hasNewPictures = true));
    this.figures = new Figures(this.pictures, this.trails);
    this.marks = new Marks(this.groups, this.pictures);
    this.layers = new Layers(this.quads, report);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {import("../protocol.js").Piece} piece */
  setPiece(piece) {
    this.pictures.described = piece.pictures;
    this.layers.programs.set(piece);
  }

  /** @param {HTMLCanvasElement | undefined} canvas What lies behind everything, over the whole screen. */
  setFloor(canvas) {
    const { gl } = this;
    if (this.#floor) gl.deleteTexture(this.#floor.texture);
    this.#floor = canvas && fillTexture(gl, createTexture(gl), canvas, [canvas.width, canvas.height]);
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {import("./style.js").ViewOptions} options
   */
  update(frame, options) {
    const [width, depth] = connection.room.size;
    this.step = new Step(frame.tick - this.tick, options.projected, Math.min(width, depth) / 2);
    this.tick = frame.tick;
    this.hasNewPictures = false;
    for (const { shortTrails, longTrails, shapes, pictures } of this.groups.all)
      [shortTrails, longTrails, shapes, pictures].forEach((batch) => batch.clear());
    this.figures.follow(
      frame,
      this.#stylesFor(options),
      this.step,
      new Map(options.projected ? connection.effects.colors : []),
    );
    this.trails.beginFrame(frame.tick, this.step);
    this.figures.highlighted = options.highlighted;
    this.figures.write(this.step, options.minTrailSeconds);
    this.trails.endFrame();
    this.layers.surroundings.follow(frame, this.step);
    this.pictures.sweep(performance.now());
  }

  /** @param {import("./style.js").ViewOptions} options */
  #stylesFor(options) {
    const [{ looks }, key] = [connection.numbers, `${options.projected}`];
    if (looks !== this.#styles.looks || key !== this.#styles.key) {
      const all = looks.map((look) => {
        const index = look.state;
        const species = connection.piece.species.filter(({ firstLook }) => firstLook <= index).length - 1;
        return new Style(look, { index, species, group: this.groups.at(look.order) }, options);
      });
      this.#styles = { looks, key, all };
    }
    return this.#styles.all;
  }

  /**
   * @param {import("../protocol.js").Frame} frame
   * @param {import("./quads.js").Rect} screen The part of the room that the canvas shows.
   * @param {number} progress From the frame before to the last.
   */
  draw(frame, screen, progress) {
    const { gl, groups, layers, pictures, step } = this;
    const [{ projection }, { low, size }] = [connection.numbers, connection.room];
    const tick = this.tick - (1 - progress) * step.ticks;
    groups.all.forEach(({ markShapes, markPictures }) => [markShapes, markPictures].forEach((batch) => batch.clear()));
    if (step.projected) this.marks.write(projection, frame, tick);
    layers.set(step.projected ? projection.layers : []);
    layers.surroundings.scents = connection.effects.scents;
    layers.all.forEach(({ order }) => groups.at(order));

    const [left, bottom, width, depth] = screen;
    pictures.pixelsPerMetre = Math.max(gl.drawingBufferWidth / width, gl.drawingBufferHeight / depth);
    pictures.review(performance.now());
    const view = [2 / width, 2 / depth, (-2 * left) / width - 1, (-2 * bottom) / depth - 1];
    const uniforms = { view, progress, pixel: 1 / pictures.pixelsPerMetre, atlas: pictures.atlas.texture };
    const room = [low[0], low[1], size[0], size[1]];
    const moment = { seconds: tick / TICKS_PER_SECOND, screen, room, pictures: pictures.described };

    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (this.#floor) this.quads.draw(this.#floor, upsideDown(WHOLE), blendUniform({ opacity: 1, isAdditive: false }));
    for (const group of groups.all) {
      for (const layer of layers.all) if (layer.order === group.order) layers.draw(layer, moment);
      group.markShapes.draw(this.shapeProgram, uniforms);
      group.markPictures.draw(this.pictureProgram, uniforms);
      this.trails.draw(group, uniforms, tick);
      group.shapes.draw(this.shapeProgram, uniforms);
      group.pictures.draw(this.pictureProgram, uniforms);
    }
  }

  /** Stops what would go on without the context. */
  dispose() {
    this.layers.set([]);
  }
}
