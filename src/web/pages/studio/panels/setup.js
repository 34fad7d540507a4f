// Setting the piece up in its room: landmarks, projectors, and calibrating a tracker by standing on marked points.

import { complain, write } from "../actions.js";
import { button, counted, element, quiet, refresh, row, section } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { useTool } from "../viewport/gestures.js";
import { circle, label, paint, pixel } from "../../render2d/drawing.js";
import { choose } from "../viewport/tools.js";
import { painters } from "../viewport/top-down.js";
import { arrange, landmarks } from "./landmarks.js";
import { addTab } from "./tabs.js";

/** Where the marks start, as shares of the room. The fifth checks the other four. */
const MARKS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
  [0.5, 0.5],
];

const { panel, on } = addTab("Set-up", true);
const tracker = element("select", { ariaLabel: "Tracker", className: "grow" });
const [status, instruction, projectors] = [quiet(""), element("p"), element("div", { className: "chips" })];
const [x, y] = ["x", "y"].map((axis) =>
  element("input", { type: "number", step: "any", ariaLabel: `The mark's ${axis}` }),
);
const start = button("Calibrate", begin, { className: "primary" });
const finish = button("Save calibration", save, { className: "primary" });
const steps = element(
  "div",
  { className: "card", hidden: true },
  instruction,
  row(element("label", {}, "x", x), element("label", {}, "y", y), button("I am standing on it", capture)),
  row(finish, button("Stop", stop)),
);
panel.append(
  landmarks,
  section("Calibrate a tracker", row(tracker, start), status, steps),
  section("Projectors", projectors, element("a", { href: "view.html", target: "_blank" }, "the 3D view")),
);

/** @type {number[][][]} What the tracker said at each mark, and where that is. */
let pairs = [];
let wasOpen = false;

const selected = () => link.figures?.trackers.find((one) => one.name === tracker.value);

/** @param {number[]} at */
const setMark = (at) => ([x.value, y.value] = at.map((axis) => axis.toFixed(2)));

function ask() {
  setMark(MARKS[pairs.length % MARKS.length].map((share, axis) => link.room.low[axis] + share * link.room.size[axis]));
  instruction.textContent = `Stand alone on mark ${pairs.length + 1}. Tap the room, or type, to put the mark on a spot that you can find.`;
  finish.disabled = pairs.length < 4;
}

function begin() {
  [pairs, steps.hidden] = [[], false];
  useTool((at) => ({ end: (hasMoved) => hasMoved || setMark(at) }), "Tap to move the mark");
  ask();
}

function stop() {
  steps.hidden = true;
  arrange();
}

async function capture() {
  // The figures in hand may be from before the last step.
  const [real, stale] = [[x.valueAsNumber, y.valueAsNumber], link.figures];
  while (link.live && link.figures === stale) await new Promise((resolve) => setTimeout(resolve, 30));
  const people = selected()?.people ?? [];
  if (people.length !== 1)
    return complain(`The tracker sees ${counted(people.length, "visitor")}, and must see only you`);
  pairs.push([people[0][1], real]);
  ask();
}

async function save() {
  if (await write("the calibration", { task: "calibrate", tracker: tracker.value, pairs })) stop();
}

on("figures", () => {
  const names = link.figures?.trackers.map((one) => one.name) ?? [];
  refresh(tracker, names, () => names.map((name) => new Option(name, name, false, name === tracker.value)));
  const one = selected();
  start.disabled = !one?.alive || !!one.problem;
  status.textContent = one
    ? `It sees ${counted(one.count, "visitor")}, and ${one.calibration ?? "is not calibrated"}.`
    : "No tracker has been heard. Start bestiary with --osc PORT.";
  if (one?.problem) status.textContent = `Packets come, but nobody is understood: ${one.problem}.`;
  const screens = ["", ...link.numbers.projectors.map((projector) => projector.name)];
  refresh(projectors, screens, () =>
    screens.map((name) =>
      element(
        "a",
        { href: `projector.html${name && `?name=${encodeURIComponent(name)}`}`, target: "_blank" },
        name || "the whole room",
      ),
    ),
  );
});

link.on("tab", () => {
  if (!panel.hidden) stop();
  else if (wasOpen) choose();
  wasOpen = !panel.hidden;
});

painters.push((pen) => {
  if (panel.hidden || steps.hidden) return;
  [...pairs.map((pair) => pair[1]), [x.valueAsNumber, y.valueAsNumber]].forEach((at, index) => {
    const color = index < pairs.length ? "#6ee7a0" : "#ffc857";
    paint(pen, circle(at, 13 * pixel(pen)), { stroke: color, fill: "#060c12", width: 2 });
    label(pen, String(index + 1), at, color);
  });
});
