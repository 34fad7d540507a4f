// The file of the species that is being edited. It is the only truth: each action changes its text, and the forms are
// made again from that.

import { connection } from "../../connection.js";
import { editFiles, parse, readFile, sourceOf, writeFiles } from "../edits.js";
import { renameState } from "../lua/renames.js";
import { applyChanges } from "../lua/splices.js";
import { showError } from "../toast.js";
import { loadWords } from "../words.js";

/** @import { LuaSource } from "../lua/source.js" */
/** @import { Change } from "../lua/splices.js" */

export class SpeciesFile {
  /** @type {LuaSource | undefined} There is none while the file has a mistake that stops it being parsed. */
  source;
  /** @type {string[]} The pictures in the piece's folder. */
  pictures = [];
  /** @type {Promise<unknown>} Actions go one at a time, each on the text that the last one left. */
  #queue = Promise.resolve();

  /**
   * @param {string} species
   * @param {() => void} onChange
   */
  constructor(species, onChange) {
    this.species = species;
    this.path = `${species}.lua`;
    this.onChange = onChange;
  }

  /**
   * @template T
   * @param {() => Promise<T>} action
   */
  #enqueue(action) {
    return (this.#queue = this.#queue.then(action).catch(showError));
  }

  async #read() {
    await loadWords();
    const [text, pictures] = await Promise.all([
      readFile(this.path),
      connection.request({ type: "file", task: "list_pictures" }),
    ]);
    if (text === this.source?.text && `${pictures}` === `${this.pictures}`) return;
    [this.source, this.pictures] = [text === null ? undefined : await sourceOf(text).catch(() => undefined), pictures];
    this.onChange();
  }

  refresh() {
    return this.#enqueue(() => this.#read().catch(() => undefined));
  }

  /**
   * Gives something true if the file was written.
   * @param {string} label
   * @param {Change} change
   */
  edit(label, change) {
    return this.editInSteps(label, () => [change]);
  }

  /**
   * @param {string} label
   * @param {(source: LuaSource) => Change[]} changesOf
   */
  editInSteps(label, changesOf) {
    return this.#enqueue(async () => {
      const { source, path } = this;
      if (!source) throw `${path} has a mistake in it, so mend that first`;
      const { text } = await applyChanges(source, changesOf(source), parse);
      const files = [{ path, base: source.text, text }];
      const written = text !== source.text && (await writeFiles(label, { task: "save_checked", files }));
      await this.#read();
      // A control that was refused must show the file's value again.
      if (!written) this.onChange();
      return written;
    });
  }

  /** @param {[string, string]} names */
  renameState(names) {
    const others = connection.piece.species
      .filter(({ name, states }) => name !== this.species && states.some((state) => state.name === names[0]))
      .map(({ name }) => name);
    const changes = (/** @type {string} */ path) => [
      renameState(this.species, names, { isOwnFile: path === this.path, others }),
    ];
    return this.#enqueue(async () => {
      const written = await editFiles(`renaming ${names[0]}`, changes);
      await this.#read();
      return written;
    });
  }
}
