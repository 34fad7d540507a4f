// The top-down view of the room and its layer menu. It is redrawn at the screen's refresh rate.

import { connection } from "../../connection.js";
import { Camera } from "../../render2d/camera.js";
import { Renderer } from "../../render2d/renderer.js";
import { element, byId } from "../../ui/dom.js";
import { selection } from "../selection.js";
import { showError } from "../toast.js";
import { drawAnnotations, drawBoxes } from "./annotations.js";
import { drawLamps } from "./lamps.js";
import { drawBackground } from "./background.js";

const LAYERS = [
  "zones",
  "names",
  "flows",
  "scents",
  "routes",
  "lights",
  "trails",
  "creature heat",
  "visitor heat",
  "as projected",
];

export const camera = new Camera();

/** @type {((context: import("../../render2d/drawing.js").Context2D) => void)[]} Tools and panels add what they draw on top. */
export const drawCallbacks = [];

const [backgroundCanvas, creatureCanvas, annotationCanvas] = ["floor", "bodies", "room"].map(
  (id) => /** @type {HTMLCanvasElement} */ (byId(id)),
);
const renderer = new Renderer(creatureCanvas, { isOpaque: false });
const visibleLayers = new Set(["zones", "names", "flows", "scents", "lights"]);
let backgroundKey = "";

function requestOverlays() {
  const effects = visibleLayers.has("as projected") ? ["effects"] : [];
  connection.send({ type: "overlays", names: [...visibleLayers, ...effects] });
  [backgroundKey, renderer.isStale] = ["", true];
}

/**
 * @param {string} name
 * @param {boolean} isOn
 */
export function showOverlay(name, isOn) {
  visibleLayers[isOn ? "add" : "delete"](name);
  requestOverlays();
}

function draw() {
  requestAnimationFrame(draw);
  const { frame, room } = connection;
  renderer.labels.container.hidden = !annotationCanvas.clientWidth;
  if (!frame || !annotationCanvas.clientWidth) return;
  if (camera.isFitted) camera.fit(room, annotationCanvas.clientWidth, annotationCanvas.clientHeight);
  const key = [camera.x, camera.y, camera.scale, annotationCanvas.clientWidth, annotationCanvas.clientHeight].join();
  if (key !== backgroundKey) drawBackground(camera.beginDrawing(backgroundCanvas), visibleLayers);
  backgroundKey = key;
  renderer.draw(camera, {
    projected: visibleLayers.has("as projected"),
    minTrailSeconds: visibleLayers.has("trails") ? 1.4 : 0,
    highlighted: selection.highlighted,
  });
  const context = camera.beginDrawing(annotationCanvas);
  if (!visibleLayers.has("as projected")) drawBoxes(context, renderer.scene?.figures.all ?? []);
  if (visibleLayers.has("lights")) drawLamps(context);
  drawAnnotations(context, renderer.scene?.figures.byId.get(selection.creature ?? -1));
  drawCallbacks.forEach((callback) => callback(context));
}

for (const name of LAYERS) {
  const checkbox = element("input", {
    type: "checkbox",
    checked: visibleLayers.has(name),
    onchange: () => showOverlay(name, !visibleLayers.has(name)),
  });
  byId("layers").append(element("label", {}, checkbox, name));
}
connection.on("welcome", requestOverlays);
connection.on("highlighted", () => (renderer.isStale = true));
// No more frames come while it is paused, so colours that were on their way must get there.
connection.on("figures", () => (renderer.isStale ||= connection.figures?.pace === 0));
connection.on("room landmarks figures", () => (backgroundKey = ""));
if (!renderer.scene) showError("This browser has no WebGL2, so creatures cannot be drawn");
draw();
