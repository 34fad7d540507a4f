// Follows a name through a file. Lua's strings do not say what they name, so each is judged by the code before it.

import { Expression, unquote } from "./source.js";
import { LuaStyle } from "./style.js";

/** @import { Change, Splice } from "./splices.js" */
/** @import { LuaSource } from "./source.js" */

/** What comes just before a state's name. */
const BEFORE_STATE =
  /(\b(state|go|start|call)\s*\(?|\b(go|parent|first|state)\s*=|\.state\s*[=~]=|\.state\)\.equals\s*\(?|\.states\.\w+\s*[=~]=|(\bcue|:start|:count|:creatures)\s*\((?:[^(),]|\([^()]*\))+,)\s*$/;
const BEFORE_PRESET = /(\b(preset|fade_to)\s*\(?|\bpreset\s*=)\s*$/;
/** Before a name that is not that of a species, a zone or a place. */
const BEFORE_OTHER =
  /(\b(scene|mark|audio|action|layer|backdrop|foreground|output|lights|fixture|projector|emit|print|send|leave_mark|cut_to|act|sound|test)\s*\(?|\b(message|hear|overhear|feeling|during|level)\s*\{|\b(text|emit|act|layer|shape|blend|message|cue|output)\s*=)\s*$/;

/**
 * @param {LuaSource} source
 * @param {(name: string, before: string) => string | undefined} rename It is given the line up to the string.
 * @returns {Splice[]}
 */
function renameStrings(source, rename) {
  const [{ text }, style] = [source, new LuaStyle(source)];
  return source.tree.strings.flatMap(([start, end]) => {
    const name = unquote(text.slice(start, end));
    const renamed = name === undefined ? name : rename(name, text.slice(text.lastIndexOf("\n", start) + 1, start));
    return renamed === undefined || renamed === name
      ? []
      : [/** @type {Splice} */ ([start, end, style.quote(renamed)])];
  });
}

/**
 * The keys of each table that is given as `holder`, as in `go = { rest = 3 }`.
 * @param {LuaSource} source
 * @param {string} holder
 * @param {[string, string]} names
 * @returns {Splice[]}
 */
function renameKeys(source, holder, [from, to]) {
  const tables = source.tree.calls.map((call) => new Expression(source, call.table).get(holder));
  const fields = tables
    .flatMap((table) => (table?.call ? [] : (table?.fields ?? [])))
    .filter(({ key }) => key === from);
  const keyEnd = (/** @type {typeof fields[0]} */ { start, value }) =>
    start + source.text.slice(start, value.start).replace(/\s*=\s*$/, "").length;
  return fields.map((field) => [field.start, keyEnd(field), new LuaStyle(source).key(to)]);
}

/**
 * A number's name in a preset or a MIDI binding, with a new beginning.
 * @type {(name: string, from: string, to: string) => string | undefined}
 */
const movedKnob = (name, from, to) => (name.startsWith(`${from}/`) ? to + name.slice(from.length) : undefined);

/**
 * @param {string} species
 * @param {[string, string]} names
 * @param {{ isOwnFile: boolean, others: string[] }} context The other species that have a state of that name.
 * @returns {Change}
 */
export const renameState =
  (species, [from, to], { isOwnFile, others }) =>
  (source) => {
    const mentions = (/** @type {string} */ line, /** @type {string} */ name) =>
      line.includes(`"${name}"`) || line.includes(`'${name}'`);
    const isMeant = (/** @type {string} */ before) =>
      !others.length || mentions(before, species) || (isOwnFile && !others.some((other) => mentions(before, other)));
    const strings = renameStrings(source, (name, before) =>
      name === from && BEFORE_STATE.test(before) && isMeant(before)
        ? to
        : movedKnob(name, `${species}/${from}`, `${species}/${to}`),
    );
    return isOwnFile || !others.length ? [...strings, ...renameKeys(source, "go", [from, to])] : strings;
  };

/**
 * Of a species, a zone, a mask, a path or a place.
 * @param {[string, string]} names
 * @returns {Change}
 */
export const renameTarget =
  ([from, to]) =>
  (source) => [
    ...renameStrings(source, (name, before) => {
      if (name === from)
        return [BEFORE_STATE, BEFORE_PRESET, BEFORE_OTHER].some((other) => other.test(before)) ? name : to;
      if (!/(\[|\bknob\s*=)\s*$/.test(before)) return name;
      // A state may have the name too, and is a knob's second part.
      const parts = name.split("/");
      return parts.map((part, place) => (part === from && (place !== 1 || parts[0] === "piece") ? to : part)).join("/");
    }),
    ...renameKeys(source, "cost", [from, to]),
  ];

/** @type {(names: [string, string]) => Change} */
export const renamePreset =
  ([from, to]) =>
  (source) =>
    renameStrings(source, (name, before) => (name === from && BEFORE_PRESET.test(before) ? to : name));

/** @type {(names: [string, string]) => Change} */
export const renameProjector =
  ([from, to]) =>
  (source) =>
    renameStrings(source, (name, before) =>
      name === from && /\bprojector\s*\(?$/.test(before) ? to : movedKnob(name, `projector/${from}`, `projector/${to}`),
    );

/**
 * Of a file that is required, by its path.
 * @type {(paths: [string, string]) => Change}
 */
export const renameModule = (paths) => (source) => {
  const [from, to] = paths.map((path) => path.replace(/\.lua$/, "").replaceAll("/", "."));
  return renameStrings(source, (name, before) =>
    name.replaceAll("/", ".") === from && /\brequire\s*\(?$/.test(before) ? to : name,
  );
};
