// The script of projector.html: one projector's part of the floor, full screen, corner-pinned and edge-blended.

import { connection } from "./connection.js";
import { Camera } from "./render2d/camera.js";
import { CreatureRenderer } from "./render2d/creature-renderer.js";
import { zonePath, drawPath } from "./render2d/drawing.js";
import { cornerPinTransform, edgeBlendGradients } from "./render2d/projector-alignment.js";
import { byId } from "./ui/dom.js";

const name = new URLSearchParams(location.search).get("name");
const [floorCanvas, creatureCanvas] = ["floor", "bodies"].map((id) => /** @type {HTMLCanvasElement} */ (byId(id)));
const [camera, creatureRenderer] = [new Camera(), new CreatureRenderer(creatureCanvas)];
let [isLaidOut, isStale] = [false, false];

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
