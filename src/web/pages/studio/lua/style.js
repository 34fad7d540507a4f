// Writes Lua as a file already has it: with its quotes, its indent and its spaces inside braces.

const KEYWORDS =
  "and break do else elseif end false for function if in local nil not or repeat return then true until while";

export const COLUMNS = 120;

export class LuaStyle {
  /** @param {import("./source.js").LuaSource} source */
  constructor({ text, tree }) {
    const count = (/** @type {RegExp} */ pattern) => text.match(pattern)?.length ?? 0;
    const singles = tree.strings.filter(([start]) => text[start] === "'").length;
    this.quoteMark = singles * 2 > tree.strings.length ? "'" : '"';
    this.indent = text.match(/\{\n([ \t]+)\S/)?.[1] ?? "  ";
    this.padding = count(/\{[\w"']/g) > count(/\{ [\w"']/g) ? "" : " ";
  }

  /** @param {string} text */
  quote(text) {
    const escaped = (/** @type {string} */ letter) =>
      letter === this.quoteMark || letter === "\\"
        ? `\\${letter}`
        : letter < " " || letter === "\x7f"
          ? `\\${String(letter.charCodeAt(0)).padStart(3, "0")}`
          : letter;
    return this.quoteMark + [...text].map(escaped).join("") + this.quoteMark;
  }

  /** @param {string} name */
  key(name) {
    return /^[A-Za-z_]\w*$/.test(name) && !KEYWORDS.split(" ").includes(name) ? name : `[${this.quote(name)}]`;
  }

  /** @param {string[]} fields */
  table(fields) {
    return fields.length ? `{${this.padding}${fields.join(", ")}${this.padding}}` : "{}";
  }

  /**
   * @param {LuaValue} value
   * @returns {string}
   */
  write(value) {
    if (typeof value === "string") return this.quote(value);
    if (typeof value !== "object") return String(value);
    if ("length" in value) return this.table(Array.from(value, (member) => this.write(member)));
    if ("code" in value) return value.code;
    const entries = Object.entries(value.entries ?? {}).map(([key, own]) => `${this.key(key)} = ${this.write(own)}`);
    const table = this.table([...(value.list ?? []).map((member) => this.write(member)), ...entries]);
    return [value.word, value.name === undefined ? "" : this.quote(value.name), table].filter(Boolean).join(" ");
  }
}

/** @typedef {{ word?: string, name?: string, list?: LuaValue[], entries?: { [key: string]: LuaValue } }} LuaTable */
/** @typedef {{ length: number, [index: number]: LuaValue }} LuaList */
/** @typedef {string | number | boolean | { code: string } | LuaTable | LuaList} LuaValue A string stays text. Only `code` is written as it is. */
