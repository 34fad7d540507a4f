// The Set-up tab: lidars, cameras, landmarks, projectors, and calibrating a tracker by standing on marked points.

import { connection } from "../../connection.js";
import { circle, drawLabel, drawPath, metresPerPixel } from "../../render2d/drawing.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, row, section } from "../../ui/widgets.js";
import { camerasSection } from "../devices/cameras.js";
import { lidarsSection } from "../devices/lidars.js";
import { writeFiles } from "../edits.js";
import { showError } from "../toast.js";
import { setTool } from "../viewport/gestures.js";
import { selectTool } from "../viewport/tools.js";
import { drawCallbacks } from "../viewport/top-down.js";
import { activateMoveTool, landmarksSection } from "./landmarks.js";
import { addTab } from "./tabs.js";

/** Where the marks start, as fractions of the room. The fifth checks the other four. */
const CALIBRATION_MARKS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
  [0.5, 0.5],
];

const { panel, on } = addTab("Set-up", true);
const trackerSelect = element("select", { ariaLabel: "Tracker", className: "grow" });
const [status, instruction, projectors] = [mutedText(""), element("p"), element("div", { className: "chips" })];
const [x, y] = ["x", "y"].map((axis) =>
  element("input", { type: "number", step: "any", ariaLabel: `The mark's ${axis}` }),
);
const calibrateButton = button("Calibrate", startCalibration, { className: "primary" });
const saveButton = button("Save calibration", saveCalibration, { className: "primary" });
const steps = element(
  "div",
  { className: "card", hidden: true },
  instruction,
  row(element("label", {}, "x", x), element("label", {}, "y", y), button("I am standing on it", captureMark)),
  row(saveButton, button("Stop", stopCalibration)),
);
const calibrationSection = section("Calibrate a tracker", row(trackerSelect, calibrateButton), status, steps);
panel.append(
  lidarsSection,
  camerasSection,
  landmarksSection,
  calibrationSection,
  section("Projectors", projectors, element("a", { href: "view.html", target: "_blank" }, "the 3D view")),
);

/** @type {number[][][]} What the tracker said at each mark, and where that is. */
let pairs = [];
let wasOpen = false;

const selectedTracker = () => connection.figures?.trackers.find((tracker) => tracker.name === trackerSelect.value);

/** @param {number[]} at */
const setMark = (at) => ([x.value, y.value] = at.map((axis) => axis.toFixed(2)));

function promptNextMark() {
  setMark(
    CALIBRATION_MARKS[pairs.length % CALIBRATION_MARKS.length].map(
      (fraction, axis) => connection.room.low[axis] + fraction * connection.room.size[axis],
    ),
  );
  instruction.textContent = `Stand alone on mark ${pairs.length + 1}. Tap the room, or type, to put the mark on a spot that you can find.`;
  saveButton.disabled = pairs.length < 4;
}

function startCalibration() {
  [pairs, steps.hidden] = [[], false];
  setTool((at) => ({ end: (hasMoved) => hasMoved || setMark(at) }), "Tap to move the mark");
  promptNextMark();
}

function stopCalibration() {
  steps.hidden = true;
  activateMoveTool();
}

async function captureMark() {
  // Wait for fresh stats: the current ones may be from before the user reached the mark.
  const [roomPoint, staleStats] = [[x.valueAsNumber, y.valueAsNumber], connection.figures];
  while (connection.isLive && connection.figures === staleStats)
    await new Promise((resolve) => setTimeout(resolve, 30));
  const people = selectedTracker()?.people ?? [];
  if (people.length !== 1)
    return showError(`The tracker sees ${formatCount(people.length, "visitor")}, and must see only you`);
  pairs.push([people[0][1], roomPoint]);
  promptNextMark();
}

async function saveCalibration() {
  if (await writeFiles("the calibration", { task: "calibrate", tracker: trackerSelect.value, pairs }))
    stopCalibration();
}

on("figures", () => {
  const all = connection.figures?.trackers ?? [];
  const names = all.filter(({ dialect }) => !["lidar", "camera"].includes(dialect)).map((tracker) => tracker.name);
  calibrationSection.hidden = all.length > 0 && !names.length;
  renderIfChanged(trackerSelect, names, () =>
    names.map((name) => new Option(name, name, false, name === trackerSelect.value)),
  );
  const tracker = selectedTracker();
  calibrateButton.disabled = !tracker?.alive || !!tracker.problem;
  status.textContent = tracker
    ? `It sees ${formatCount(tracker.count, "visitor")}, and ${tracker.calibration ?? "is not calibrated"}.`
    : "No tracker has been heard. Give piece.lua a tracker with a lidar or a camera, or start with --osc PORT.";
  if (tracker?.problem) status.textContent = `Packets come, but nobody is understood: ${tracker.problem}.`;
  const screens = ["", ...connection.numbers.projectors.map((projector) => projector.name)];
  renderIfChanged(projectors, screens, () =>
    screens.map((name) =>
      element(
        "a",
        { href: `projector.html${name && `?name=${encodeURIComponent(name)}`}`, target: "_blank" },
        name || "the whole room",
      ),
    ),
  );
});

connection.on("tab", () => {
  if (!panel.hidden) stopCalibration();
  else if (wasOpen) selectTool();
  wasOpen = !panel.hidden;
});

drawCallbacks.push((context) => {
  if (panel.hidden || steps.hidden) return;
  [...pairs.map((pair) => pair[1]), [x.valueAsNumber, y.valueAsNumber]].forEach((at, index) => {
    const color = index < pairs.length ? "#6ee7a0" : "#ffc857";
    drawPath(context, circle(at, 13 * metresPerPixel(context)), { stroke: color, fill: "#060c12", width: 2 });
    drawLabel(context, String(index + 1), at, color);
  });
});
