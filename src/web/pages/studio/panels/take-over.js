// Taking over the picked creature, at any level: its steering, its actions, its states, or only what it is like.

import { chosen, complain } from "../actions.js";
import { button, element, quiet, refresh, section } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { right } from "../viewport/toggle-3d.js";
import { Pilot } from "../../avatar-controller.js";

const pilot = Object.assign(new Pilot(), { right });
const body = element("div");
export const avatar = element("details", { className: "editing" }, element("summary", {}, "Take it over"), body);

/** @param {unknown} control */
const send = (control) => link.ask({ type: "control", id: chosen.creature, control }).catch(complain);

/** @param {HTMLElement[]} buttons */
const chips = (buttons) => element("div", { className: "chips" }, ...buttons);

/**
 * @param {string} name
 * @param {number} value
 */
function slider(name, value) {
  const input = element("input", {
    type: "range",
    ariaLabel: name,
    min: String(Math.min(0, value * 2)),
    max: String(value > 1 ? value * 2 : 1),
    step: "any",
  });
  Object.assign(input, { value, oninput: () => send({ set: [name, input.valueAsNumber] }) });
  return element("div", { className: "knob" }, element("span", { className: "name" }, name), input);
}

function show() {
  const { inspection } = link;
  const species = link.piece.species[inspection?.herd ?? -1];
  avatar.hidden = !species;
  if (!species || !inspection) return;
  const [{ id, feelings, traits }, { actions, states }] = [inspection, species];
  const steer = button("Steer", () => (pilot.take(pilot.id === id ? undefined : { id, actions }), show()), {
    ariaPressed: String(pilot.id === id),
  });
  refresh(body, [id, pilot.id, species], () => [
    chips([steer]),
    quiet("W, A, S and D or a gamepad's stick steer it. 1 to 9 or its buttons act."),
    ...(actions.length ? [section("Actions", chips(actions.map((act) => button(act, () => send({ act })))))] : []),
    section("Scripts", chips(states.map(({ name }) => button(name, () => send({ state: name }))))),
    ...[...species.feelings, ...species.traits].map((name, index) => slider(name, [...feelings, ...traits][index])),
  ]);
}

link.on("inspection picked rewound", show);
link.on("picked", () => pilot.id !== chosen.creature && pilot.take());
