// The room from above, redrawn at the screen's own rate.

import { chosen, complain } from "../actions.js";
import { element, part } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { Camera } from "../../render2d/camera.js";
import { drawFloor } from "./background.js";
import { drawMarks } from "./annotations.js";
import { Swarm } from "../../render2d/creature-renderer.js";

const LAYERS = [
  "zones",
  "names",
  "flows",
  "scents",
  "routes",
  "trails",
  "creature heat",
  "visitor heat",
  "as projected",
];

export const camera = new Camera();

/** @type {((pen: import("../../render2d/drawing.js").Pen) => void)[]} Tools and panels add what they draw on top. */
export const painters = [];

const [floor, bodies, marks] = ["floor", "bodies", "room"].map((id) => /** @type {HTMLCanvasElement} */ (part(id)));
const swarm = new Swarm(bodies);
const shown = new Set(["zones", "names", "flows", "scents"]);
let [floorKey, isStale] = ["", false];

function ask() {
  link.send({ type: "overlays", names: [...shown] });
  [floorKey, isStale] = ["", true];
}

/**
 * @param {string} name
 * @param {boolean} isOn
 */
export function showOverlay(name, isOn) {
  shown[isOn ? "add" : "delete"](name);
  ask();
}

function draw() {
  requestAnimationFrame(draw);
  const { frame, room, numbers } = link;
  if (!frame || !marks.clientWidth) return;
  if (camera.isFitted) camera.fit(room, marks.clientWidth, marks.clientHeight);
  const key = [camera.x, camera.y, camera.scale, marks.clientWidth, marks.clientHeight].join();
  if (key !== floorKey) drawFloor(camera.pen(floor), shown);
  const style = {
    projected: shown.has("as projected"),
    trail: shown.has("trails") ? 1.4 : 0,
    only: chosen.look,
    leap: Math.min(room.size[0], room.size[1]) / 2,
  };
  if (isStale) swarm.take(frame, numbers.looks, style);
  [floorKey, isStale] = [key, false];
  swarm.draw(camera);
  const pen = camera.pen(marks);
  drawMarks(pen, swarm.cast);
  painters.forEach((painter) => painter(pen));
}

for (const name of LAYERS) {
  const box = element("input", {
    type: "checkbox",
    checked: shown.has(name),
    onchange: () => showOverlay(name, !shown.has(name)),
  });
  part("layers").append(element("label", {}, box, name));
}
link.on("welcome", ask);
link.on("piece", () => (link.frame = undefined));
link.on("frame highlighted", () => (isStale = true));
link.on("room landmarks figures", () => (floorKey = ""));
if (!swarm.gl) complain("This browser has no WebGL2, so creatures cannot be drawn");
draw();
