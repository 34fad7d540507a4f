// One projector's part of the floor: full screen, with no controls, pinned at its corners and soft at its edges.

import { part } from "./ui/dom.js";
import { link } from "./connection.js";
import { Camera } from "./render2d/camera.js";
import { outlineOf, paint } from "./render2d/drawing.js";
import { Swarm } from "./render2d/creature-renderer.js";

const name = new URLSearchParams(location.search).get("name");
const [floor, bodies] = ["floor", "bodies"].map((id) => /** @type {HTMLCanvasElement} */ (part(id)));
const [camera, swarm] = [new Camera(), new Swarm(bodies)];
let [isLaidOut, isStale] = [false, false];

/**
 * The transform that takes the window's corners to these, which go clockwise from the top left.
 * @param {number[][]} corners
 */
function pin(corners) {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners.map(([x, y]) => [x * innerWidth, y * innerHeight]);
  const [skewX, skewY, area] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3, (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)];
  const [g, h] = [(skewX * (y3 - y2) - skewY * (x3 - x2)) / area, (skewY * (x1 - x2) - skewX * (y1 - y2)) / area];
  const across = [x1 - x0 + g * x1, y1 - y0 + g * y1, 0, g].map((entry) => entry / innerWidth);
  const down = [x3 - x0 + h * x3, y3 - y0 + h * y3, 0, h].map((entry) => entry / innerHeight);
  return `matrix3d(${[...across, ...down, 0, 0, 1, 0, x0, y0, 0, 1]})`;
}

/**
 * Light adds up, and pixel values do not, so a ramp is bent by the projector's gamma.
 * @param {number[]} soft
 * @param {number} gamma
 */
function fades(soft, gamma) {
  const stops = (/** @type {number} */ share) =>
    Array.from({ length: 33 }, (_, step) => (step / 32) ** 2).map(
      (along) => `rgb(0 0 0 / ${1 - along ** (1 / gamma)}) ${along * share * 100}%`,
    );
  return ["right", "left", "bottom", "top"]
    .flatMap((way, edge) => (soft[edge] > 0 ? `linear-gradient(to ${way}, ${stops(soft[edge])})` : []))
    .join();
}

function layOut() {
  const own = link.numbers.projectors.find((projector) => projector.name === name);
  const [x, y, width, depth] = own?.rect ?? [...link.room.low.slice(0, 2), ...link.room.size.slice(0, 2)];
  Object.assign(camera, {
    scale: innerWidth / width,
    rise: innerHeight / depth,
    x: (-x * innerWidth) / width,
    y: ((y + depth) * innerHeight) / depth,
  });
  const fit = Math.min(camera.scale, camera.rise);
  const [left, top] = [(1 - fit / camera.scale) / 2, (1 - fit / camera.rise) / 2];
  part("picture").style.transform = pin(
    own?.corners ?? [
      [left, top],
      [1 - left, top],
      [1 - left, 1 - top],
      [left, 1 - top],
    ],
  );
  part("edges").style.backgroundImage = fades(own?.soft ?? [], own?.gamma ?? 1);
  part("fault").textContent =
    name && !own ? `The piece has no projector called "${name}".` : swarm.gl ? "" : "This browser has no WebGL2.";
  const pen = camera.pen(floor);
  for (const [zone, fill] of link.numbers.painted) paint(pen, outlineOf(link.landmarks.zones[zone]), { fill });
  isLaidOut = true;
}

function draw() {
  requestAnimationFrame(draw);
  if (!link.frame) return;
  if (!isLaidOut) layOut();
  if (isStale)
    swarm.take(link.frame, link.numbers.looks, {
      projected: true,
      trail: 0,
      leap: Math.min(link.room.size[0], link.room.size[1]) / 2,
    });
  isStale = false;
  part("picture").style.filter = link.frame.flash ? `brightness(${1 + link.frame.flash})` : "";
  swarm.draw(camera);
}

link.on("piece", () => (link.frame = undefined));
link.on("frame", () => (isStale = true));
link.on("numbers room landmarks", () => (isLaidOut = false));
addEventListener("resize", () => (isLaidOut = false));
addEventListener("click", () => document.documentElement.requestFullscreen());
link.open();
draw();
