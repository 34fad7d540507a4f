// Backdrops and foregrounds: colours, pictures, videos and shaders, each over a rectangle of the room.

import { rgb } from "./gl.js";
import { ShaderPlayer } from "./isf/player.js";
import { ShaderPrograms } from "./isf/programs.js";
import { Surroundings } from "./isf/surroundings.js";
import { LayerPicture } from "./layer-picture.js";
import { LayerVideo } from "./layer-video.js";
import { blendUniform, relativeTo, upsideDown } from "./quads.js";

/** @typedef {import("../protocol.js").Layer} Layer */
/** @typedef {(owner: unknown, problem: import("../protocol.js").Problem | undefined) => void} ReportProblem */

/**
 * @typedef {object} Moment What holds for all of one drawing of the screen.
 * @property {number} seconds The piece's time.
 * @property {import("./quads.js").Rect} screen The part of the room that the canvas shows.
 * @property {import("./quads.js").Rect} room
 * @property {import("../protocol.js").Piece["pictures"]} pictures
 */

/** @typedef {{ picture?: LayerPicture, video?: LayerVideo, shader?: ShaderPlayer }} Content */

/**
 * A backdrop and a foreground can have the same name.
 * @param {Layer} layer
 */
const keyOf = ({ name, order, picture, video, shader }) => `${order} ${name} ${!picture} ${!video} ${shader}`;

export class Layers {
  /** @type {Layer[]} */
  all = [];
  /** @type {Map<string, Content>} Made when a layer is first drawn. */
  #contents = new Map();

  /**
   * @param {import("./quads.js").Quads} quads
   * @param {ReportProblem} report
   */
  constructor(quads, report) {
    this.quads = quads;
    this.report = report;
    this.programs = new ShaderPrograms(quads.gl, report);
    this.surroundings = new Surroundings(quads);
  }

  /** @param {Layer[]} layers */
  set(layers) {
    if (layers === this.all) return;
    this.all = layers;
    const keys = new Set(layers.map(keyOf));
    for (const [key, content] of this.#contents) {
      if (keys.has(key)) continue;
      Object.values(content).forEach((part) => part.dispose());
      this.#contents.delete(key);
    }
  }

  /**
   * @param {Layer} layer
   * @param {Moment} moment
   */
  draw(layer, moment) {
    const { quads } = this;
    const [key, rect] = [keyOf(layer), relativeTo(layer.rect, moment.screen)];
    const content = this.#contents.get(key) ?? {};
    this.#contents.set(key, content);
    if (layer.color && layer.scent !== undefined) {
      const texture = this.surroundings.scent(layer.scent);
      if (texture)
        quads.drawPart(texture, rect, relativeTo(layer.rect, moment.room), blendUniform(layer, true), rgb(layer.color));
    } else if (layer.color) {
      quads.draw(quads.white, rect, blendUniform(layer), rgb(layer.color));
    } else if (layer.picture) {
      const texture = (content.picture ??= new LayerPicture(quads.gl, true)).textureAt(layer.picture, moment);
      if (texture) quads.draw(texture, rect, blendUniform(layer, true));
    } else if (layer.video) {
      content.video ??= new LayerVideo(quads.gl, this.report);
      const texture = content.video.textureAt(layer.video, layer.edition, moment.seconds);
      if (texture) quads.draw(texture, upsideDown(rect), blendUniform(layer));
    } else if (layer.shader && layer.opacity > 0) {
      const compiled = this.programs.get(layer.shader);
      if (compiled) (content.shader ??= new ShaderPlayer(quads, this.surroundings)).draw(compiled, layer, moment);
    }
  }
}
