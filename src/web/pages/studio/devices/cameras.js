// Cameras in the Set-up tab: the picture, in the panel and over the plan, and calibrating by tapping marks in both.

import { connection } from "../../connection.js";
import { circle, drawLabel, drawPath, metresPerPixel } from "../../render2d/drawing.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, options, row, section } from "../../ui/widgets.js";
import { writeFiles } from "../edits.js";
import { activateMoveTool } from "../panels/landmarks.js";
import { setTool } from "../viewport/gestures.js";
import { drawCallbacks } from "../viewport/top-down.js";
import { layOnFloor } from "./floor-picture.js";
import { deviceCallbacks, devices, isShowing } from "./state.js";

const [DONE, NEXT] = ["#6ee7a0", "#ffc857"];

/** @type {number[][][] | undefined} While marking: places in the picture, each with its place in the room once that is tapped. */
let marks;

/** @type {ImageBitmap | undefined} */
let picture;

/** @type {HTMLCanvasElement | undefined} The picture as it lies on the room. */
let floor;

const cameraSelect = element("select", { ariaLabel: "Camera", className: "grow", onchange: stopMarking });
const view = element("canvas", { ariaLabel: "The camera's picture", className: "camera", onclick: markPicture });
const [status, instruction] = [mutedText(""), element("p", { role: "status" })];
const markButton = button("Set marks", startMarking, { className: "primary" });
const saveButton = button("Save marks", saveMarks, { className: "primary" });
const takeBack = button("Take one back", () => (marks?.pop(), showSteps()));
const steps = element(
  "div",
  { className: "card" },
  instruction,
  row(saveButton, takeBack, button("Cancel", stopMarking)),
);
export const camerasSection = section("Cameras", row(cameraSelect, markButton), view, status, steps);
camerasSection.hidden = true;

const selected = () => devices.cameras.find(({ name }) => name === cameraSelect.value);
const isAwaitingRoom = () => marks?.at(-1)?.length === 1;
const shownMarks = () => marks ?? selected()?.pairs ?? [];

function showSteps() {
  const count = marks?.length ?? 0;
  [steps.hidden, markButton.hidden] = [!marks, !!marks];
  [saveButton.disabled, takeBack.disabled] = [count < 4 || isAwaitingRoom(), !count];
  instruction.textContent = isAwaitingRoom()
    ? `Now tap where mark ${count} is in the room.`
    : `Tap mark ${count + 1} in the picture: a spot on the floor that you can find in the room. Four are needed, and a fifth checks them.`;
  drawPicture();
}

function startMarking() {
  marks = [];
  setTool((at) => ({ end: (hasMoved) => hasMoved || markRoom(at) }), "Tap where the mark is in the room");
  showSteps();
}

function stopMarking() {
  if (marks && isShowing()) activateMoveTool();
  marks = undefined;
  showSteps();
}

/** @param {MouseEvent} event */
function markPicture({ offsetX, offsetY }) {
  if (isAwaitingRoom()) marks?.pop();
  marks?.push([[offsetX / view.clientWidth, offsetY / view.clientHeight]]);
  showSteps();
}

/**
 * A second tap moves the last mark.
 * @param {number[]} at
 */
function markRoom(at) {
  marks?.at(-1)?.splice(
    1,
    1,
    at.map((metres) => Math.round(metres * 100) / 100),
  );
  showSteps();
}

async function saveMarks() {
  if (await writeFiles("the marks", { task: "calibrate", tracker: cameraSelect.value, pairs: marks })) stopMarking();
}

function drawPicture() {
  view.hidden = !picture;
  const context = view.getContext("2d");
  if (!picture || !context) return;
  [view.width, view.height] = [picture.width * 2, picture.height * 2];
  context.drawImage(picture, 0, 0, view.width, view.height);
  Object.assign(context, { font: "bold 26px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  shownMarks().forEach(([[u, v], inRoom], index) => {
    const at = [u * view.width, v * view.height];
    context.fillStyle = inRoom ? DONE : NEXT;
    context.fill(circle(at, 20));
    context.fillStyle = "#060c12";
    context.fillText(String(index + 1), at[0], at[1] + 2);
  });
}

deviceCallbacks.push(async () => {
  const names = devices.cameras.map(({ name }) => name);
  renderIfChanged(cameraSelect, names, () => options(names));
  const camera = selected();
  camerasSection.hidden = !camera;
  markButton.disabled = !camera?.alive;
  status.textContent = camera?.alive
    ? `It sees ${formatCount(camera.count, "visitor")}, and ${camera.calibration ?? "has no marks yet"}. Yellow is not background.`
    : `Not working: ${camera?.summary}`;
  const response = camera?.alive ? await fetch(`devices/picture/${camera.place}`) : undefined;
  const next = response?.ok ? await createImageBitmap(await response.blob()) : undefined;
  picture?.close();
  picture = next;
  floor = picture && layOnFloor(picture, camera?.toFloor, connection.room);
  showSteps();
});

connection.on("tab", () => isShowing() || stopMarking());

drawCallbacks.push((context) => {
  if (!isShowing()) return;
  // A picture that is being calibrated afresh would only mislead.
  if (floor && !marks) {
    const { low, size } = connection.room;
    context.globalAlpha = 0.55;
    context.drawImage(floor, low[0], low[1], size[0], size[1]);
    context.globalAlpha = 1;
  }
  shownMarks().forEach(([, at], index) => {
    if (!at) return;
    drawPath(context, circle(at, 11 * metresPerPixel(context)), { stroke: DONE, fill: "#060c12", width: 2 });
    drawLabel(context, String(index + 1), at, DONE);
  });
});
