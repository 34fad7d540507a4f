// Forms for the words in a species' file. They are made from the words' records, so a native word has one too.

import { askChoice, askName } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { button, chips, row } from "../../ui/widgets.js";
import { within } from "../lua/source.js";
import { move, remove, set } from "../lua/splices.js";
import { findWord } from "../words.js";
import { FORM_KINDS, firstValue, isColor, nameValue, namesFor, statesOf } from "./choices.js";
import { codeBlock, colorControl, labelled, numberControl, selectControl, write } from "./controls.js";

/** @import { Expression } from "../lua/source.js" */
/** @import { Param, Word } from "../words.js" */
/** @import { Slot } from "./controls.js" */

/** @type {(slot: Slot, key: string | number, name?: string) => Slot} */
export const inner = ({ file, address, label }, key, name = String(key)) => ({
  file,
  address: within(address, key),
  label: `${label} ${name}`.trim(),
});

/** @type {(slot: Slot) => HTMLElement} */
const removeButton = (slot) =>
  labelled(
    button("×", () => slot.file.edit(`removing ${slot.label}`, remove(slot.address))),
    slot,
    "Remove",
  );

/** @type {(name: string, title: string, ...controls: (HTMLElement | false)[]) => HTMLElement} */
const fieldRow = (name, title, ...controls) =>
  element(
    "div",
    { className: "row field", title },
    element("span", { className: "name" }, name.replaceAll("_", " ")),
    ...controls,
  );

/**
 * Names of the artist's own, each with a number: feelings, their drift, or the weights of a choice.
 * @param {Slot} slot
 * @param {{ range: number[], names: string[], first: number, noun: string }} options
 */
export function namedNumbers(slot, { range, names, first, noun }) {
  const table = slot.file.source?.at(slot.address);
  if (table && !table.text.startsWith("{")) return [row(codeBlock(slot.file, table))];
  const taken = table?.fields.map(({ key }) => String(key)) ?? [];
  const add = async () => {
    const name = await askName(`Which ${noun}?`, { choices: names.filter((name) => !taken.includes(name)), taken });
    if (name) write(inner(slot, name), first);
  };
  const rows = (table?.fields ?? []).map(({ key, value }) => {
    const own = inner(slot, key);
    const controls =
      value.number === undefined ? [codeBlock(slot.file, value)] : numberControl(own, value.number, { range });
    return fieldRow(String(key), "", ...controls, removeButton(own));
  });
  return [...rows, chips(labelled(button(`Add a ${noun}`, add), slot, `Add a ${noun} to`))];
}

/**
 * A `go` is one state, or several with weights.
 * @param {Slot} slot
 * @param {string} state
 */
function weighButton(slot, state) {
  const weigh = async () => {
    const choices = statesOf(slot.file).filter((name) => name !== state);
    const other = await askName("Which state might it go to instead?", { choices, taken: [state] });
    if (other) write(slot, { entries: { [state]: 1, [other]: 1 } });
  };
  return labelled(button("or…", weigh, { title: "Choose by chance among several" }), slot, "Add a choice to");
}

/**
 * @param {Slot} slot
 * @param {Word} word
 * @param {Param} param
 * @param {Expression | undefined} value Left out, a number shows its default.
 * @returns {HTMLElement[]}
 */
function paramRows(slot, word, param, value) {
  const [{ name, kind, range, summary, choices }, names] = [param, namesFor(slot.file, word, param)];
  const line = (/** @type {(HTMLElement | false)[]} */ ...controls) => {
    const canGo = Boolean(value) && !param.required;
    return fieldRow(name, summary, ...controls, canGo ? removeButton(slot) : element("span", { className: "gap" }));
  };
  const [number, text] = [value ? value.number : param.default, value?.text === "it" ? "it" : value?.string];
  if ((kind === "Number" || kind === "Whole") && typeof number === "number")
    return [
      line(
        ...numberControl(slot, number, { range, isWhole: kind === "Whole" }),
        element("span", { className: "unit" }, param.unit),
      ),
    ];
  if (!value) return [];
  if (kind === "Flag" && /^(true|false)$/.test(value.text))
    return [
      line(
        selectControl(slot, value.text, { names: ["true", "false"], toLua: (word) => word === "true", isOpen: false }),
      ),
    ];
  if (text !== undefined && isColor(param)) return [line(colorControl(slot, text))];
  if (text !== undefined && FORM_KINDS.includes(kind)) {
    const select = selectControl(slot, text, {
      names: [...choices, ...names],
      toLua: (chosen) => nameValue(param, chosen),
      isOpen: !choices.length,
    });
    return [line(select, kind === "Destination" && weighButton(slot, text))];
  }
  if ((kind === "Destination" || kind === "Qualities") && value.text.startsWith("{")) {
    const weights =
      kind === "Destination" ? { range: [0, 1e6], first: 1, noun: "state" } : { range, first: 0.1, noun: "name" };
    return [
      line(element("span", { className: "grow" })),
      element("div", { className: "nested" }, ...namedNumbers(slot, { ...weights, names })),
    ];
  }
  return [line(codeBlock(slot.file, value))];
}

/**
 * @param {Slot} slot Of the word's table, which need not be there yet.
 * @param {Word} word
 * @param {{ always?: string[], except?: string[] }} keys Those that show their defaults, and those with forms of their own.
 */
export function wordForm(slot, word, { always = [], except = [] } = {}) {
  const table = slot.file.source?.at(slot.address);
  if (table && !table.table) return [row(codeBlock(slot.file, table))];
  const positional = word.params.filter((param) => param.positional);
  const keyOf = (/** @type {Param} */ param) =>
    param.positional && !table?.get(param.name) ? positional.indexOf(param) : param.name;
  const [params, slotOf] = [
    word.params.filter(({ name }) => !except.includes(name)),
    (/** @type {Param} */ param) => inner(slot, keyOf(param), param.name),
  ];
  const isShown = (/** @type {Param} */ param) => table?.get(keyOf(param)) || always.includes(param.name);
  const others = params.filter((param) => !isShown(param) && FORM_KINDS.includes(param.kind));
  const addKey = async () => {
    const name = await askChoice(`What else can ${word.name} be given?`, others);
    const param = others.find((param) => param.name === name);
    const value = param && (await firstValue(slot.file, word, param));
    if (param && value !== undefined) write(slotOf(param), value);
  };
  return [
    ...params.filter(isShown).flatMap((param) => paramRows(slotOf(param), word, param, table?.get(keyOf(param)))),
    ...(others.length ? [labelled(button("more…", addKey, { className: "source" }), slot, "More for")] : []),
  ];
}

/**
 * The words of a `steer` or an `on`, in their order.
 * @param {Slot} slot
 * @param {"Steering" | "Event"} kind
 */
export function wordList(slot, kind) {
  const [{ file }, list] = [slot, slot.file.source?.at(slot.address)];
  if (list && !list.text.startsWith("{")) return [row(codeBlock(file, list))];
  return (list?.fields ?? []).map(({ key, value }, place, all) => {
    const word = value.call && findWord(kind, value.call.word);
    const own = { file, address: within(slot.address, key), label: word?.name ?? value.text.split("\n")[0] };
    const moveButton = (/** @type {number} */ step) =>
      labelled(
        button(step < 0 ? "↑" : "↓", () => file.edit(`moving ${own.label}`, move(own.address, step)), {
          disabled: !all[place + step],
        }),
        own,
        step < 0 ? "Move up" : "Move down",
      );
    const title = word
      ? element("strong", { className: "grow", title: word.summary }, word.name)
      : codeBlock(file, value);
    const always = word?.params.some((param) => param.name === "weight") ? ["weight"] : [];
    return element(
      "div",
      { className: "card word" },
      row(title, all.length > 1 && moveButton(-1), all.length > 1 && moveButton(1), removeButton(own)),
      ...(word ? wordForm(own, word, { always }) : []),
    );
  });
}

/** @type {(slot: Slot, word: import("../lua/style.js").LuaTable) => unknown} */
export const appendWord = ({ file, address }, word) =>
  // A list that is shared, and so not written out here, stays whole inside a new one.
  file.editInSteps(`adding ${word.word}`, (source) => {
    const shared = source.at(address);
    const isShared = shared && !shared.text.startsWith("{");
    return [isShared ? set(address, [{ code: shared.text }, word]) : set(address, word, true)];
  });
