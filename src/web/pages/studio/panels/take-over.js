// The part of the Why tab that controls the selected creature: its steering, actions, states, feelings and traits.

import { AvatarController } from "../../avatar-controller.js";
import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, mutedText, section } from "../../ui/widgets.js";
import { selection } from "../selection.js";
import { showError } from "../toast.js";
import { screenRight } from "../viewport/toggle-3d.js";

const controller = Object.assign(new AvatarController(), { screenRight });
const body = element("div");
export const takeOverSection = element(
  "details",
  { className: "editing" },
  element("summary", {}, "Take it over"),
  body,
);

/** @param {unknown} control */
const sendControl = (control) =>
  connection.request({ type: "control", id: selection.creature, control }).catch(showError);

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
  Object.assign(input, { value, oninput: () => sendControl({ set: [name, input.valueAsNumber] }) });
  return element("div", { className: "knob" }, element("span", { className: "name" }, name), input);
}

function show() {
  const { inspection } = connection;
  const species = connection.piece.species[inspection?.herd ?? -1];
  takeOverSection.hidden = !species;
  if (!species || !inspection) return;
  const [{ id, feelings, traits }, { actions, states }] = [inspection, species];
  const steerButton = button(
    "Steer",
    () => (controller.control(controller.id === id ? undefined : { id, actions }), show()),
    {
      ariaPressed: String(controller.id === id),
    },
  );
  renderIfChanged(body, [id, controller.id, species], () => [
    chips([steerButton]),
    mutedText("W, A, S and D or a gamepad's stick steer it. 1 to 9 or its buttons act."),
    ...(actions.length
      ? [section("Actions", chips(actions.map((act) => button(act, () => sendControl({ act })))))]
      : []),
    section("Scripts", chips(states.map(({ name }) => button(name, () => sendControl({ state: name }))))),
    ...[...species.feelings, ...species.traits].map((name, index) => slider(name, [...feelings, ...traits][index])),
  ]);
}

connection.on("inspection picked rewound", show);
connection.on("picked", () => controller.id !== selection.creature && controller.control());
