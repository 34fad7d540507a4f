// Draws what seldom changes: the floor, heatmaps, scents, flows, zones, places and walls.

import { connection } from "../../connection.js";
import { arrow, labelPlacer, circle, zonePath, drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";
import { paletteColor } from "../../ui/palette.js";

const WALL_COLOR = "#9db2c4";
const BARRIER_COLOR = "#ffb05c";

const ZONE_STYLES = {
  area: { fill: `${WALL_COLOR}0a`, stroke: `${WALL_COLOR}30` },
  path: { stroke: `${WALL_COLOR}40`, dashed: true },
  mask: { fill: "#ff6b6b18", stroke: "#ff6b6b60" },
  open: { stroke: `${BARRIER_COLOR}50`, width: 2, dashed: true },
  closed: { fill: `${BARRIER_COLOR}40`, stroke: BARRIER_COLOR, width: 3 },
};

/**
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {import("../../protocol.js").Heatmap} map
 * @param {string} color
 * @param {number} strength
 */
function drawHeatmap(context, { columns, levels }, color, strength = 0.8) {
  const image = new ImageData(columns, levels.length / columns);
  const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  levels.forEach((level, cell) => image.data.set([...rgb, level * strength], cell * 4));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  context.drawImage(
    canvas,
    connection.room.low[0],
    connection.room.low[1],
    connection.room.size[0],
    connection.room.size[1],
  );
}

/**
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {Set<string>} visibleLayers
 */
export function drawBackground(context, visibleLayers) {
  const [{ low, size, solids, walls, walled }, { zones, places, flows }] = [connection.room, connection.landmarks];
  const [floor, overlays] = [new Path2D(), connection.figures?.overlays];
  floor.rect(low[0], low[1], size[0], size[1]);
  drawPath(context, floor, { fill: "#0c1c29" });
  overlays?.["creature heat"]?.forEach((map) => drawHeatmap(context, map, "#2f8fff"));
  overlays?.["visitor heat"]?.forEach((map) => drawHeatmap(context, map, "#ff9f5a"));
  overlays?.scents?.forEach((map, index) => drawHeatmap(context, map, paletteColor(index + 4), 0.3));
  drawPath(context, polylines(solids), { fill: "#18242f" });
  if (visibleLayers.has("flows")) {
    const stretch = Math.max(size[0], size[1]) / 70 / Math.max(...flows.map(([, [x, y]]) => Math.hypot(x, y)));
    const arrows = flows.flatMap(([at, [x, y]]) => arrow(at, [x * stretch, y * stretch], 5 * metresPerPixel(context)));
    drawPath(context, polylines(arrows), { stroke: "#5cc8e845" });
  }
  const placeLabel = labelPlacer(context, `${WALL_COLOR}a0`);
  for (const zone of zones.filter(({ role }) => visibleLayers.has("zones") || role === "closed")) {
    const isLine = `${zone.outline?.[0]}` !== `${zone.outline?.at(-1)}`;
    drawPath(context, zonePath(zone), { ...ZONE_STYLES[zone.role], ...(isLine && { fill: undefined }) });
    if (visibleLayers.has("names")) placeLabel(zone.name, zone.middle, isLine ? 10 : 0);
  }
  for (const { name, position } of visibleLayers.has("zones") ? places : []) {
    drawPath(context, circle(position, 3 * metresPerPixel(context)), { fill: WALL_COLOR });
    if (visibleLayers.has("names")) placeLabel(name, position, 13);
  }
  drawPath(context, floor, { stroke: walled ? `${WALL_COLOR}70` : `${WALL_COLOR}20`, width: 1.5 });
  drawPath(context, polylines(walls), { stroke: WALL_COLOR, width: walls.length > 40 ? 1 : 1.5 });
}
