// The part of the Knobs tab that binds a MIDI controller, and acts on the piece's bindings.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, mutedText, row } from "../../ui/widgets.js";
import { editFiles, tune } from "../edits.js";
import { declare, withoutDeclaration } from "../lua/splices.js";
import { showError } from "../toast.js";
import { showOverlay } from "../viewport/top-down.js";

/** @import { MidiBinding } from "../../protocol.js" */
/** @typedef {{ channel: number, cc?: number, note?: number }} Control */

const [NOTE_OFF, NOTE_ON, CONTROL_CHANGE] = [0x80, 0x90, 0xb0];

/** For so long after a control has set a number, the show's value may lag behind it. */
const LAG_MS = 500;

const [status, list] = [mutedText(""), element("div")];
const bindButton = button("Bind", () => setBinding(!isBinding), { ariaPressed: "false", disabled: true });
const switchButton = button("Switch on", () => switchMidi(!access));
export const midiSection = element(
  "details",
  {},
  element("summary", {}, "MIDI"),
  row(switchButton, bindButton),
  status,
  list,
);

/** @type {MIDIAccess | undefined} */
let access;
let isBinding = false;
/** @type {{ kind: string, name: string } | undefined} What has been touched, and waits for a control. */
let touched;
/** @type {Map<string, { position: number, sent?: number, time: number }>} By control and knob, for pick-up. */
const faders = new Map();

function showStatus() {
  const devices = [...(access?.inputs.values() ?? [])].map((input) => input.name).join(", ");
  if (!access) status.textContent = "A controller works while this page is open.";
  else if (!isBinding) status.textContent = devices ? `Listening to ${devices}.` : "No device is plugged in.";
  else
    status.textContent = touched ? `Now move a control for ${touched.name}.` : "Touch a slider, a preset or a message.";
}

/** @param {boolean} isOn */
function setBinding(isOn) {
  [isBinding, touched, bindButton.ariaPressed] = [isOn, undefined, String(isOn)];
  document.body.classList.toggle("binding", isOn);
  showStatus();
}

/** @param {boolean} isOn */
async function switchMidi(isOn) {
  if (isOn && !navigator.requestMIDIAccess)
    return showError("this browser has no MIDI, or allows it only on the show's own machine");
  access?.inputs.forEach((input) => (input.onmidimessage = null));
  if (access) access.onstatechange = null;
  access = isOn
    ? await navigator.requestMIDIAccess().catch(() => void showError("the browser does not allow MIDI"))
    : undefined;
  const listen = () => (
    access?.inputs.forEach((input) => (input.onmidimessage = ({ data }) => data && onMessage([...data]))),
    showStatus()
  );
  if (access) access.onstatechange = listen;
  listen();
  localStorage.setItem("midi", access ? "on" : "");
  [switchButton.textContent, bindButton.disabled] = [access ? "Switch off" : "Switch on", !access];
  showOverlay("midi", Boolean(access));
  setBinding(false);
}

/**
 * While binding, a press on this picks it and does nothing else.
 * @template {HTMLElement} T
 * @param {T} control
 * @param {string} kind
 * @param {string} name
 */
export function offerToMidi(control, kind, name) {
  control.classList.add("bindable");
  const pick = (/** @type {Event} */ event) => {
    if (!isBinding || (event instanceof KeyboardEvent && event.key === "Tab")) return;
    event.preventDefault();
    event.stopPropagation();
    touched = { kind, name };
    showStatus();
  };
  for (const type of ["pointerdown", "mousedown", "click", "keydown"]) control.addEventListener(type, pick, true);
  return control;
}

/** @type {(binding: Partial<MidiBinding>, control: Control) => boolean} */
const isFor = (binding, { channel, cc, note }) =>
  (binding.channel ?? channel) === channel && (binding.cc ?? undefined) === cc && (binding.note ?? undefined) === note;

/**
 * @param {(declared: Partial<MidiBinding>, name: (kind: string) => string | undefined) => boolean} isMeant
 * @returns {import("../lua/splices.js").Change}
 */
const unbind = (isMeant) => (source) =>
  source.declarations
    .filter(({ word, table }) => {
      const [channel, cc, note] = ["channel", "cc", "note"].map((key) => table.get(key)?.number);
      return word === "midi" && isMeant({ channel, cc, note }, (kind) => table.get(kind)?.string);
    })
    .map((declaration) => withoutDeclaration(source, declaration));

/** @param {Control} control */
function bind(control) {
  if (
    !touched ||
    (touched.kind === "knob" && control.cc === undefined) ||
    (touched.kind === "preset" && control.note === undefined)
  )
    return;
  const { kind, name } = touched;
  // A slider's ends follow the number that is kept, and the control's must not.
  const range = kind === "knob" && connection.piece.knobs.find((knob) => knob.name === name)?.range;
  const entries = { ...control, [kind]: name, ...(range && { range }) };
  setBinding(false);
  editFiles(`binding ${name}`, (path) => [
    unbind((declared, nameOf) => isFor(declared, control) && !nameOf("cue")),
    ...(path === "piece.lua" ? [declare("midi", (style) => style.write({ word: "midi", entries }))] : []),
  ]);
}

/**
 * A control takes a number over only once it has reached or passed its value, so nothing jumps.
 * @param {MidiBinding} binding
 * @param {number} share
 */
function turn({ name, range, cc, channel }, share) {
  const slot = connection.piece.knobs.findIndex((knob) => knob.name === name || knob.alias === name);
  if (slot < 0 || connection.isPast) return;
  const [[low, high], key, now] = [
    range ?? connection.piece.knobs[slot].range,
    `${channel} ${cc} ${name}`,
    performance.now(),
  ];
  const value = Math.min(Math.max(connection.numbers.values[slot], Math.min(low, high)), Math.max(low, high));
  const [position, last] = [Number((low + (high - low) * share).toPrecision(4)), faders.get(key)];
  const step = Math.max(Math.abs(high - low) / 127, connection.piece.knobs[slot].whole ? 0.5 : 0);
  const isHeld = last?.sent !== undefined && (now - last.time < LAG_MS || Math.abs(last.sent - value) <= step);
  const takes =
    isHeld || Math.abs(position - value) <= step || (last && (last.position - value) * (position - value) <= 0);
  faders.set(key, { position, sent: takes ? position : undefined, time: now });
  if (takes) tune({ [name]: position });
}

/** @param {number[]} bytes */
function onMessage([status, number, amount]) {
  const [type, channel] = [status & 0xf0, (status & 15) + 1];
  if (type !== CONTROL_CHANGE && !(type === NOTE_ON && amount > 0)) return;
  const control = type === NOTE_ON ? { note: number, channel } : { cc: number, channel };
  if (isBinding) return bind(control);
  for (const binding of connection.piece.midi.filter((own) => own.kind !== "cue" && isFor(own, control))) {
    const { kind, name, seconds } = binding;
    if (kind === "knob") turn(binding, amount / 127);
    else connection.request({ type: kind, name, value: amount / 127, seconds: seconds ?? 0 }).catch(showError);
  }
}

connection.on("midiCues", () => {
  for (const [cue, value] of connection.midiCues.flat())
    for (const { note, channel, seconds } of connection.piece.midi.filter(
      ({ kind, name }) => kind === "cue" && name === cue,
    )) {
      const velocity = value > 0 ? Math.max(1, Math.round(Math.min(value, 1) * 127)) : 127;
      const send = (/** @type {number} */ type, /** @type {number} */ amount) =>
        access?.outputs.forEach((output) => output.send([type + (channel ?? 1) - 1, note ?? 0, amount]));
      send(NOTE_ON, velocity);
      setTimeout(() => send(NOTE_OFF, 0), (seconds ?? 0.2) * 1000);
    }
});

/** @param {MidiBinding} binding */
function bindingRow({ kind, name, channel, cc, note }) {
  const control = { channel: channel ?? 1, cc: cc ?? undefined, note: note ?? undefined };
  const remove = () =>
    editFiles(`unbinding ${name}`, () => [
      unbind((declared, nameOf) => isFor(declared, control) && nameOf(kind) === name),
    ]);
  return row(
    element("span", { className: "grow" }, name),
    mutedText(cc === null ? `note ${note}` : `control ${cc}`),
    button("Unbind", remove, { ariaLabel: `Unbind ${name}` }),
  );
}

connection.on("piece", () => renderIfChanged(list, connection.piece.midi, () => connection.piece.midi.map(bindingRow)));
connection.on("welcome", () => connection.mayEdit && !access && localStorage.getItem("midi") && switchMidi(true));
addEventListener("keydown", ({ key }) => key === "Escape" && setBinding(false));
showStatus();
