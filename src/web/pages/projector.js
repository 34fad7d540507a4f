// One projector's part of the floor: full screen, with no controls, pinned at its corners and soft at its edges.

import { byId } from "./ui/dom.js";
import { connection } from "./connection.js";
import { Camera } from "./render2d/camera.js";
import { zonePath, drawPath } from "./render2d/drawing.js";
import { CreatureRenderer } from "./render2d/creature-renderer.js";

const name = new URLSearchParams(location.search).get("name");
const [floorCanvas, creatureCanvas] = ["floor", "bodies"].map((id) => /** @type {HTMLCanvasElement} */ (byId(id)));
const [camera, creatureRenderer] = [new Camera(), new CreatureRenderer(creatureCanvas)];
let [isLaidOut, isStale] = [false, false];

/**
 * The transform that takes the window's corners to these, which go clockwise from the top left.
 * @param {number[][]} corners
 */
function cornerPinTransform(corners) {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners.map(([x, y]) => [x * innerWidth, y * innerHeight]);
  const [skewX, skewY, area] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3, (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)];
  const [g, h] = [(skewX * (y3 - y2) - skewY * (x3 - x2)) / area, (skewY * (x1 - x2) - skewX * (y1 - y2)) / area];
  const across = [x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g].map((entry) => entry / innerWidth);
  const down = [x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h].map((entry) => entry / innerHeight);
  return `matrix3d(${[...across, ...down, 0, 0, 1, 0, x0, y0, 0, 1]})`;
}

/**
 * Light adds up, and pixel values do not, so a ramp is bent by the projector's gamma.
 * @param {number[]} edgeWidths
 * @param {number} gamma
 */
function edgeBlendGradients(edgeWidths, gamma) {
  const stops = (/** @type {number} */ fraction) =>
    Array.from({ length: 33 }, (_, step) => (step / 32) ** 2).map(
      (along) => `rgb(0 0 0 / ${1 - along ** (1 / gamma)}) ${along * fraction * 100}%`,
    );
  return ["right", "left", "bottom", "top"]
    .flatMap((direction, edge) =>
      edgeWidths[edge] > 0 ? `linear-gradient(to ${direction}, ${stops(edgeWidths[edge])})` : [],
    )
    .join();
}

function layOut() {
  const projector = connection.numbers.projectors.find((projector) => projector.name === name);
  const [x, y, width, depth] = projector?.rect ?? [
    ...connection.room.low.slice(0, 2),
    ...connection.room.size.slice(0, 2),
  ];
  Object.assign(camera, {
    scale: innerWidth / width,
    scaleY: innerHeight / depth,
    x: (-x * innerWidth) / width,
    y: ((y + depth) * innerHeight) / depth,
  });
  const fit = Math.min(camera.scale, camera.scaleY);
  const [left, top] = [(1 - fit / camera.scale) / 2, (1 - fit / camera.scaleY) / 2];
  byId("picture").style.transform = cornerPinTransform(
    projector?.corners ?? [
      [left, top],
      [1 - left, top],
      [1 - left, 1 - top],
      [left, 1 - top],
    ],
  );
  byId("edges").style.backgroundImage = edgeBlendGradients(projector?.soft ?? [], projector?.gamma ?? 1);
  byId("error").textContent =
    name && !projector
      ? `The piece has no projector called "${name}".`
      : creatureRenderer.gl
        ? ""
        : "This browser has no WebGL2.";
  const context = camera.beginDrawing(floorCanvas);
  for (const [zone, fill] of connection.numbers.painted)
    drawPath(context, zonePath(connection.landmarks.zones[zone]), { fill });
  isLaidOut = true;
}

function draw() {
  requestAnimationFrame(draw);
  if (!connection.frame) return;
  if (!isLaidOut) layOut();
  if (isStale)
    creatureRenderer.update(connection.frame, connection.numbers.looks, {
      projected: true,
      minTrailSeconds: 0,
      teleportDistance: Math.min(connection.room.size[0], connection.room.size[1]) / 2,
    });
  isStale = false;
  byId("picture").style.filter = connection.frame.flash ? `brightness(${1 + connection.frame.flash})` : "";
  creatureRenderer.draw(camera);
}

connection.on("piece", () => (connection.frame = undefined));
connection.on("frame", () => (isStale = true));
connection.on("numbers room landmarks", () => (isLaidOut = false));
addEventListener("resize", () => (isLaidOut = false));
addEventListener("click", () => document.documentElement.requestFullscreen());
connection.open();
draw();
