// A Lua file as the server has parsed it, with its declarations, tables and fields found by their places in the text.

/** @typedef {[number, number]} Range */
/** @typedef {{ at: Range, list: Layout[], entries: [string, Range, Layout][] }} Layout */
/** @typedef {{ word: string, start: number, name: Range | null, isTopLevel: boolean, table: Layout }} Call */
/** @typedef {{ calls: Call[], strings: Range[] }} SyntaxTree */
/** @typedef {(text: string) => Promise<SyntaxTree>} Parser */

/**
 * A declaration, such as `["state", "school"]` or `["body"]`, and then keys and list indices into it.
 * @typedef {{ declaration: [string, string?], path: (string | number)[] }} Address
 */

/**
 * @typedef {object} Field
 * @property {string | number} key Its index, if it has no key.
 * @property {number} start Of its key, if it has one.
 * @property {Expression} value
 */

/**
 * The text that a string literal stands for, or nothing if this is not one.
 * @param {string} literal
 */
export function unquote(literal) {
  const inside = literal.match(/^"((?:[^"\\]|\\["'\\])*)"$|^'((?:[^'\\]|\\["'\\])*)'$/);
  return inside ? (inside[1] ?? inside[2]).replace(/\\(.)/g, "$1") : undefined;
}

export class Expression {
  /**
   * @param {LuaSource} source
   * @param {Layout} layout
   */
  constructor(source, layout) {
    this.source = source;
    this.layout = layout;
    this.start = layout.at[0];
    this.end = layout.at[1];
    // The parser leaves a closing bracket out of some expressions, and none can follow a field by itself.
    if (source.text[this.start] !== "{") this.end += source.text.slice(this.end).match(/^(\s*\])*/)?.[0].length ?? 0;
    this.text = source.text.slice(this.start, this.end);
    const call = source.callsByStart.get(this.start);
    /** Its word, if it is one with a table, as in `wander { … }`. */
    this.call = call && call.table.at[1] === this.end && source.text[call.table.at[0]] === "{" ? call : undefined;
  }

  /**
   * Itself if it is a table that is written out, or else its word's.
   * @returns {Expression | undefined}
   */
  get table() {
    if (this.call) return new Expression(this.source, this.call.table);
    return this.text.startsWith("{") && this.text.endsWith("}") ? this : undefined;
  }

  /**
   * In the order in which they are written.
   * @returns {Field[]}
   */
  get fields() {
    const { list = [], entries = [] } = this.table?.layout ?? {};
    const keyStart = (/** @type {number} */ at) =>
      /["']/.test(this.source.text[at]) ? this.source.text.lastIndexOf("[", at) : at;
    return [
      ...list.map((value, key) => ({ key, start: value.at[0], value: new Expression(this.source, value) })),
      ...entries.map(([key, at, value]) => ({
        key,
        start: keyStart(at[0]),
        value: new Expression(this.source, value),
      })),
    ].sort((a, b) => a.start - b.start);
  }

  /** @param {string | number} key */
  get(key) {
    return this.fields.filter((field) => field.key === key).at(-1)?.value;
  }

  get string() {
    return unquote(this.text);
  }

  get number() {
    return /^-?(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(this.text) ? Number(this.text) : undefined;
  }

  get line() {
    return this.source.text.slice(0, this.start).split("\n").length;
  }
}

export class LuaSource {
  /**
   * @param {string} text
   * @param {SyntaxTree} tree
   */
  constructor(text, tree) {
    this.text = text;
    this.tree = tree;
    this.callsByStart = new Map(tree.calls.map((call) => [call.start, call]));
    /** Those at the top level that have a table. */
    this.declarations = tree.calls
      .filter((call) => call.isTopLevel && text[call.table.at[0]] === "{")
      .map((call) => ({
        word: call.word,
        name: call.name ? (unquote(text.slice(...call.name)) ?? null) : undefined,
        start: call.start,
        end: call.table.at[1] + (text.slice(call.table.at[1]).match(/^\s*\)/)?.[0].length ?? 0),
        call,
        table: new Expression(this, call.table),
      }));
  }

  /**
   * The last, since that is the one that counts.
   * @param {Address["declaration"]} wanted
   */
  declaration([word, name]) {
    return this.declarations.filter((found) => found.word === word && found.name === name).at(-1);
  }

  /** @param {Address} address */
  at({ declaration, path }) {
    /** @type {Expression | undefined} */
    let found = this.declaration(declaration)?.table;
    for (const key of path) found = found?.get(key);
    return found;
  }
}

/**
 * @param {Address} address
 * @param {...(string | number)} keys
 * @returns {Address}
 */
export const within = ({ declaration, path }, ...keys) => ({ declaration, path: [...path, ...keys] });
