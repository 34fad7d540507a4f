// Draws what changes seldom: the floor, maps of heat and scent, flows, zones, places and walls.

import { ink } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { arrow, captioner, circle, outlineOf, paint, pixel, trace } from "../../render2d/drawing.js";

const WALL = "#9db2c4";
const BARRIER = "#ffb05c";

const INKS = {
  area: { fill: `${WALL}0a`, stroke: `${WALL}30` },
  path: { stroke: `${WALL}40`, dashed: true },
  mask: { fill: "#ff6b6b18", stroke: "#ff6b6b60" },
  open: { stroke: `${BARRIER}50`, width: 2, dashed: true },
  closed: { fill: `${BARRIER}40`, stroke: BARRIER, width: 3 },
};

/**
 * @param {import("../../render2d/drawing.js").Pen} pen
 * @param {import("../../protocol.js").Heat} map
 * @param {string} color
 */
function drawMap(pen, { columns, levels }, color) {
  const image = new ImageData(columns, levels.length / columns);
  const parts = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  levels.forEach((level, cell) => image.data.set([...parts, level * 0.8], cell * 4));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(canvas, link.room.low[0], link.room.low[1], link.room.size[0], link.room.size[1]);
}

/**
 * @param {import("../../render2d/drawing.js").Pen} pen
 * @param {Set<string>} shown
 */
export function drawFloor(pen, shown) {
  const [{ low, size, solids, walls, walled }, { zones, places, flows }] = [link.room, link.landmarks];
  const [floor, overlays] = [new Path2D(), link.figures?.overlays];
  floor.rect(low[0], low[1], size[0], size[1]);
  paint(pen, floor, { fill: "#0c1c29" });
  overlays?.["creature heat"]?.forEach((map) => drawMap(pen, map, "#2f8fff"));
  overlays?.["visitor heat"]?.forEach((map) => drawMap(pen, map, "#ff9f5a"));
  overlays?.scents?.forEach((map, index) => drawMap(pen, map, ink(index + 4)));
  paint(pen, trace(solids), { fill: "#18242f" });
  if (shown.has("flows")) {
    const stretch = Math.max(size[0], size[1]) / 70 / Math.max(...flows.map(([, [x, y]]) => Math.hypot(x, y)));
    const arrows = flows.flatMap(([at, [x, y]]) => arrow(at, [x * stretch, y * stretch], 5 * pixel(pen)));
    paint(pen, trace(arrows), { stroke: "#5cc8e845" });
  }
  const caption = captioner(pen, `${WALL}a0`);
  for (const zone of zones.filter(({ role }) => shown.has("zones") || role === "closed")) {
    const isLine = `${zone.outline?.[0]}` !== `${zone.outline?.at(-1)}`;
    paint(pen, outlineOf(zone), { ...INKS[zone.role], ...(isLine && { fill: undefined }) });
    if (shown.has("names")) caption(zone.name, zone.middle, isLine ? 10 : 0);
  }
  for (const { name, position } of shown.has("zones") ? places : []) {
    paint(pen, circle(position, 3 * pixel(pen)), { fill: WALL });
    if (shown.has("names")) caption(name, position, 13);
  }
  paint(pen, floor, { stroke: walled ? `${WALL}70` : `${WALL}20`, width: 1.5 });
  paint(pen, trace(walls), { stroke: WALL, width: walls.length > 40 ? 1 : 1.5 });
}
