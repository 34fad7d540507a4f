// Compiles a piece's shaders. When one fails, its last good version plays on, even after the page is reloaded.

import { CompileError, Program } from "../gl.js";
import { translate } from "./glsl.js";

/** @typedef {import("../../protocol.js").Shader} Shader */
/** @typedef {{ shader: Shader, program: Program }} Compiled */
/** @typedef {{ isVertex: boolean, line: number, message: string }} Failure */

export class ShaderPrograms {
  /** @type {Map<string, { text: string, compiled: Compiled | undefined }>} By file. `text` is what was last tried. */
  #files = new Map();

  /**
   * @param {import("../gl.js").GL} gl
   * @param {import("../layers.js").ReportProblem} report
   */
  constructor(gl, report) {
    this.gl = gl;
    this.report = report;
  }

  /** @param {string} file */
  get(file) {
    return this.#files.get(file)?.compiled;
  }

  /** @param {import("../../protocol.js").Piece} piece */
  set({ name, shaders }) {
    for (const [file, { compiled }] of this.#files) {
      if (file in shaders) continue;
      compiled?.program.dispose();
      this.#files.delete(file);
      this.report(file, undefined);
    }
    for (const [file, shader] of Object.entries(shaders)) {
      const [text, before, storageKey] = [JSON.stringify(shader), this.#files.get(file), `shader/${name}/${file}`];
      if (text === before?.text) continue;
      const result = this.#compile(shader);
      if ("program" in result) {
        before?.compiled?.program.dispose();
        inStorage((storage) => storage.setItem(storageKey, text));
        this.#files.set(file, { text, compiled: result });
        this.report(file, undefined);
      } else {
        this.#files.set(file, { text, compiled: before?.compiled ?? this.#recall(storageKey) });
        this.report(file, problemOf(shader, result));
      }
    }
  }

  /** @param {string} storageKey */
  #recall(storageKey) {
    const result = inStorage((storage) => this.#compile(JSON.parse(storage.getItem(storageKey) ?? "")));
    return result && "program" in result ? result : undefined;
  }

  /**
   * ISF files are written for many versions of GLSL, so both of the browser's are tried.
   * @param {Shader} shader
   * @returns {Compiled | Failure}
   */
  #compile(shader) {
    /** @type {Failure[]} */
    const failures = [];
    for (const isModern of [true, false]) {
      const stages = translate(shader, isModern);
      const sources = stages.map(({ text }) => text);
      try {
        return { shader, program: new Program(this.gl, sources) };
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        const [, line = 0, message = error.message] = error.message.match(/ERROR: \d+:(\d+): (.*)/) ?? [];
        const { isVertex } = error;
        failures.push({ isVertex, message, line: Number(line) - stages[isVertex ? 0 : 1].headerLines });
      }
    }
    // The version that got further is the one that the file was written for.
    const [modern, old] = failures;
    return (Number(modern.isVertex) - Number(old.isVertex) || old.line - modern.line) > 0 ? old : modern;
  }
}

/**
 * Storage may be full or forbidden, and what it holds may be from another version.
 * @template T
 * @param {(storage: Storage) => T} action
 */
function inStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {Shader} shader
 * @param {Failure} failure
 * @returns {import("../../protocol.js").Problem}
 */
function problemOf(shader, failure) {
  const vertex = failure.isVertex ? shader.vertex : null;
  const file = vertex ? shader.file.replace(/\.\w+$/, ".vs") : shader.file;
  const lines = (vertex ?? shader.source).trimEnd().split("\n");
  const line = Math.max(1, Math.min(failure.line, lines.length));
  const title = `${file}:${line}: ${failure.message
    .replaceAll(/isf_Frag(Coord|Color)/g, "gl_Frag$1")
    .replaceAll("\0", "")
    .trim()}`;
  const fix = "mend it and save; until then its last good version plays, if it had one";
  const text = `${title}\n${line} | ${lines[line - 1].trimEnd()}\n${fix}`;
  return { error: true, title, text, fix, count: 1, place: [file, line] };
}
