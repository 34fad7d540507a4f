// Turns fingers, the mouse and the keyboard into presses for the tool in hand, and into moves of the camera.

import { part } from "../../ui/dom.js";
import { paint, pixel, trace } from "../../render2d/drawing.js";
import { camera, painters } from "./top-down.js";

/**
 * Is given where a press begins, and answers with what follows it. With no answer, the press moves the camera.
 * @typedef {(at: import("../../protocol.js").Point) => Drag | undefined} Tool
 */

/**
 * @typedef {object} Drag
 * @property {(at: import("../../protocol.js").Point) => void} [move] Left out, dragging moves the camera.
 * @property {(hasMoved: boolean) => void} end
 */

const KEYBOARD = -1;

/** A press that strays fewer pixels than this is a tap. */
const TAP = 5;

const canvas = part("room");
/** @type {Map<number, { start: number[], spot: number[], hasMoved: boolean, drag?: Drag }>} */
const presses = new Map();
/** @type {Tool} */
let tool = () => undefined;
/** @type {number[] | undefined} Where the keyboard points. */
let cursor;

/**
 * @param {Tool} next
 * @param {string} hint
 */
export function useTool(next, hint) {
  tool = next;
  part("hint").textContent = hint;
  document.body.classList.remove("touched");
}

/**
 * @param {number} id
 * @param {number[]} spot
 * @param {boolean} isForTool
 */
function press(id, spot, isForTool) {
  presses.set(id, { start: spot, spot, hasMoved: false, drag: isForTool ? tool(camera.toRoom(spot)) : undefined });
  document.body.classList.add("touched");
}

/**
 * @param {number} id
 * @param {number[]} spot
 */
function move(id, spot) {
  const held = presses.get(id);
  if (!held) return;
  const [before, gap] = [
    held.spot,
    (/** @type {number[]} */ a, /** @type {number[]} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]),
  ];
  held.spot = spot;
  held.hasMoved ||= gap(spot, held.start) > TAP;
  if (!held.hasMoved) return;
  if (held.drag?.move) return held.drag.move(camera.toRoom(spot));
  const other = [...presses.values()].find((one) => one !== held && !one.drag?.move);
  const share = other ? 0.5 : 1;
  camera.pan((spot[0] - before[0]) * share, (spot[1] - before[1]) * share);
  if (other)
    camera.zoom(
      gap(spot, other.spot) / (gap(before, other.spot) || 1),
      [0, 1].map((axis) => (spot[axis] + other.spot[axis]) / 2),
    );
}

/** @param {number} id */
function lift(id) {
  const held = presses.get(id);
  presses.delete(id);
  held?.drag?.end(held.hasMoved);
}

/** @param {KeyboardEvent} event */
function key(event) {
  const [sides, step] = [[canvas.clientWidth, canvas.clientHeight], event.shiftKey ? 2 : 16];
  const here = (cursor ??= sides.map((side) => side / 2));
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (way) {
    const wanted = here.map((axis, index) => axis + way[index] * step);
    cursor = wanted.map((axis, index) => Math.max(20, Math.min(axis, sides[index] - 20)));
    if (`${cursor}` !== `${wanted}`) camera.pan(cursor[0] - wanted[0], cursor[1] - wanted[1]);
    move(KEYBOARD, cursor);
  } else if (event.key === "Enter") {
    press(KEYBOARD, here, true);
    lift(KEYBOARD);
  } else if (event.key === " ") {
    if (presses.has(KEYBOARD)) lift(KEYBOARD);
    else press(KEYBOARD, here, true);
  } else if ("+=-".includes(event.key) && !event.ctrlKey && !event.metaKey) {
    camera.zoom(event.key === "-" ? 0.8 : 1.25, here);
  } else return;
  event.preventDefault();
}

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  cursor = undefined;
  press(event.pointerId, [event.offsetX, event.offsetY], event.button === 0);
});
canvas.addEventListener("pointermove", (event) => move(event.pointerId, [event.offsetX, event.offsetY]));
canvas.addEventListener("lostpointercapture", (event) => lift(event.pointerId));
canvas.addEventListener(
  "wheel",
  (event) => (
    event.preventDefault(),
    camera.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0015)), [event.offsetX, event.offsetY])
  ),
  { passive: false },
);
canvas.addEventListener("keydown", key);
// A long press would open a menu, and a window that loses the focus never hears the finger lift.
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
window.addEventListener("blur", () => [...presses.keys()].forEach(lift));
part("fit").onclick = () => (camera.isFitted = true);

painters.push((pen) => {
  if (!cursor || document.activeElement !== canvas) return;
  const [[x, y], arm] = [camera.toRoom(cursor), 10 * pixel(pen)];
  paint(
    pen,
    trace([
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
