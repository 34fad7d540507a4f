// The part of the Knobs tab with presets to fade to, and a button for each message that a sensor would send.

import { connection } from "../../connection.js";
import { element } from "../../ui/dom.js";
import { button, row, section } from "../../ui/widgets.js";
import { tune, writeFiles } from "../edits.js";
import { showError } from "../toast.js";
import { pushUndo } from "../undo.js";

const [presets, messages] = [element("div", { className: "chips" }), element("div", { className: "chips" })];
const seconds = element("input", { type: "number", value: "3", min: "0", step: "any" });
const name = element("input", {
  placeholder: "Name of a preset",
  ariaLabel: "Name of a preset",
  className: "grow",
  required: true,
});
const value = element("input", { type: "number", step: "any" });
const savePreset = () =>
  name.reportValidity() && writeFiles(`the preset ${name.value}`, { task: "preset", name: name.value });
const messagesSection = element(
  "details",
  {},
  element("summary", {}, "Messages"),
  messages,
  row(element("label", {}, "with the value", value)),
);

export const presetsAndMessages = element(
  "div",
  {},
  section(
    "Presets",
    presets,
    row(
      name,
      button("Save", savePreset, { title: "Of every number that is not kept" }),
      element("label", {}, "fade", seconds, "s"),
    ),
  ),
  messagesSection,
);

/** @param {string} name */
function fadeToPreset(name) {
  const before = connection.numbers.values;
  const knobs = connection.piece.knobs;
  pushUndo(`the fade to ${name}`, () =>
    tune(
      Object.fromEntries(
        knobs.flatMap((knob, slot) =>
          connection.numbers.values[slot] === before[slot] ? [] : [[knob.name, before[slot]]],
        ),
      ),
    ),
  );
  connection.request({ type: "preset", name, seconds: seconds.valueAsNumber || 0 }).catch(showError);
}

/** @param {string} name */
const sendMessage = (name) =>
  connection
    .request({ type: "message", name, value: value.value === "" ? null : value.valueAsNumber })
    .catch(showError);

connection.on("piece", () => {
  presets.replaceChildren(...connection.piece.presets.map((name) => button(name, () => fadeToPreset(name))));
  messages.replaceChildren(...connection.piece.messages.map((name) => button(name, () => sendMessage(name))));
  messagesSection.hidden = !connection.piece.messages.length;
  // Those named like an OSC address come from outside, so on the page a button stands in for the sensor.
  messagesSection.open ||= connection.piece.messages.some((name) => name.startsWith("/"));
});
