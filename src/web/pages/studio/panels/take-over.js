// The part of the Why tab that controls the selected creature: its steering, actions, states, feelings and traits.

import { AvatarController, KEYS_HINT } from "../../avatar-controller.js";
import { touchStick } from "../../avatar-controls.js";
import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { slider } from "../../ui/slider.js";
import { button, chips, mutedText, section } from "../../ui/widgets.js";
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

/** @param {Record<string, unknown>} control */
const sendControl = (control) => {
  // What it is told to act lasts until it is let go, so it has to be held.
  if (control.act && controller.id !== selection.creature)
    controller.control({
      id: selection.creature,
      actions: connection.piece.species[connection.inspection?.herd ?? -1]?.actions ?? [],
    });
  return connection.request({ type: "control", id: selection.creature, control }).catch(showError);
};

/**
 * @param {string} name
 * @param {number} value
 */
function qualityRow(name, value) {
  const input = slider(
    {
      ariaLabel: name,
      min: String(Math.min(0, value * 2)),
      max: String(value > 1 ? value * 2 : 1),
      step: "any",
      value: String(value),
    },
    { onInput: (level) => sendControl({ set: [name, level] }) },
  );
  return element("div", { className: "knob" }, element("span", { className: "name" }, name), input);
}

function show() {
  const { inspection } = connection;
  const species = connection.piece.species[inspection?.herd ?? -1];
  takeOverSection.hidden = !species;
  if (!species || !inspection) return;
  const [{ id, feelings, traits }, { actions, states }] = [inspection, species];
  const steerButton = button(
    controller.id === id ? "Let go" : "Steer",
    () => (controller.control(controller.id === id ? undefined : { id, actions }), show()),
    {
      ariaPressed: String(controller.id === id),
    },
  );
  renderIfChanged(body, [id, controller.id, species], () => [
    chips(steerButton),
    ...(controller.id === id ? [touchStick(controller)] : []),
    mutedText(`${KEYS_HINT} A gamepad works too.`),
    ...(actions.length
      ? [section("Actions", chips(...actions.map((act) => button(act, () => sendControl({ act })))))]
      : []),
    section("Scripts", chips(...states.map(({ name }) => button(name, () => sendControl({ state: name }))))),
    ...[...species.feelings, ...species.traits].map((name, index) => qualityRow(name, [...feelings, ...traits][index])),
  ]);
}

connection.on("inspection picked rewound", show);
connection.on("rewound", () => connection.isPast && controller.control());
connection.on("picked", () => controller.id !== selection.creature && controller.control());
