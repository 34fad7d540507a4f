// The smallest changes of a file's text that set, add, move and remove fields. Comments and all other bytes stay.

import { COLUMNS, LuaStyle } from "./style.js";
import { LuaSource } from "./source.js";

/** @import { Address, Expression, Field, Parser } from "./source.js" */
/** @import { LuaValue } from "./style.js" */

/** @typedef {[number, number, string]} Splice What to put in place of a range. */
/** @typedef {(source: LuaSource) => Splice[]} Change It throws a sentence if it cannot be made. */

const NOT_WRITTEN_OUT = "that is worked out and not written out, so edit it in its file";

/** @type {(text: string, at: number) => number} */
const lineStart = (text, at) => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);
/** @type {(text: string, at: number) => string} */
const indentAt = (text, at) => text.slice(lineStart(text, at)).match(/^[ \t]*/)?.[0] ?? "";
/** @type {(text: string, at: number) => boolean} */
const startsLine = (text, at) => !text.slice(lineStart(text, at), at).trim();

/**
 * What follows a field on its line.
 * @param {string} text
 * @param {number} end
 */
function tail(text, end) {
  const [all, comma = "", comment = ""] = text.slice(end).match(/^([ \t]*[,;])?([ \t]*--(?!\[=*\[).*)?[ \t]*/) ?? [""];
  return { comma, comment, end: end + all.length, endsLine: (text[end + all.length] ?? "\n") === "\n" };
}

/**
 * @param {string} text
 * @param {Splice[]} splices
 */
export const spliced = (text, splices) =>
  splices
    .map((splice, order) => ({ splice, order }))
    .sort((a, b) => b.splice[0] - a.splice[0] || b.order - a.order)
    .reduce((result, { splice: [start, end, added] }) => result.slice(0, start) + added + result.slice(end), text);

/**
 * With one field on each line.
 * @param {Expression} table
 * @param {string[]} fields
 * @returns {Splice}
 */
function expanded(table, fields) {
  const [outer, { indent }] = [indentAt(table.source.text, table.start), new LuaStyle(table.source)];
  return [table.start, table.end, `{\n${fields.map((field) => `${outer}${indent}${field},\n`).join("")}${outer}}`];
}

/** @type {(field: Field) => string} */
const textOf = ({ start, value }) => value.source.text.slice(start, value.end);

/** @param {Expression} table One that can be written again from its fields with nothing lost. */
const isPlainLine = (table) =>
  !table.text.includes("\n") &&
  table.text.replace(/[\s,;]/g, "") === `{${table.fields.map(textOf).join("")}}`.replace(/[\s,;]/g, "");

/**
 * @param {Expression} table
 * @param {string} added
 * @param {Field} [before] Left out, it comes last.
 * @returns {Splice[]}
 */
function insertField(table, added, before) {
  const [{ text }, style, last] = [table.source, new LuaStyle(table.source), table.fields.at(-1)];
  if (before)
    return [
      [
        before.start,
        before.start,
        `${added},${startsLine(text, before.start) ? `\n${indentAt(text, before.start)}` : " "}`,
      ],
    ];
  if (!last && !table.text.slice(1, -1).trim()) return [[table.start, table.end, style.table([added])]];
  if (!last) return [[table.start + 1, table.start + 1, `\n${indentAt(text, table.start)}${style.indent}${added},`]];
  const [{ end }, after] = [last.value, tail(text, last.value.end)];
  if (!startsLine(text, last.start) || !after.endsLine) return [[end, end, `, ${added}`]];
  const line = `\n${indentAt(text, last.start)}${added}${after.comma && ","}`;
  return [
    [end, end, after.comma ? "" : ","],
    [after.end, after.end, line],
  ];
}

/**
 * Adds a declaration after the last of its word. A species' body and the like go before its states.
 * @param {string} word
 * @param {(style: LuaStyle) => string} write
 * @returns {Change}
 */
export const declare = (word, write) => (source) => {
  const [{ text, declarations }, added] = [source, write(new LuaStyle(source))];
  const firstState = declarations.find((found) => found.word === "state");
  const isHeading = firstState && ["body", "senses", "feelings", "traits", "look", "on"].includes(word);
  const candidates = declarations.filter((found) => (isHeading ? found.start < firstState.start : found.word === word));
  const previous = candidates.filter((found) => tail(text, found.end).endsLine).at(-1);
  if (previous) {
    const { end } = tail(text, previous.end);
    return [[end, end, `${word === "state" ? "\n\n" : "\n"}${added}`]];
  }
  if (isHeading) {
    // The comment just above the first state is that state's, unless it opens the file.
    const above = text.slice(0, lineStart(text, firstState.start)).match(/\n\n((--.*\n)*)$/)?.[1] ?? "";
    const at = lineStart(text, firstState.start) - above.length;
    return [[at, at, `${added}\n\n`]];
  }
  const gap = word === "state" && declarations.length && !text.endsWith("\n\n") ? "\n" : "";
  return [[text.length, text.length, `${text && !text.endsWith("\n") ? "\n" : ""}${gap}${added}\n`]];
};

/**
 * @param {LuaSource} source
 * @param {{ start: number, end: number }} declaration
 * @returns {Splice}
 */
export function withoutDeclaration({ text }, { start, end }) {
  const after = tail(text, end);
  if (!startsLine(text, start) || !after.endsLine || after.comment)
    return [start, after.comment ? after.end - after.comment.trim().length : after.end, ""];
  const from = lineStart(text, start);
  // Two blank lines, or one at the end of the file, would be left.
  const isSpaced = text.slice(0, from).endsWith("\n\n") && (text[after.end + 1] ?? "\n") === "\n";
  return [from - Number(isSpaced), Math.min(after.end + 1, text.length), ""];
}

/**
 * Sets a field, or adds to a list. The tables and the declaration round it are made too.
 * @param {Address} address
 * @param {LuaValue} value
 * @param {boolean} isAppended The address is that of a list, and the value goes at its end.
 * @returns {Change}
 */
export const set =
  ({ declaration, path }, value, isAppended = false) =>
  (source) => {
    const style = new LuaStyle(source);
    const keys = isAppended ? [...path, Infinity] : path;
    /** @type {(keys: (string | number)[]) => string} */
    const field = ([key, ...inner]) =>
      `${typeof key === "string" ? `${style.key(key)} = ` : ""}${inner.length ? style.table([field(inner)]) : style.write(value)}`;
    let table = source.declaration(declaration)?.table;
    if (!table && declaration[1] !== undefined) throw NOT_WRITTEN_OUT;
    if (!table) return declare(declaration[0], () => `${declaration[0]} ${style.table([field(keys)])}`)(source);
    for (const [depth, key] of keys.entries()) {
      /** @type {Expression | undefined} */
      const found = table.get(key);
      if (found && depth === keys.length - 1) return [[found.start, found.end, style.write(value)]];
      if (!found) {
        const [added, { fields }] = [field(keys.slice(depth)), table];
        // A state with more than one thing to say reads better with a line for each.
        if (!depth && declaration[0] === "state" && fields.length && isPlainLine(table)) {
          const all = fields.map(textOf);
          all.splice(
            key === "max_speed" ? 0 : key === "steer" ? Number(fields[0].key === "max_speed") : all.length,
            0,
            added,
          );
          return [expanded(table, all)];
        }
        // What has no key comes first, and a state's settings come before its events.
        const isLater = (/** @type {Field} */ other) =>
          typeof key === "number"
            ? typeof other.key === "string"
            : !depth && (other.key === "on" || (key === "max_speed" && other.key === "steer"));
        return insertField(table, added, fields.find(isLater));
      }
      table = found.table;
      if (!table) throw NOT_WRITTEN_OUT;
    }
    return [];
  };

/**
 * @param {Expression} table
 * @param {Field} field
 * @returns {Splice}
 */
function withoutField(table, field) {
  const [{ text }, { fields }, after] = [table.source, table, tail(table.source.text, field.value.end)];
  const place = fields.findIndex(({ start }) => start === field.start);
  const rest = text.slice(table.start + 1, field.start) + text.slice(field.value.end, table.end - 1);
  if (!/[^\s,;]/.test(rest)) return [table.start, table.end, "{}"];
  if (after.comment) return [field.start, after.end - after.comment.trim().length, ""];
  if (startsLine(text, field.start) && after.endsLine) return [lineStart(text, field.start), after.end + 1, ""];
  const previous = fields[place - 1]?.value.end;
  const isLastOfLine =
    (!after.comma || after.endsLine) && /^[ \t]*[,;][ \t]*$/.test(text.slice(previous ?? field.start, field.start));
  return isLastOfLine ? [previous, field.value.end, ""] : [field.start, after.end, ""];
}

/**
 * A list that is left empty goes too, and so does a declaration that has no name.
 * @param {Address} address
 * @returns {Change}
 */
export const remove =
  ({ declaration, path }) =>
  (source) => {
    const [outer, own] = [{ declaration, path: path.slice(0, -1) }, source.declaration(declaration)];
    if (!own) throw NOT_WRITTEN_OUT;
    if (!path.length) return [withoutDeclaration(source, own)];
    const holder = source.at(outer);
    const [table, field] = [holder?.table, holder?.fields.filter(({ key }) => key === path.at(-1)).at(-1)];
    if (!table || !field) throw "that is no longer there";
    const splice = withoutField(table, field);
    const mayGo = outer.path.length
      ? !holder?.call && typeof outer.path.at(-1) === "string"
      : declaration[1] === undefined;
    return splice[2] === "{}" && mayGo ? remove(outer)(source) : [splice];
  };

/**
 * Swaps a member of a list with its neighbour. The comment at the end of each one's line goes with it.
 * @param {Address} address
 * @param {number} step
 * @returns {Change}
 */
export const move =
  ({ declaration, path }, step) =>
  (source) => {
    const pair = [0, step].map((by) =>
      source.at({ declaration, path: [...path.slice(0, -1), Number(path.at(-1)) + by] }),
    );
    if (!pair[0] || !pair[1]) throw "it can go no further";
    const [both, tails] = [[pair[0], pair[1]], pair.map((member) => tail(source.text, member?.end ?? 0))];
    return both.flatMap(({ start, end }, own) => {
      /** @type {Splice[]} */
      const splices = [[start, end, both[1 - own].text]];
      const at = end + tails[own].comma.length;
      if (tails.every(({ endsLine }) => endsLine))
        splices.push([at, at + tails[own].comment.length, tails[1 - own].comment]);
      return splices;
    });
  };

/**
 * Makes changes one after another, and then breaks each line that they have made too long, as StyLua would.
 * @param {LuaSource} original
 * @param {Change[]} changes
 * @param {Parser} parse
 */
export async function applyChanges(original, changes, parse) {
  let source = original;
  const apply = async (/** @type {Splice[]} */ splices) => {
    const text = spliced(source.text, splices);
    if (text !== source.text) source = new LuaSource(text, await parse(text));
  };
  for (const change of changes) await apply(change(source));
  const oldLines = new Set(original.text.split("\n"));
  for (let table; (table = tooLong(source, oldLines));) await apply([expanded(table, table.fields.map(textOf))]);
  return source;
}

/**
 * The outermost table of a new line that does not fit.
 * @param {LuaSource} source
 * @param {Set<string>} oldLines
 */
function tooLong(source, oldLines) {
  const { text } = source;
  /** @type {(table: Expression | undefined) => Expression | undefined} */
  const search = (table) => {
    if (!table?.fields.length) return undefined;
    const line = text.slice(lineStart(text, table.start)).split("\n", 1)[0];
    const code = line.slice(0, line.length - tail(text, table.end).comment.length);
    if (code.length > COLUMNS && !oldLines.has(line) && isPlainLine(table)) return table;
    return table.fields.reduce(
      (found, { value }) => found ?? search(value.table),
      /** @type {Expression | undefined} */ (undefined),
    );
  };
  return source.declarations.map(({ table }) => search(table)).find(Boolean);
}
