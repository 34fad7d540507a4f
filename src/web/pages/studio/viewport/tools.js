// The three things that a press on the room can do: be a visitor, leave one standing, or pick a creature.

import { pick } from "../actions.js";
import { button, part } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { useTool } from "./gestures.js";
import { circle, paint } from "../../render2d/drawing.js";
import { camera, painters } from "./top-down.js";

/** In pixels. */
const REACH = 28;

/** @type {Map<number, import("../../protocol.js").Point>} This page's pretend visitors. */
const visitors = new Map();
let serial = 0;

/**
 * @param {number} finger
 * @param {import("../../protocol.js").Point} at
 */
function hold(finger, [x, y]) {
  visitors.set(finger, [x, y]);
  link.send({ type: "hold", finger, x, y });
}

/** @param {number} finger */
function release(finger) {
  visitors.delete(finger);
  link.send({ type: "release", finger });
}

/** @type {import("./gestures.js").Tool} */
function visit(at) {
  const finger = ++serial;
  hold(finger, at);
  return { move: (to) => hold(finger, to), end: () => release(finger) };
}

/** @type {import("./gestures.js").Tool} */
function stand(at) {
  const old = [...visitors].find(
    ([, [x, y]]) => Math.hypot(x - at[0], y - at[1]) < Math.max(REACH / camera.scale, 0.25),
  )?.[0];
  const finger = old ?? ++serial;
  if (!old) hold(finger, at);
  return { move: (to) => hold(finger, to), end: (hasMoved) => old && !hasMoved && release(finger) };
}

/** @type {import("./gestures.js").Tool} */
function inspect(at) {
  /** @type {number | undefined} */
  let nearest;
  let least = (REACH * 2) / camera.scale;
  link.frame?.eachCreature((id, x, y) => {
    const gap = Math.hypot(x - at[0], y - at[1]);
    if (gap < least) [nearest, least] = [id, gap];
  });
  return { end: (hasMoved) => hasMoved || pick(nearest) };
}

const TOOLS = [
  { name: "Visit", tool: visit, hint: "Hold anywhere in the room to be a visitor" },
  { name: "Stand", tool: stand, hint: "Tap to leave a visitor standing, and again to take them away" },
  { name: "Inspect", tool: inspect, hint: "Tap a creature to see why. Drag or pinch to move the view" },
];

const buttons = TOOLS.map(({ name, tool }) =>
  button(name, () => choose(name), { className: tool === inspect ? "" : "editing" }),
);
let current = "Visit";

/** @param {string} name */
export function choose(name = current) {
  current = name;
  TOOLS.forEach((one, index) => {
    buttons[index].ariaPressed = String(one.name === name);
    if (one.name === name) useTool(one.tool, one.hint);
  });
}

part("tools").append(...buttons);
link.on("welcome", () => {
  choose(link.mayEdit ? current : "Inspect");
  visitors.forEach((at, finger) => hold(finger, at));
});
painters.push((pen) =>
  visitors.forEach((at) => paint(pen, circle(at, 0.25 + 4 / camera.scale), { stroke: "#f4efe690", dashed: true })),
);
