// The control for one value in a species' file. A value that is not spelt out is a block that opens its line.

import { connection } from "../../connection.js";
import { askName } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { button, options } from "../../ui/widgets.js";
import { set } from "../lua/splices.js";

/** @import { Address, Expression } from "../lua/source.js" */
/** @import { LuaValue } from "../lua/style.js" */
/** @import { SpeciesFile } from "./species-file.js" */

/** @typedef {{ file: SpeciesFile, address: Address, label: string }} Slot `label` names it, as in "flee weight". */

/** The round numbers that the buttons go through. */
const ROUND = [
  0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15, 20,
  30, 45, 60, 90, 120, 180, 270, 360, 600, 1000,
];
const STEPS = [...ROUND.map((step) => -step).reverse(), 0, ...ROUND];

/**
 * With its label, and a key by which it gets the focus back when the form is made again.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {Slot} slot
 * @param {string} [action]
 */
export function labelled(control, { address, label }, action) {
  control.ariaLabel = action ? `${action} ${label}` : label;
  control.dataset.key = JSON.stringify([address, action]);
  return control;
}

/** @type {(slot: Slot, value: LuaValue) => unknown} */
export const write = ({ file, address, label }, value) => file.edit(label, set(address, value));

/**
 * @param {SpeciesFile} file
 * @param {Expression} value
 */
export const codeBlock = ({ path }, { text, line }) =>
  button(text.split("\n")[0] + (text.includes("\n") ? " …" : ""), () => connection.emit("openSource", [path, line]), {
    className: "code-block grow",
    title: `Open ${path}:${line}`,
  });

/**
 * @param {Slot} slot
 * @param {number} value
 * @param {{ range: number[], isWhole?: boolean }} limits
 */
export function numberControl(slot, value, { range: [low, high], isWhole }) {
  const steps = STEPS.filter((step) => step >= low && step <= high && (!isWhole || Number.isInteger(step)));
  // It starts from the text as it is by then, since presses may come faster than saves.
  const stepBy = (/** @type {number} */ sign) =>
    slot.file.edit(slot.label, (source) => {
      const now = source.at(slot.address)?.number ?? value;
      const next = (sign > 0 ? steps : [...steps].reverse()).find((step) => (step - now) * sign > 0);
      return next === undefined ? [] : set(slot.address, next)(source);
    });
  const field = element("input", {
    type: "number",
    step: isWhole ? "1" : "any",
    min: String(low),
    max: String(high),
    value: String(value),
    required: true,
  });
  field.onchange = () => field.reportValidity() && write(slot, field.valueAsNumber);
  return [
    labelled(
      button("−", () => stepBy(-1)),
      slot,
      "Lower",
    ),
    labelled(field, slot),
    labelled(
      button("+", () => stepBy(1)),
      slot,
      "Raise",
    ),
  ];
}

/**
 * @param {Slot} slot
 * @param {string} value
 * @param {{ names: string[], toLua: (name: string) => LuaValue, isOpen: boolean }} choices If it is open, a name can be typed.
 */
export function selectControl(slot, value, { names, toLua, isOpen }) {
  const select = element(
    "select",
    { className: "grow" },
    ...options([...new Set([...names, value])]),
    isOpen && new Option("another…", ""),
  );
  select.value = value;
  select.onchange = async () => {
    const name = select.value || (await askName(slot.label, { value }));
    if (name) write(slot, toLua(name));
    else select.value = value;
  };
  return labelled(select, slot);
}

/**
 * @param {Slot} slot
 * @param {string} value
 */
export function colorControl(slot, value) {
  const input = element("input", { type: "color", value, onchange: () => write(slot, input.value) });
  return labelled(input, slot);
}
