// Runs the passes of one layer's ISF shader.

import { RenderTarget } from "../gl.js";
import { LayerPicture } from "../layer-picture.js";
import { NO_BLEND, WHOLE, blendUniform, relativeTo } from "../quads.js";
import { imageNames, isImage } from "./glsl.js";
import { evaluate } from "./size-expression.js";

/** @typedef {import("../gl.js").Uniforms} Uniforms */
/** @typedef {import("../layers.js").Moment} Moment */
/** @typedef {import("../quads.js").Rect} Rect */
/** @typedef {import("../../protocol.js").Shader} Shader */
/** @typedef {import("../../protocol.js").Layer} Layer */

/** TIME starts again after six hours, beyond which 32 bits make motion jerky. */
const TIME_WRAP = 21600;

const MAX_TARGET_SIDE = 4096;
const SCENT_SIZE = [256, 256];

/** The input that makes a shader a filter, if it is given no value. */
const FILTER_INPUT = "inputImage";

export class ShaderPlayer {
  /** @type {Map<string, RenderTarget[]>} Each target's last result, and the one to draw into next. */
  #targets = new Map();
  /** @type {Map<string, LayerPicture>} */
  #pictures = new Map();
  /** @type {Map<string, RenderTarget>} Scents, redrawn to span what the shader does. */
  #scents = new Map();
  /** @type {Shader | undefined} */
  #shader;
  #frameIndex = 0;
  #lastSeconds = Infinity;

  /**
   * @param {import("../quads.js").Quads} quads
   * @param {import("./surroundings.js").Surroundings} surroundings
   */
  constructor(quads, surroundings) {
    this.gl = quads.gl;
    this.quads = quads;
    this.surroundings = surroundings;
  }

  /**
   * @param {import("./programs.js").Compiled} compiled
   * @param {Layer} layer
   * @param {Moment} moment
   */
  draw({ shader, program }, layer, moment) {
    const { gl, quads } = this;
    if (shader !== this.#shader) this.#restart(shader);
    const isFilter = shader.inputs.some(({ name }) => name === FILTER_INPUT) && !layer.values?.[FILTER_INPUT];
    const area = isFilter ? moment.screen : layer.rect;
    const [rect, blend] = [relativeTo(area, moment.screen), blendUniform({ ...layer, replaces: isFilter })];
    const [left, low, width, height] = this.#inPixels(rect);
    const uniforms = { ...this.#inputs(shader, layer, area, moment), ...this.#clock(moment.seconds), AREA: area };
    /** @type {Uniforms} */
    const values = Object.assign(uniforms, this.surroundings.visitorUniforms(area));
    if (isFilter) values[FILTER_INPUT] = this.surroundings.copyScreen();
    this.#sizeTargets(shader, [width, height], values);

    shader.passes.forEach(({ target }, index) => {
      const isLast = index === shader.passes.length - 1;
      const pair = this.#targets.get(target ?? "");
      for (const name of imageNames(shader)) {
        const image = /** @type {import("../gl.js").Texture} */ (this.#targets.get(name)?.[0] ?? values[name]);
        Object.assign(values, { [name]: image, [`_${name}_imgRect`]: WHOLE });
        values[`_${name}_imgSize`] = [image.width, image.height];
      }
      values.PASSINDEX = index;
      if (pair) {
        const [next] = pair.reverse();
        const place = { RENDERSIZE: [next.width, next.height], isf_Rect: WHOLE, isf_Origin: [0, 0, 0, 0] };
        next.fill(() => quads.run(program, { ...values, ...place, isf_Blend: NO_BLEND }));
      }
      if (!isLast) return;
      const [x, y, across, up] = this.#inPixels(relativeTo(layer.rect, moment.screen));
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, y, Math.max(across, 0), Math.max(up, 0));
      const place = { RENDERSIZE: [width, height], isf_Rect: rect, isf_Origin: [left, low, 0, 0] };
      if (pair) quads.draw(pair[0], rect, blend);
      else quads.run(program, { ...values, ...place, isf_Blend: blend });
      gl.disable(gl.SCISSOR_TEST);
    });
  }

  /** @param {Rect} rect In shares of the canvas. */
  #inPixels([x, y, width, height]) {
    const { drawingBufferWidth: across, drawingBufferHeight: up } = this.gl;
    const [left, low] = [Math.round(x * across), Math.round(y * up)];
    return [left, low, Math.round((x + width) * across) - left, Math.round((y + height) * up) - low];
  }

  /** @param {number} seconds */
  #clock(seconds) {
    const [now, elapsed] = [new Date(), Math.max(seconds - this.#lastSeconds, 0)];
    const sinceMidnight =
      (now.getHours() * 60 + now.getMinutes()) * 60 + now.getSeconds() + now.getMilliseconds() / 1e3;
    this.#lastSeconds = seconds;
    const DATE = [now.getFullYear(), now.getMonth() + 1, now.getDate(), sinceMidnight];
    return { TIME: seconds % TIME_WRAP, TIMEDELTA: Math.min(elapsed, 1), FRAMEINDEX: this.#frameIndex++, DATE };
  }

  /**
   * The last good version of a shader may have inputs that the layer has no values for.
   * @param {Shader} shader
   * @param {Layer} layer
   * @param {Rect} area
   * @param {Moment} moment
   * @returns {Uniforms}
   */
  #inputs({ inputs }, layer, area, moment) {
    const valueOf = (/** @type {Shader["inputs"][0]} */ input) => {
      const { numbers, picture, scent } = layer.values?.[input.name] ?? {};
      if (!isImage(input)) {
        const own = numbers?.length === input.default.length ? numbers : input.default;
        return own.length > 1 ? own : own[0];
      }
      if (scent !== undefined) return this.#scent(input.name, scent, relativeTo(moment.room, area));
      if (picture && !this.#pictures.has(input.name)) this.#pictures.set(input.name, new LayerPicture(this.gl, false));
      return (picture && this.#pictures.get(input.name)?.textureAt(picture, moment)) || this.quads.clear;
    };
    return Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
  }

  /**
   * @param {string} name
   * @param {number} id
   * @param {Rect} room In shares of what the shader spans.
   */
  #scent(name, id, room) {
    const texture = this.surroundings.scent(id) ?? this.quads.clear;
    if (room.every((share, index) => Math.abs(share - WHOLE[index]) < 1e-4)) return texture;
    const target = this.#scents.get(name) ?? new RenderTarget(this.gl, SCENT_SIZE);
    this.#scents.set(name, target);
    target.fill(() => this.quads.draw(texture, room, NO_BLEND));
    return target;
  }

  /**
   * Every target keeps its contents from frame to frame, as persistent ones must, until its size changes.
   * @param {Shader} shader
   * @param {number[]} size
   * @param {Uniforms} inputs
   */
  #sizeTargets({ passes }, size, inputs) {
    const { gl } = this;
    const scale = Math.min(MAX_TARGET_SIDE / Math.max(...size), 1);
    const [WIDTH, HEIGHT] = size.map((side) => side * scale);
    const side = (/** @type {string | number | null} */ expression, /** @type {number} */ usual) => {
      const pixels = expression === null ? usual : evaluate(String(expression), { ...inputs, WIDTH, HEIGHT });
      return Math.max(1, Math.min(Math.floor(Number.isNaN(pixels) ? usual : pixels), MAX_TARGET_SIDE));
    };
    for (const pass of passes) {
      if (!pass.target || passes.find(({ target }) => target === pass.target) !== pass) continue;
      const [width, height, pair] = [
        side(pass.width, WIDTH),
        side(pass.height, HEIGHT),
        this.#targets.get(pass.target),
      ];
      if (pair?.[0].width === width && pair[0].height === height) continue;
      pair?.forEach((target) => target.dispose());
      const create = () => new RenderTarget(gl, [width, height], pass.isFloat ? floatFormat(gl) : gl.RGBA8);
      this.#targets.set(pass.target, [create(), create()]);
    }
  }

  /** @param {Shader} shader */
  #restart(shader) {
    [...this.#targets.values()].flat().forEach((target) => target.dispose());
    this.#targets.clear();
    [this.#shader, this.#frameIndex] = [shader, 0];
  }

  dispose() {
    [...this.#targets.values(), ...this.#pictures.values(), ...this.#scents.values()]
      .flat()
      .forEach((part) => part.dispose());
  }
}

/**
 * The finest that can be both drawn into and filtered.
 * @param {import("../gl.js").GL} gl
 */
function floatFormat(gl) {
  if (!gl.getExtension("EXT_color_buffer_float")) return gl.RGBA8;
  return gl.getExtension("OES_texture_float_linear") ? gl.RGBA32F : gl.RGBA16F;
}
