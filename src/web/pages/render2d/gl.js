// Thin wrappers round WebGL2's programs, textures and render targets.

/** @typedef {WebGL2RenderingContext} GL */
/** @typedef {{ texture: WebGLTexture, width: number, height: number }} Texture */
/** @typedef {Record<string, number | number[] | Float32Array | Texture | undefined>} Uniforms */

/** The message is the compiler's or the linker's log. */
export class CompileError extends Error {
  /**
   * @param {string | null} log
   * @param {boolean} isVertex
   */
  constructor(log, isVertex) {
    super(log ?? "");
    this.isVertex = isVertex;
  }
}

export class Program {
  /**
   * @param {GL} gl
   * @param {string[]} sources The vertex shader and the fragment shader.
   */
  constructor(gl, sources) {
    this.gl = gl;
    const program = (this.program = gl.createProgram());
    /** @type {CompileError | undefined} */
    let error;
    for (const [stage, source] of sources.entries()) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(stage ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS))
        error ??= new CompileError(gl.getShaderInfoLog(shader), stage === 0);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      error ??= new CompileError(gl.getProgramInfoLog(program), false);
      this.dispose();
      throw error;
    }
    this.uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, index) => {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
      return { name: name.replace("[0]", ""), type, location: gl.getUniformLocation(program, name) };
    });
  }

  /** @param {Uniforms} values Those that the program does not use are ignored. */
  use(values) {
    const { gl } = this;
    let unit = 0;
    gl.useProgram(this.program);
    for (const { name, type, location } of this.uniforms) {
      const value = /** @type {any} */ (values[name]);
      if (type === gl.SAMPLER_2D || type === gl.SAMPLER_2D_ARRAY) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(type === gl.SAMPLER_2D ? gl.TEXTURE_2D : gl.TEXTURE_2D_ARRAY, value?.texture ?? null);
        gl.uniform1i(location, unit++);
      } else if (value === undefined) continue;
      else if (type === gl.FLOAT) gl.uniform1f(location, value);
      else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, value);
      else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, value);
      else gl.uniform1i(location, Math.round(value));
    }
  }

  dispose() {
    this.gl.deleteProgram(this.program);
  }
}

/**
 * It is left bound, with no storage yet.
 * @param {GL} gl
 * @param {{ target?: number, minify?: number, magnify?: number }} options
 */
export function createTexture(gl, { target = gl.TEXTURE_2D, minify = gl.LINEAR, magnify = gl.LINEAR } = {}) {
  const texture = gl.createTexture();
  gl.bindTexture(target, texture);
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, minify);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, magnify);
  gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return { texture, width: 0, height: 0 };
}

/**
 * @param {GL} gl
 * @param {Texture} texture
 * @param {TexImageSource} source
 * @param {number[]} size
 */
export function fillTexture(gl, texture, source, [width, height]) {
  gl.bindTexture(gl.TEXTURE_2D, texture.texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
  return Object.assign(texture, { width, height });
}

/** A texture that can be drawn into. */
export class RenderTarget {
  /**
   * @param {GL} gl
   * @param {number[]} size
   * @param {number} format
   */
  constructor(gl, [width, height], format = gl.RGBA8) {
    this.gl = gl;
    this.width = width;
    this.height = height;
    this.texture = createTexture(gl).texture;
    this.framebuffer = gl.createFramebuffer();
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  /** @param {() => void} draw What it draws replaces all that the texture held. */
  fill(draw) {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(0, 0, this.width, this.height);
    gl.disable(gl.BLEND);
    gl.clear(gl.COLOR_BUFFER_BIT);
    draw();
    gl.enable(gl.BLEND);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }

  dispose() {
    this.gl.deleteFramebuffer(this.framebuffer);
    this.gl.deleteTexture(this.texture);
  }
}

/** @param {string} hex */
export const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
