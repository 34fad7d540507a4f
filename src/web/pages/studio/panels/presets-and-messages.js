// The part of the Knobs tab with presets to fade to, and a button for each message that a sensor would send.

import { connection } from "../../connection.js";
import { confirmAction } from "../../ui/dialogs.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, row, section, wrappingRow } from "../../ui/widgets.js";
import { renameAndRemoveButtons } from "../declarations.js";
import { tuneOrFail, writeFiles } from "../edits.js";
import { renamePreset } from "../lua/renames.js";
import { offerToMidi } from "./midi.js";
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
const presetList = element("div");
const presetsEditor = element("details", {}, element("summary", {}, "Rename or remove a preset"), presetList);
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
    wrappingRow(
      name,
      button("Save", savePreset, { title: "Of every number that is not kept" }),
      element("label", {}, "fade", seconds, "s"),
    ),
  ),
  presetsEditor,
  messagesSection,
);

async function savePreset() {
  if (!name.reportValidity()) return;
  const wanted = name.value;
  const question = `There is already a preset called "${wanted}".`;
  if (connection.piece.presets.includes(wanted) && !(await confirmAction(question, "Replace it"))) return;
  const leftOut = (await writeFiles(`the preset ${wanted}`, { task: "preset", name: wanted }))?.[0]?.leftOut;
  if (leftOut) showError(`Saved without ${leftOut.join(", ")}, since a preset cannot move walls or change routes`);
}

/** @param {string} name */
async function fadeToPreset(name) {
  const [{ knobs, presets, presetValues }, { values }] = [connection.piece, connection.numbers];
  const faded = presetValues[presets.indexOf(name)].map(([slot, to]) => ({ ...knobs[slot], from: values[slot], to }));
  // A number that a save has changed since, or that is no longer on the fade's course, is somebody else's now.
  const isStillFaded = (/** @type {typeof faded[0]} */ { name, declared, from, to }) => {
    const slot = connection.piece.knobs.findIndex((knob) => knob.name === name);
    const now = connection.numbers.values[slot];
    return connection.piece.knobs[slot]?.declared === declared && (now - from) * (now - to) <= 1e-6 * (1 + now * now);
  };
  const undo = () => tuneOrFail(Object.fromEntries(faded.filter(isStillFaded).map(({ name, from }) => [name, from])));
  // No time passes in a paused show, so no fade would.
  const length = connection.figures?.pace === 0 ? 0 : seconds.valueAsNumber || 0;
  await connection
    .request({ type: "preset", name, seconds: length })
    .then(() => pushUndo(`the fade to ${name}`, undo), showError);
}

/** @param {string} name */
const sendMessage = (name) =>
  connection
    .request({ type: "message", name, value: value.value === "" ? null : value.valueAsNumber })
    .catch(showError);

connection.on("piece", () => {
  const { presets: presetNames, messages: messageNames } = connection.piece;
  renderIfChanged(presets, presetNames, () =>
    presetNames.map((name) =>
      offerToMidi(
        button(name, () => fadeToPreset(name)),
        "preset",
        name,
      ),
    ),
  );
  renderIfChanged(messages, messageNames, () =>
    messageNames.map((name) =>
      offerToMidi(
        button(name, () => sendMessage(name)),
        "message",
        name,
      ),
    ),
  );
  renderIfChanged(presetList, presetNames, () =>
    presetNames.map((name) =>
      row(element("span", { className: "grow" }, name), ...renameAndRemoveButtons("preset", name, renamePreset)),
    ),
  );
  presetsEditor.hidden = !presetNames.length;
  messagesSection.hidden = !connection.piece.messages.length;
  // Those named like an OSC address come from outside, so on the page a button stands in for the sensor.
  messagesSection.open ||= connection.piece.messages.some((name) => name.startsWith("/"));
});
