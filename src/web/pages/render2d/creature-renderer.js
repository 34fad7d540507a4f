// Draws every creature with WebGL2, interpolated between the last two frames.

import { fitCanvas } from "./camera.js";
import {
  CreatureInstances,
  TRAIL_ROWS,
  TICKS_PER_ROW,
  SHORT_TRAIL_ROWS,
  TRAIL_SLOTS,
  INSTANCE_FLOATS,
} from "./creature-instances.js";
import { BODY_SHADERS, TRAIL_SHADERS } from "./shaders.js";

export class CreatureRenderer {
  instances = new CreatureInstances();
  #newestRow = 0;
  #lastFrameTime = 0;
  /** A moving average, in milliseconds. */
  #frameInterval = 33;
  #elapsedTicks = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    this.passes = this.#createPasses();
    // A page that runs for months will lose its context at some point.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener(
      "webglcontextrestored",
      () => ([this.passes, this.instances] = [this.#createPasses(), new CreatureInstances()]),
    );
  }

  #createPasses() {
    const gl = this.gl;
    if (!gl) return undefined;
    const [bodies, trails] = [BODY_SHADERS, TRAIL_SHADERS].map((sources) => {
      const program = gl.createProgram();
      for (const [stage, source] of sources.entries()) {
        const shader = /** @type {WebGLShader} */ (gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
        gl.shaderSource(shader, source);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.linkProgram(program);
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program) ?? "");
      return program;
    });
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RG32F, TRAIL_SLOTS, TRAIL_ROWS);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    return [
      { program: trails, vertexCount: SHORT_TRAIL_ROWS * 2 },
      { program: trails, vertexCount: TRAIL_ROWS * 2 },
      { program: bodies, vertexCount: 4 },
    ].map((pass) => ({ ...pass, buffer: gl.createBuffer(), count: 0 }));
  }

  /** @param {Parameters<CreatureInstances["update"]>} args */
  update(...args) {
    const [{ gl, instances, passes }, now, before] = [this, performance.now(), this.instances.tick];
    if (!gl || !passes) return;
    this.#frameInterval += (Math.min(now - this.#lastFrameTime, 350) - this.#frameInterval) * 0.2;
    this.#lastFrameTime = now;
    if (instances.update(...args)) {
      this.#newestRow = (this.#newestRow + 1) % TRAIL_ROWS;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, this.#newestRow, TRAIL_SLOTS, 1, gl.RG, gl.FLOAT, instances.newestRow);
    }
    this.#elapsedTicks = Math.max(0, Math.min(instances.tick - before, 20));
    [...instances.trails, instances.bodies].forEach(({ floats, count }, index) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, passes[index].buffer);
      gl.bufferData(gl.ARRAY_BUFFER, floats.subarray(0, count * INSTANCE_FLOATS), gl.STREAM_DRAW);
      passes[index].count = count;
    });
  }

  /** @param {import("./camera.js").Camera} camera */
  draw({ scale, scaleY, x, y }) {
    const { gl, canvas, instances, passes } = this;
    if (!gl || !passes) return;
    const [ratio, width, height] = [fitCanvas(canvas), canvas.clientWidth, canvas.clientHeight];
    const progress = Math.min((performance.now() - this.#lastFrameTime) / this.#frameInterval, 1);
    const since = Math.max(instances.tick - (1 - progress) * this.#elapsedTicks - instances.rowTick, 0) / TICKS_PER_ROW;
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { program, vertexCount, buffer, count } of passes.filter((pass) => pass.count)) {
      gl.useProgram(program);
      gl.uniform4f(
        gl.getUniformLocation(program, "view"),
        (2 * scale) / width,
        (2 * scaleY) / height,
        (2 * x) / width - 1,
        1 - (2 * y) / height,
      );
      for (const [name, value] of Object.entries({
        progress,
        pixel: 1 / scale / ratio,
        newest: this.#newestRow,
        since,
      }))
        gl.uniform1f(gl.getUniformLocation(program, name), value);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      for (let attribute = 0; attribute < INSTANCE_FLOATS / 4; attribute++) {
        gl.enableVertexAttribArray(attribute);
        gl.vertexAttribPointer(attribute, 4, gl.FLOAT, false, INSTANCE_FLOATS * 4, attribute * 16);
        gl.vertexAttribDivisor(attribute, 1);
      }
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, vertexCount, count);
    }
  }
}
