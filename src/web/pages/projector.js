// The script of projector.html: one projector's part of the floor, full screen, corner-pinned and edge-blended.

import { ProjectorAudio } from "./audio/projector-audio.js";
import { connection } from "./connection.js";
import { Blackout } from "./render2d/blackout.js";
import { Camera } from "./render2d/camera.js";
import { zonePath, drawPath } from "./render2d/drawing.js";
import { cornerPinTransform, edgeBlendGradients } from "./render2d/projector-alignment.js";
import { Renderer } from "./render2d/renderer.js";
import { testGrid } from "./render2d/test-grid.js";
import { byId } from "./ui/dom.js";

const query = new URLSearchParams(location.search);
const name = query.get("name");
const [floorCanvas, sceneCanvas, blackoutCanvas] = ["floor", "bodies", "blackout"].map(
  (id) => /** @type {HTMLCanvasElement} */ (byId(id)),
);
const [camera, renderer] = [new Camera(), new Renderer(sceneCanvas, { isOpaque: true })];
const blackout = new Blackout(blackoutCanvas, camera);
const audio = query.get("sound") === "off" ? undefined : new ProjectorAudio();
const grid = byId("grid");
let [isLaidOut, hasDrawn, paintedKey, isAligning] = [false, false, "", false];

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
  byId("error").textContent = name && !projector ? `The piece has no projector called "${name}".` : "";
  grid.replaceChildren(...(isAligning ? [testGrid([x, y, width, depth], name ?? "")] : []));
  if (audio) audio.rect = [x, y, width, depth];
  paint();
  isLaidOut = true;
}

/** Numbers come on every frame of a fade between presets, and seldom change what is painted. */
function paint() {
  const [{ painted, projection }, { zones }] = [connection.numbers, connection.landmarks];
  const key = JSON.stringify([camera, devicePixelRatio, painted, projection.blackout]);
  if (key === paintedKey) return;
  paintedKey = key;
  blackout.draw();
  if (painted.length) {
    const context = camera.beginDrawing(floorCanvas);
    for (const [zone, fill] of painted) drawPath(context, zonePath(zones[zone]), { fill });
  }
  renderer.setFloor(painted.length ? floorCanvas : undefined);
}

function draw() {
  requestAnimationFrame(draw);
  byId("no-webgl").hidden = hasDrawn ||= Boolean(renderer.scene);
  if (!connection.frame) return;
  if (!isLaidOut) layOut();
  byId("picture").style.filter = connection.frame.flash ? `brightness(${1 + connection.frame.flash})` : "";
  renderer.draw(camera, { projected: true, minTrailSeconds: 0 });
}

connection.on("welcome", () => connection.send({ type: "overlays", names: ["effects"] }));
const tellSize = () =>
  name &&
  connection.send({
    type: "screen",
    name,
    size: [innerWidth, innerHeight].map((side) => Math.round(side * devicePixelRatio)),
  });
connection.on("welcome", tellSize);
addEventListener("resize", tellSize);
connection.on("figures status", () => {
  if (isAligning !== (isAligning = connection.isLive && Boolean(connection.figures?.aligning.includes(name ?? ""))))
    isLaidOut = false;
});
connection.on("numbers", () => (isLaidOut = false));
connection.on("room landmarks", () => ([isLaidOut, paintedKey] = [false, ""]));
addEventListener("resize", () => (isLaidOut = false));
addEventListener("click", () => document.documentElement.requestFullscreen());
connection.open();
draw();
