// The three things that a press on the room can do: be a visitor, leave one standing, or select a creature.

import { connection } from "../../connection.js";
import { circle, drawPath } from "../../render2d/drawing.js";
import { byId } from "../../ui/dom.js";
import { button } from "../../ui/widgets.js";
import { selectCreature } from "../selection.js";
import { setTool } from "./gestures.js";
import { camera, drawCallbacks } from "./top-down.js";

/** In pixels. */
const HIT_RADIUS = 28;

/** @type {Map<number, import("../../protocol.js").Point>} This page's simulated visitors. */
const visitors = new Map();
let lastVisitorId = 0;

/**
 * @param {number} visitorId
 * @param {import("../../protocol.js").Point} at
 */
function placeVisitor(visitorId, [x, y]) {
  visitors.set(visitorId, [x, y]);
  connection.send({ type: "hold", finger: visitorId, x, y });
}

/** @param {number} visitorId */
function removeVisitor(visitorId) {
  visitors.delete(visitorId);
  connection.send({ type: "release", finger: visitorId });
}

/** @type {import("./gestures.js").Tool} */
function visitTool(at) {
  const visitorId = ++lastVisitorId;
  placeVisitor(visitorId, at);
  return { move: (to) => placeVisitor(visitorId, to), end: () => removeVisitor(visitorId) };
}

/** @type {import("./gestures.js").Tool} */
function standTool(at) {
  const existing = [...visitors].find(
    ([, [x, y]]) => Math.hypot(x - at[0], y - at[1]) < Math.max(HIT_RADIUS / camera.scale, 0.25),
  )?.[0];
  const visitorId = existing ?? ++lastVisitorId;
  if (!existing) placeVisitor(visitorId, at);
  return {
    move: (to) => placeVisitor(visitorId, to),
    end: (hasMoved) => existing && !hasMoved && removeVisitor(visitorId),
  };
}

/** @type {import("./gestures.js").Tool} */
function inspectTool(at) {
  /** @type {number | undefined} */
  let nearest;
  let nearestDistance = (HIT_RADIUS * 2) / camera.scale;
  connection.frame?.eachCreature((id, x, y) => {
    const distance = Math.hypot(x - at[0], y - at[1]);
    if (distance < nearestDistance) [nearest, nearestDistance] = [id, distance];
  });
  return { end: (hasMoved) => hasMoved || selectCreature(nearest) };
}

const TOOLS = [
  { name: "Visit", tool: visitTool, hint: "Hold near some creatures to be a visitor" },
  { name: "Stand", tool: standTool, hint: "Tap to leave a visitor standing, and again to take them away" },
  { name: "Inspect", tool: inspectTool, hint: "Tap a creature to see why. Drag or pinch to move the view" },
];

const buttons = TOOLS.map(({ name, tool }) =>
  button(name, () => selectTool(name), { className: tool === inspectTool ? "" : "editing changes-show" }),
);
let current = "Visit";

/** @param {string} name */
export function selectTool(name = current) {
  current = name;
  // Nobody can visit the past.
  const active = connection.isPast ? "Inspect" : name;
  TOOLS.forEach((entry, index) => {
    buttons[index].ariaPressed = String(entry.name === active);
    if (entry.name === active) setTool(entry.tool, entry.hint);
  });
}

byId("tools").append(...buttons);
connection.on("welcome", () => {
  selectTool(connection.mayEdit ? current : "Inspect");
  visitors.forEach((at, visitorId) => placeVisitor(visitorId, at));
});
let wasPast = false;
connection.on("rewound", () => {
  if (wasPast !== (wasPast = connection.isPast) && (wasPast || document.body.dataset.tab !== "Set-up")) selectTool();
});
drawCallbacks.push(
  (context) =>
    connection.isPast ||
    visitors.forEach((at) =>
      drawPath(context, circle(at, 0.25 + 4 / camera.scale), { stroke: "#f4efe690", dashed: true }),
    ),
);
