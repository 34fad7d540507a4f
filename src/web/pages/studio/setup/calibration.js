// The part of the Set-up tab that calibrates a tracker, from somebody standing on marked points.

import { connection } from "../../connection.js";
import { circle, drawLabel, drawPath, metresPerPixel } from "../../render2d/drawing.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, row, section, wrappingRow } from "../../ui/widgets.js";
import { writeFiles } from "../edits.js";
import { activateMoveTool } from "../panels/landmarks.js";
import { showError } from "../toast.js";
import { setTool } from "../viewport/gestures.js";
import { drawCallbacks } from "../viewport/top-down.js";

/** Where the marks start, as fractions of the room. The fifth checks the other four, and is off their diagonals. */
const USUAL_MARKS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
  [0.5, 0.4],
  [0.35, 0.6],
  [0.65, 0.6],
];

/** A tracker jitters, so each mark is the mean of so many of its reports. */
const READINGS = 3;

/** In metres. A mark that is further from fitting is probably a mistake. */
const MOST_ERROR = 0.3;

const trackerSelect = element("select", { ariaLabel: "Tracker", className: "grow" });
const [status, instruction, verdict, markList] = [
  mutedText(""),
  element("p"),
  element("p", { role: "status" }),
  element("div"),
];
const [x, y] = ["x", "y"].map((axis) =>
  element("input", {
    type: "number",
    step: "any",
    ariaLabel: `The mark's ${axis}`,
    oninput: () => moveMark([x.valueAsNumber, y.valueAsNumber]),
  }),
);
const calibrateButton = button("Calibrate", start, { className: "primary" });
const captureButton = button("I am standing on it", capture);
const saveButton = button("Save calibration", save, { className: "primary" });
const steps = element(
  "div",
  { className: "card", hidden: true },
  instruction,
  wrappingRow(element("label", {}, "x", x), element("label", {}, "y", y), captureButton, button("Skip", skip)),
  markList,
  verdict,
  row(saveButton, button("Stop", stop)),
);
export const calibrationSection = section("Calibrate a tracker", row(trackerSelect, calibrateButton), status, steps);

/** @type {{ at: number[], said?: number[] }[]} Where each is, and what the tracker said there. */
let marks = [];
let current = 0;

const selectedTracker = () => connection.figures?.trackers.find((tracker) => tracker.name === trackerSelect.value);
const captured = () => marks.filter((mark) => mark.said);
const pairs = () => captured().map(({ said, at }) => [said, at]);

/** @param {number[]} at */
function moveMark(at) {
  if (at.every(Number.isFinite)) marks[current].at = at;
}

/** @param {number} index */
function goToMark(index) {
  const { low, size } = connection.room;
  marks[index] ??= {
    at: USUAL_MARKS[index % USUAL_MARKS.length].map((share, axis) =>
      Number((low[axis] + share * size[axis]).toFixed(2)),
    ),
  };
  marks[(current = index)].said = undefined;
  [x.valueAsNumber, y.valueAsNumber] = marks[index].at;
  instruction.textContent = `Stand alone on mark ${index + 1}. Tap the room, or type, to put the mark on a spot that you can find.`;
  showFit();
}

function skip() {
  goToMark(marks.length);
}

async function showFit() {
  const [taken, sent] = [captured(), pairs()];
  saveButton.disabled = true;
  const fit =
    taken.length < 4
      ? undefined
      : await connection.request({ type: "file", task: "fit", pairs: sent }).catch(showError);
  if (`${sent}` !== `${pairs()}`) return;
  const [worst, error] = fit?.worst ?? [];
  const culprit =
    error > MOST_ERROR ? `Mark ${marks.indexOf(taken[worst]) + 1} is ${error.toFixed(1)} m out: redo it.` : "";
  if (!fit) verdict.textContent = `${formatCount(4 - taken.length, "more mark")} needed.`;
  else if (!fit.fits)
    verdict.textContent = culprit || "These fit no view of a floor: three are in line, or one is wrong.";
  else if (taken.length === 4) verdict.textContent = "Any four marks fit. A fifth would check them.";
  else verdict.textContent = culprit || `They fit to within ${Math.max(...fit.errors).toFixed(2)} m.`;
  saveButton.disabled = !fit?.fits;
  const line = (/** @type {typeof marks[0]} */ mark, /** @type {number} */ index) =>
    row(
      element("span", { className: "grow" }, `Mark ${index + 1}`),
      mutedText(mark.said ? `at ${mark.at.join(", ")}` : "skipped"),
      button("Redo", () => goToMark(index), { ariaLabel: `Redo mark ${index + 1}` }),
    );
  markList.replaceChildren(...marks.map(line).filter((_, index) => index !== current));
}

/** The calibration goes on from where it was, after a look at another panel. */
export function resumeTool() {
  activateMoveTool();
  const tap = (/** @type {number[]} */ at) => {
    moveMark(at.map((metres) => Number(metres.toFixed(2))));
    [x.valueAsNumber, y.valueAsNumber] = marks[current].at;
  };
  if (!steps.hidden) setTool((at) => ({ end: (hasMoved) => hasMoved || tap(at) }), "Tap to move the mark");
}

function start() {
  if (!steps.hidden) return;
  [marks, steps.hidden, trackerSelect.disabled] = [[], false, true];
  goToMark(0);
  resumeTool();
}

function stop() {
  [steps.hidden, trackerSelect.disabled] = [true, false];
  resumeTool();
}

async function readTracker() {
  /** @type {number[][]} */
  const readings = [];
  while (readings.length < READINGS) {
    // The figures in hand may be from before the mark was reached.
    for (const stale = connection.figures; connection.figures === stale;) {
      if (!connection.isLive) throw "the link is down";
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    const people = selectedTracker()?.people ?? [];
    if (people.length !== 1) throw `The tracker sees ${formatCount(people.length, "visitor")}, and must see only you`;
    readings.push(people[0][1]);
  }
  return [0, 1].map((axis) => readings.reduce((sum, said) => sum + said[axis], 0) / READINGS);
}

async function capture() {
  const mark = marks[current];
  captureButton.disabled = true;
  const said = await readTracker().catch(showError);
  captureButton.disabled = false;
  if (!said || mark !== marks[current]) return;
  // A tracker's units are not known yet, so "the same spot" is judged by how far apart the other marks are.
  const gaps = captured().map((other) => Math.hypot(...said.map((at, axis) => at - (other.said?.[axis] ?? 0))));
  const same = gaps.findIndex((gap) => gap <= 0.05 * (gaps.length > 1 ? Math.max(...gaps) : Math.hypot(...said)));
  if (same >= 0) return showError(`The tracker still sees you on mark ${marks.indexOf(captured()[same]) + 1}`);
  mark.said = said;
  goToMark(marks.at(-1)?.said ? marks.length : marks.length - 1);
}

async function save() {
  if (await writeFiles("the calibration", { task: "calibrate", tracker: trackerSelect.value, pairs: pairs() })) stop();
}

export function showTrackers() {
  const all = connection.figures?.trackers ?? [];
  const names = all.filter(({ dialect }) => !["lidar", "camera"].includes(dialect)).map((tracker) => tracker.name);
  calibrationSection.hidden = all.length > 0 && !names.length;
  renderIfChanged(trackerSelect, names, () =>
    names.map((name) => new Option(name, name, false, name === trackerSelect.value)),
  );
  const tracker = selectedTracker();
  calibrateButton.disabled = !steps.hidden || !tracker?.alive || !!tracker.problem;
  status.textContent = tracker
    ? `It sees ${formatCount(tracker.count, "visitor")}, and ${tracker.calibration ?? "is not calibrated"}.`
    : "No tracker has been heard. Give piece.lua a tracker with a lidar or a camera, or start with --osc PORT.";
  if (tracker?.problem) status.textContent = `Packets come, but nobody is understood: ${tracker.problem}.`;
}

drawCallbacks.push((context) => {
  if (document.body.dataset.tab !== "Set-up" || steps.hidden) return;
  marks.forEach(({ at, said }, index) => {
    const color = index === current ? "#ffc857" : said ? "#6ee7a0" : "#51677a";
    drawPath(context, circle(at, 13 * metresPerPixel(context)), { stroke: color, fill: "#060c12", width: 2 });
    drawLabel(context, String(index + 1), at, color);
  });
});
