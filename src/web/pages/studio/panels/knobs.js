// The Knobs tab: a slider for every declared number, and buttons that write tuned values to the piece's files.

import { connection } from "../../connection.js";
import { element } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, row } from "../../ui/widgets.js";
import { slider as touchSlider } from "../../ui/slider.js";
import { tune, tuneOrFail, writeFiles } from "../edits.js";
import { showError } from "../toast.js";
import { midiSection, offerToMidi } from "./midi.js";
import { sourceLink } from "../source-link.js";
import { pushUndo } from "../undo.js";
import { presetsAndMessages } from "./presets-and-messages.js";
import { addTab, presentOnly } from "./tabs.js";

const MAX_SEARCH_RESULTS = 80;

const { panel, on } = addTab("Knobs", true);
const search = element("input", {
  type: "search",
  placeholder: "Find a number",
  ariaLabel: "Find a number",
  className: "grow",
  oninput: renderList,
});
const showDefaults = element("input", { type: "checkbox", onchange: renderList });
const [list, status] = [element("div"), element("span", { className: "grow" })];
const footer = row(
  status,
  button("Reset all", () => reset(tunedSlots())),
  button("Keep all", () => keep(tunedSlots()), { className: "primary" }),
);
footer.classList.add("footer");
panel.append(
  presentOnly(
    presetsAndMessages,
    midiSection,
    row(search, element("label", {}, showDefaults, "defaults")),
    list,
    footer,
  ),
);

/** @type {Set<string>} The species whose knobs are unfolded. */
const expanded = new Set();
/** @type {(() => void)[]} */
let updaters = [];
let knobsKey = "";
/** @type {Set<string>} The numbers that the files work out, and that could not be kept. */
const unkeepable = new Set();

const tunedSlots = () =>
  [...connection.piece.knobs.keys()].filter(
    (slot) =>
      connection.piece.knobs[slot].name && connection.numbers.values[slot] !== connection.piece.knobs[slot].declared,
  );

/** @param {number[]} slots */
const valuesOf = (slots) =>
  Object.fromEntries(slots.map((slot) => [connection.piece.knobs[slot].name, connection.numbers.values[slot]]));

/** @param {number[]} slots */
function reset(slots) {
  const before = valuesOf(slots);
  pushUndo("reset", () => tuneOrFail(before));
  tune(
    Object.fromEntries(slots.map((slot) => connection.piece.knobs[slot]).map(({ name, declared }) => [name, declared])),
  );
}

/** @param {number[]} slots */
async function keep(slots) {
  const task = { task: "keep", values: valuesOf(slots), partly: true };
  const leftOut = (await writeFiles(`keep ${formatCount(slots.length, "number")}`, task))?.[0]?.leftOut ?? [];
  leftOut.forEach((name) => unkeepable.add(name));
  if (leftOut.length) showError(`The rest is kept, but ${leftOut.join(", ")} is worked out: edit it in its file`);
}

/**
 * @param {number} slot
 * @param {string} label
 */
function knobRow(slot, label) {
  const { name, range, limits, whole, unit, summary } = connection.piece.knobs[slot];
  const step = String(whole ? 1 : 10 ** Math.floor(Math.log10((range[1] - range[0]) / 100 || 1)));
  const slider = touchSlider({ step, ariaLabel: name }, { onInput, onCommit });
  const field = element("input", {
    type: "number",
    step: whole ? "1" : "any",
    min: String(limits[0]),
    max: String(limits[1]),
    ariaLabel: `${name}, typed`,
  });
  const buttons = element(
    "span",
    { className: "kept" },
    button("↺", () => reset([slot]), { ariaLabel: `Reset ${name}` }),
    button("Keep", () => writeFiles(`keep ${name}`, { task: "keep", values: { [name]: field.valueAsNumber } }), {
      className: "primary",
      ariaLabel: `Keep ${name}`,
    }),
  );
  const line = element(
    "div",
    { className: "knob", title: `${name}: ${summary}` },
    element("span", { className: "name" }, label),
    buttons,
    field,
    element("span", { className: "unit" }, unit),
    slider,
  );
  /** @type {number | undefined} The value before the current drag, for undo. */
  let before;
  let lastInputTime = -Infinity;

  /** @param {number} value */
  function display(value) {
    const { range, declared } = connection.piece.knobs[slot];
    if (before === undefined)
      Object.assign(slider, { min: Math.min(range[0], Math.floor(value)), max: Math.max(range[1], value) });
    [slider.valueAsNumber, field.valueAsNumber] = [value, value];
    line.classList.toggle("tuned", value !== declared);
    line.classList.toggle("unkeepable", value !== declared && unkeepable.has(name));
  }

  /** @param {number} value */
  function onInput(value) {
    [before, lastInputTime] = [before ?? connection.numbers.values[slot], performance.now()];
    display(value);
    tune({ [name]: value });
  }

  function onCommit() {
    const old = before;
    before = undefined;
    if (old !== undefined) pushUndo(name, () => tuneOrFail({ [name]: old }));
  }

  offerToMidi(line, "knob", name);
  field.onchange = () => field.value !== "" && field.reportValidity() && (onInput(field.valueAsNumber), onCommit());
  // The server's value lags behind a drag, so it is ignored just after input.
  updaters.push(
    () =>
      performance.now() - lastInputTime > 300 &&
      before === undefined &&
      document.activeElement !== field &&
      display(connection.numbers.values[slot]),
  );
  display(connection.numbers.values[slot]);
  return line;
}

/**
 * @param {number[]} slots
 * @param {number} depth How many parts of their names make a heading.
 * @param {number} skipped How many of those parts the enclosing heading already shows.
 */
function groupedRows(slots, depth, skipped) {
  const parts = (/** @type {number} */ slot) => connection.piece.knobs[slot].name.split("/");
  const heading = (/** @type {number} */ slot) => parts(slot).slice(skipped, depth).join(" · ");
  return [...new Set(slots.map(heading))].flatMap((title) => {
    const members = slots.filter((slot) => heading(slot) === title);
    const header = element("h3", {}, title, sourceLink(connection.piece.knobs[members[0]].place));
    return [header, ...members.map((slot) => knobRow(slot, parts(slot).slice(depth).join(" ").replaceAll("_", " ")))];
  });
}

function renderList() {
  const [knobs, words] = [
    connection.piece.knobs,
    search.value.toLowerCase().replaceAll("_", " ").split(/\s+/).filter(Boolean),
  ];
  const changed = new Set(tunedSlots());
  const slots = [...knobs.keys()].filter(
    (slot) => knobs[slot].name && (knobs[slot].written || changed.has(slot) || showDefaults.checked || words.length),
  );
  updaters = [];
  if (words.length) {
    const found = slots.filter((slot) => words.every((word) => knobs[slot].name.toLowerCase().includes(word)));
    return list.replaceChildren(
      ...groupedRows(found.slice(0, MAX_SEARCH_RESULTS), 2, 0),
      mutedText(
        found.length > MAX_SEARCH_RESULTS
          ? "There are more: add a word."
          : found.length
            ? ""
            : "No number has that in its name.",
      ),
    );
  }
  const owner = (/** @type {number} */ slot) => knobs[slot].name.split("/")[0];
  const owners = [...new Set([...connection.piece.species.map((species) => species.name), ...slots.map(owner)])].filter(
    (name) => slots.some((slot) => owner(slot) === name),
  );
  if (!knobsKey && owners.length) expanded.add(owners[0]);
  list.replaceChildren(
    ...owners.map((name) => {
      const details = element("details", { open: expanded.has(name) }, element("summary", {}, name));
      const fill = () =>
        details.open &&
        details.children.length === 1 &&
        details.append(
          ...groupedRows(
            slots.filter((slot) => owner(slot) === name),
            2,
            1,
          ),
        );
      details.ontoggle = () => (details.open ? expanded.add(name) : expanded.delete(name), fill());
      fill();
      return details;
    }),
  );
}

connection.on("piece", () => {
  const latest = JSON.stringify(connection.piece.knobs.map(({ name, place }) => [name, place]));
  if (latest !== knobsKey) renderList();
  knobsKey = latest;
});

on("numbers figures", () => {
  updaters.forEach((update) => update());
  status.textContent = `${formatCount(tunedSlots().length, "number")} not kept`;
  footer.hidden = !tunedSlots().length;
});
