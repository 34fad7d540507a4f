// Turns touch, mouse and keyboard input into presses for the active tool, and into panning and zooming.

import { drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";
import { byId } from "../../ui/dom.js";
import { camera, drawCallbacks } from "./top-down.js";

/**
 * Called where a press begins. It returns handlers for the rest of the press, or nothing to let it move the camera.
 * @typedef {(at: import("../../protocol.js").Point) => Drag | undefined} Tool
 */

/**
 * @typedef {object} Drag
 * @property {(at: import("../../protocol.js").Point) => void} [move] Left out, dragging moves the camera.
 * @property {(hasMoved: boolean) => void} end
 */

const KEYBOARD_POINTER = -1;

/** A press that moves fewer pixels than this is a tap. */
const TAP_PIXELS = 5;

const canvas = byId("room");
/** @type {Map<number, { start: number[], position: number[], hasMoved: boolean, drag?: Drag }>} */
const presses = new Map();
/** @type {Tool} */
let tool = () => undefined;
/** @type {number[] | undefined} Where the keyboard points. */
let cursor;

/**
 * @param {Tool} next
 * @param {string} hint
 */
export function setTool(next, hint) {
  tool = next;
  byId("hint").textContent = hint;
  document.body.classList.remove("touched");
}

/**
 * @param {number} id
 * @param {number[]} position
 * @param {boolean} isForTool
 */
function beginPress(id, position, isForTool) {
  presses.set(id, {
    start: position,
    position,
    hasMoved: false,
    drag: isForTool ? tool(camera.toRoom(position)) : undefined,
  });
  document.body.classList.add("touched");
}

/**
 * @param {number} id
 * @param {number[]} position
 */
function movePress(id, position) {
  const press = presses.get(id);
  if (!press) return;
  const [before, distance] = [
    press.position,
    (/** @type {number[]} */ a, /** @type {number[]} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]),
  ];
  press.position = position;
  press.hasMoved ||= distance(position, press.start) > TAP_PIXELS;
  if (!press.hasMoved) return;
  if (press.drag?.move) return press.drag.move(camera.toRoom(position));
  const other = [...presses.values()].find((candidate) => candidate !== press && !candidate.drag?.move);
  const fraction = other ? 0.5 : 1;
  camera.pan((position[0] - before[0]) * fraction, (position[1] - before[1]) * fraction);
  if (other)
    camera.zoom(
      distance(position, other.position) / (distance(before, other.position) || 1),
      [0, 1].map((axis) => (position[axis] + other.position[axis]) / 2),
    );
}

/** @param {number} id */
function endPress(id) {
  const press = presses.get(id);
  presses.delete(id);
  press?.drag?.end(press.hasMoved);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const [sides, step] = [[canvas.clientWidth, canvas.clientHeight], event.shiftKey ? 2 : 16];
  const here = (cursor ??= sides.map((side) => side / 2));
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (direction) {
    const wanted = here.map((axis, index) => axis + direction[index] * step);
    cursor = wanted.map((axis, index) => Math.max(20, Math.min(axis, sides[index] - 20)));
    if (`${cursor}` !== `${wanted}`) camera.pan(cursor[0] - wanted[0], cursor[1] - wanted[1]);
    movePress(KEYBOARD_POINTER, cursor);
  } else if (event.key === "Enter") {
    beginPress(KEYBOARD_POINTER, here, true);
    endPress(KEYBOARD_POINTER);
  } else if (event.key === " ") {
    if (presses.has(KEYBOARD_POINTER)) endPress(KEYBOARD_POINTER);
    else beginPress(KEYBOARD_POINTER, here, true);
  } else if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) {
    camera.zoom(event.key === "-" ? 0.8 : 1.25, here);
  } else return;
  event.preventDefault();
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  cursor = undefined;
  beginPress(event.pointerId, [event.offsetX, event.offsetY], event.button === 0);
});
canvas.addEventListener("pointermove", (event) => movePress(event.pointerId, [event.offsetX, event.offsetY]));
canvas.addEventListener("lostpointercapture", (event) => endPress(event.pointerId));
canvas.addEventListener(
  "wheel",
  (event) => (
    event.preventDefault(),
    camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), [event.offsetX, event.offsetY])
  ),
  { passive: false },
);
canvas.addEventListener("keydown", onKeyDown);
// A long press would open a menu, and a window that loses the focus never gets the end of the press.
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
window.addEventListener("blur", () => [...presses.keys()].forEach(endPress));
byId("fit").onclick = () => (camera.isFitted = true);

drawCallbacks.push((context) => {
  if (!cursor || document.activeElement !== canvas) return;
  const [[x, y], arm] = [camera.toRoom(cursor), 10 * metresPerPixel(context)];
  drawPath(
    context,
    polylines([
      [
        [x - arm, y],
        [x + arm, y],
      ],
      [
        [x, y - arm],
        [x, y + arm],
      ],
    ]),
    { stroke: "#ffffff", width: 1.5 },
  );
});
