// Draws every creature with WebGL2, part of the way from its last position to its latest.

import { fitCanvas } from "./camera.js";
import { Cast, ROWS, ROW_TICKS, SHORT, SLOTS, WIDTH } from "./creature-instances.js";
import { BODIES, TRAILS } from "./shaders.js";

export class Swarm {
  cast = new Cast();
  #newest = 0;
  #arrived = 0;
  /** The usual milliseconds between frames. */
  #interval = 33;
  #gap = 1;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    this.parts = this.#build();
    // A page that runs for months will lose its context at some point.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => ([this.parts, this.cast] = [this.#build(), new Cast()]));
  }

  #build() {
    const gl = this.gl;
    if (!gl) return undefined;
    const [bodies, trails] = [BODIES, TRAILS].map((sources) => {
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
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RG32F, SLOTS, ROWS);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    return [
      { program: trails, corners: SHORT * 2 },
      { program: trails, corners: ROWS * 2 },
      { program: bodies, corners: 4 },
    ].map((part) => ({ ...part, buffer: gl.createBuffer(), count: 0 }));
  }

  /** @param {Parameters<Cast["update"]>} latest */
  take(...latest) {
    const [{ gl, cast, parts }, now, before] = [this, performance.now(), this.cast.tick];
    if (!gl || !parts) return;
    this.#interval += (Math.min(now - this.#arrived, 350) - this.#interval) * 0.2;
    this.#arrived = now;
    if (cast.update(...latest)) {
      this.#newest = (this.#newest + 1) % ROWS;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, this.#newest, SLOTS, 1, gl.RG, gl.FLOAT, cast.row);
    }
    this.#gap = Math.max(0, Math.min(cast.tick - before, 20));
    [...cast.trails, cast.bodies].forEach(({ numbers, count }, index) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, parts[index].buffer);
      gl.bufferData(gl.ARRAY_BUFFER, numbers.subarray(0, count * WIDTH), gl.STREAM_DRAW);
      parts[index].count = count;
    });
  }

  /** @param {import("./camera.js").Camera} camera */
  draw({ scale, rise, x, y }) {
    const { gl, canvas, cast, parts } = this;
    if (!gl || !parts) return;
    const [ratio, width, height] = [fitCanvas(canvas), canvas.clientWidth, canvas.clientHeight];
    const progress = Math.min((performance.now() - this.#arrived) / this.#interval, 1);
    const since = Math.max(cast.tick - (1 - progress) * this.#gap - cast.rowTick, 0) / ROW_TICKS;
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const { program, corners, buffer, count } of parts.filter((part) => part.count)) {
      gl.useProgram(program);
      gl.uniform4f(
        gl.getUniformLocation(program, "view"),
        (2 * scale) / width,
        (2 * rise) / height,
        (2 * x) / width - 1,
        1 - (2 * y) / height,
      );
      for (const [name, value] of Object.entries({ progress, pixel: 1 / scale / ratio, newest: this.#newest, since }))
        gl.uniform1f(gl.getUniformLocation(program, name), value);
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      for (let place = 0; place < WIDTH / 4; place++) {
        gl.enableVertexAttribArray(place);
        gl.vertexAttribPointer(place, 4, gl.FLOAT, false, WIDTH * 4, place * 16);
        gl.vertexAttribDivisor(place, 1);
      }
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, corners, count);
    }
  }
}
