// What can be chosen for a word's key, and the questions by which a new word or key is made.

import { connection } from "../../connection.js";
import { askChoice, askName } from "../../ui/dialogs.js";
import { words } from "../words.js";

/** @import { LuaValue } from "../lua/style.js" */
/** @import { Param, Word } from "../words.js" */
/** @import { SpeciesFile } from "./species-file.js" */

/** The kinds of key that have a form. Any other shows as a block that opens its line. */
export const FORM_KINDS = ["Number", "Whole", "Flag", "OneOf", "Target", "Text", "Texts", "Destination", "Qualities"];

/** @param {SpeciesFile} file */
export function statesOf({ source, species }) {
  const running = connection.piece.species.find(({ name }) => name === species)?.states ?? [];
  const written = source?.declarations.flatMap(({ word, name }) => (word === "state" && name) || []) ?? [];
  // Those that the file does not spell out are known only from the running piece.
  return [...new Set([...written, ...running.filter(({ place }) => place).map(({ name }) => name)])];
}

/**
 * The names that make sense for a key. Others can still be typed.
 * @param {SpeciesFile} file
 * @param {Word} word
 * @param {Param} param
 * @returns {string[]}
 */
export function namesFor(file, word, { name, kind }) {
  const [{ species, messages }, { zones, places }] = [connection.piece, connection.landmarks];
  const [own, names] = [
    species.find((one) => one.name === file.species),
    (/** @type {{ name: string }[]} */ all) => all.map((one) => one.name),
  ];
  const feelings =
    file.source?.declaration(["feelings"])?.table.fields.map(({ key }) => String(key)) ?? own?.feelings ?? [];
  if (name === "zone") return names(zones);
  if (kind === "Target") return ["it", "visitor", ...names(species), ...names(zones), ...names(places)];
  if (kind === "Destination" || name === "parent") return statesOf(file);
  if (name === "drift" || word.name === "feeling") return feelings;
  if (word.name === "message" && name === "name") return messages;
  if (name === "image") return file.pictures;
  if (name === "layer") return names(own?.layers ?? []);
  if (name === "state") return [...new Set(species.flatMap(({ states }) => names(states)))];
  return name === "species" ? ["visitor", ...names(species)] : name === "act" ? (own?.actions ?? []) : [];
}

/** @type {(param: Param) => boolean} */
export const isColor = ({ name, kind }) => kind === "Text" && /^(.*color|tint)$/.test(name);

/** @type {(param: Param, name: string) => LuaValue} */
export const nameValue = ({ kind }, name) => (kind === "Target" && name === "it" ? { code: "it" } : name);

/**
 * A value to start a key with. It asks if there is no telling.
 * @param {SpeciesFile} file
 * @param {Word} word
 * @param {Param} param
 * @returns {Promise<LuaValue | undefined>}
 */
export async function firstValue(file, word, param) {
  const { kind, name, range, choices, summary } = param;
  if (kind === "Number" || kind === "Whole") {
    const example = word.example.match(new RegExp(`\\b${name} = (\\d+(\\.\\d+)?)`))?.[1];
    return param.default ?? Math.min(Math.max(Number(example ?? (param.positional ? 3 : 1)), range[0]), range[1]);
  }
  if (kind === "Flag") return true;
  if (kind === "Function") return { code: "function() return false end" };
  if (isColor(param)) return "#ffc857";
  if (kind === "OneOf")
    return askChoice(
      summary,
      choices.map((choice) => ({ name: choice })),
    );
  const chosen = await askName(`${word.name}: ${summary.replaceAll("`", "")}`, {
    choices: namesFor(file, word, param),
  });
  if (chosen === undefined) return undefined;
  return kind === "Qualities" ? { entries: { [chosen]: 0.1 } } : nameValue(param, chosen);
}

/**
 * Has the user pick a word of a class from the palette, with whatever it cannot do without.
 * @param {SpeciesFile} file
 * @param {string} title
 * @param {"Steering" | "Event"} kind
 * @returns {Promise<import("../lua/style.js").LuaTable | undefined>}
 */
export async function pickWord(file, title, kind) {
  const palette = words.filter((word) => word.class === kind);
  const name = await askChoice(title, palette);
  const word = palette.find((word) => word.name === name);
  if (!word) return undefined;
  // The example shows what a word is usually given: something with no key, and any limits.
  const hasFirst = new RegExp(`\\b${word.name} \\{ (?!\\w+ =|\\})`).test(word.example);
  const isUsual = (/** @type {Param} */ param) =>
    param.positional
      ? hasFirst && param === word.params.find(({ positional }) => positional)
      : kind === "Event" && /^(above|below)$/.test(param.name) && word.example.includes(`${param.name} =`);
  const made = {
    word: word.name,
    list: /** @type {LuaValue[]} */ ([]),
    entries: /** @type {Record<string, LuaValue>} */ ({}),
  };
  for (const param of word.params.filter((param) => param.required || isUsual(param))) {
    const value = await firstValue(file, word, param);
    if (value === undefined) return undefined;
    if (param.positional) made.list.push(value);
    else made.entries[param.name] = value;
  }
  return made;
}
