// A slider for every declared number, and the way back into the files.

import { remember, source, tune, write } from "../actions.js";
import { button, counted, element, quiet, row } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { cues } from "./presets-and-messages.js";
import { addTab } from "./tabs.js";

/** So many are built for one search. */
const MOST_FOUND = 80;

const { panel, on } = addTab("Knobs", true);
const search = element("input", {
  type: "search",
  placeholder: "Find a number",
  ariaLabel: "Find a number",
  className: "grow",
  oninput: build,
});
const defaults = element("input", { type: "checkbox", onchange: build });
const [list, status] = [element("div"), element("span", { className: "grow" })];
const footer = row(
  status,
  button("Reset all", () => reset(tuned())),
  button("Keep all", () => keep(tuned()), { className: "primary" }),
);
footer.classList.add("footer");
panel.append(cues, row(search, element("label", {}, defaults, "defaults")), list, footer);

/** @type {Set<string>} The species whose knobs are unfolded. */
const unfolded = new Set();
/** @type {(() => void)[]} */
let updates = [];
let names = "";

const tuned = () =>
  [...link.piece.knobs.keys()].filter((slot) => link.numbers.values[slot] !== link.piece.knobs[slot].declared);

/** @param {number[]} slots */
const valuesOf = (slots) =>
  Object.fromEntries(slots.map((slot) => [link.piece.knobs[slot].name, link.numbers.values[slot]]));

/** @param {number[]} slots */
function reset(slots) {
  const before = valuesOf(slots);
  remember("reset", () => tune(before));
  tune(Object.fromEntries(slots.map((slot) => link.piece.knobs[slot]).map(({ name, declared }) => [name, declared])));
}

/** @param {number[]} slots */
const keep = (slots) => write(`keep ${counted(slots.length, "number")}`, { task: "keep", values: valuesOf(slots) });

/**
 * @param {number} slot
 * @param {string} label
 */
function knob(slot, label) {
  const { name, range, limits, whole, unit, summary } = link.piece.knobs[slot];
  const step = String(whole ? 1 : 10 ** Math.floor(Math.log10((range[1] - range[0]) / 100 || 1)));
  const slider = element("input", { type: "range", step, ariaLabel: name });
  const field = element("input", {
    type: "number",
    step: whole ? "1" : "any",
    min: String(limits[0]),
    max: String(limits[1]),
    ariaLabel: `${name}, typed`,
  });
  const kept = element(
    "span",
    { className: "kept" },
    button("↺", () => reset([slot]), { ariaLabel: `Reset ${name}` }),
    button("Keep", () => write(`keep ${name}`, { task: "keep", values: { [name]: field.valueAsNumber } }), {
      className: "primary",
      ariaLabel: `Keep ${name}`,
    }),
  );
  const line = element(
    "div",
    { className: "knob", title: `${name}: ${summary}` },
    element("span", { className: "name" }, label),
    kept,
    field,
    element("span", { className: "unit" }, unit),
    slider,
  );
  /** @type {number | undefined} What it was before the gesture that is going on. */
  let before;
  let touched = -Infinity;

  /** @param {number} value */
  function display(value) {
    const { range, declared } = link.piece.knobs[slot];
    if (before === undefined)
      Object.assign(slider, { min: Math.min(range[0], Math.floor(value)), max: Math.max(range[1], value) });
    [slider.valueAsNumber, field.valueAsNumber] = [value, Number(value.toPrecision(7))];
    line.classList.toggle("tuned", value !== declared);
  }

  /** @param {number} value */
  function turn(value) {
    [before, touched] = [before ?? link.numbers.values[slot], performance.now()];
    display(value);
    tune({ [name]: value });
  }

  function settle() {
    const old = before;
    before = undefined;
    if (old !== undefined) remember(name, () => tune({ [name]: old }));
  }

  Object.assign(slider, { oninput: () => turn(slider.valueAsNumber), onchange: settle });
  field.onchange = () => field.value !== "" && field.reportValidity() && (turn(field.valueAsNumber), settle());
  // What comes back from the show is a little behind the finger.
  updates.push(
    () =>
      performance.now() - touched > 300 &&
      before === undefined &&
      document.activeElement !== field &&
      display(link.numbers.values[slot]),
  );
  display(link.numbers.values[slot]);
  return line;
}

/**
 * @param {number[]} slots
 * @param {number} depth How many parts of their names make a heading.
 * @param {number} skipped How many of those are already said.
 */
function groups(slots, depth, skipped) {
  const parts = (/** @type {number} */ slot) => link.piece.knobs[slot].name.split("/");
  const heading = (/** @type {number} */ slot) => parts(slot).slice(skipped, depth).join(" · ");
  return [...new Set(slots.map(heading))].flatMap((title) => {
    const own = slots.filter((slot) => heading(slot) === title);
    const above = element("h3", {}, title, source(link.piece.knobs[own[0]].place));
    return [above, ...own.map((slot) => knob(slot, parts(slot).slice(depth).join(" ").replaceAll("_", " ")))];
  });
}

function build() {
  const [knobs, words] = [
    link.piece.knobs,
    search.value.toLowerCase().replaceAll("_", " ").split(/\s+/).filter(Boolean),
  ];
  const changed = new Set(tuned());
  const slots = [...knobs.keys()].filter(
    (slot) => knobs[slot].name && (knobs[slot].written || changed.has(slot) || defaults.checked || words.length),
  );
  updates = [];
  if (words.length) {
    const found = slots.filter((slot) => words.every((word) => knobs[slot].name.toLowerCase().includes(word)));
    return list.replaceChildren(
      ...groups(found.slice(0, MOST_FOUND), 2, 0),
      quiet(
        found.length > MOST_FOUND
          ? "There are more: add a word."
          : found.length
            ? ""
            : "No number has that in its name.",
      ),
    );
  }
  const owner = (/** @type {number} */ slot) => knobs[slot].name.split("/")[0];
  const owners = [...new Set([...link.piece.species.map((species) => species.name), ...slots.map(owner)])].filter(
    (name) => slots.some((slot) => owner(slot) === name),
  );
  if (!names && owners.length) unfolded.add(owners[0]);
  list.replaceChildren(
    ...owners.map((name) => {
      const fold = element("details", { open: unfolded.has(name) }, element("summary", {}, name));
      const fill = () =>
        fold.open &&
        fold.children.length === 1 &&
        fold.append(
          ...groups(
            slots.filter((slot) => owner(slot) === name),
            2,
            1,
          ),
        );
      fold.ontoggle = () => (fold.open ? unfolded.add(name) : unfolded.delete(name), fill());
      fill();
      return fold;
    }),
  );
}

link.on("piece", () => {
  const latest = JSON.stringify(link.piece.knobs.map(({ name, place }) => [name, place]));
  if (latest !== names) build();
  names = latest;
});

on("numbers figures", () => {
  updates.forEach((update) => update());
  status.textContent = `${counted(tuned().length, "number")} not kept`;
  footer.hidden = !tuned().length;
});
