// Presets to fade to, and a button for each message that a sensor would send.

import { complain, remember, tune, write } from "../actions.js";
import { button, element, row, section } from "../../ui/dom.js";
import { link } from "../../connection.js";

const [presets, messages] = [element("div", { className: "chips" }), element("div", { className: "chips" })];
const seconds = element("input", { type: "number", value: "3", min: "0", step: "any" });
const name = element("input", {
  placeholder: "Name of a preset",
  ariaLabel: "Name of a preset",
  className: "grow",
  required: true,
});
const value = element("input", { type: "number", step: "any" });
const save = () => name.reportValidity() && write(`the preset ${name.value}`, { task: "preset", name: name.value });
const sending = element(
  "details",
  {},
  element("summary", {}, "Messages"),
  messages,
  row(element("label", {}, "with the value", value)),
);

export const cues = element(
  "div",
  {},
  section(
    "Presets",
    presets,
    row(
      name,
      button("Save", save, { title: "Of every number that is not kept" }),
      element("label", {}, "fade", seconds, "s"),
    ),
  ),
  sending,
);

/** @param {string} name */
function fade(name) {
  const before = link.numbers.values;
  const knobs = link.piece.knobs;
  remember(`the fade to ${name}`, () =>
    tune(
      Object.fromEntries(
        knobs.flatMap((knob, slot) => (link.numbers.values[slot] === before[slot] ? [] : [[knob.name, before[slot]]])),
      ),
    ),
  );
  link.ask({ type: "preset", name, seconds: seconds.valueAsNumber || 0 }).catch(complain);
}

/** @param {string} name */
const send = (name) =>
  link.ask({ type: "message", name, value: value.value === "" ? null : value.valueAsNumber }).catch(complain);

link.on("piece", () => {
  presets.replaceChildren(...link.piece.presets.map((name) => button(name, () => fade(name))));
  messages.replaceChildren(...link.piece.messages.map((name) => button(name, () => send(name))));
  sending.hidden = !link.piece.messages.length;
  // Those named like an OSC address come from outside, so on the page a button stands in for the sensor.
  sending.open ||= link.piece.messages.some((name) => name.startsWith("/"));
});
