// The part of the Set-up tab in which zones, masks, paths and places are drawn, moved, and saved to the piece.

import { connection } from "../../connection.js";
import { circle, drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, mutedText, options, row, section, wrappingRow } from "../../ui/widgets.js";
import { renameAndRemoveButtons } from "../declarations.js";
import { tune, writeFiles } from "../edits.js";
import { renameTarget } from "../lua/renames.js";
import { showError } from "../toast.js";
import { setTool } from "../viewport/gestures.js";
import { camera, drawCallbacks } from "../viewport/top-down.js";

/** @import { Point } from "../../protocol.js" */

/** @type {Record<string, string[]>} */
const SHAPES_BY_KIND = {
  zone: ["rect", "circle", "polygon"],
  mask: ["rect", "circle", "polygon"],
  path: ["line"],
  place: ["point"],
};
/** @type {Record<string, string>} */
const HINTS = {
  rect: "Drag from corner to corner",
  circle: "Drag from the centre outwards",
  point: "Tap where it is",
  polygon: "Tap each corner, then Finish",
  line: "Tap each point, then Finish",
};
/** @type {Record<string, string>} */
const KIND_BY_ROLE = { area: "zone", mask: "mask", path: "path" };

const kindSelect = element(
  "select",
  {
    ariaLabel: "What to draw",
    onchange: () => shapeSelect.replaceChildren(...options(SHAPES_BY_KIND[kindSelect.value])),
  },
  ...options(Object.keys(SHAPES_BY_KIND)),
);
const shapeSelect = element("select", { ariaLabel: "Its shape" }, ...options(SHAPES_BY_KIND.zone));
const name = element("input", { placeholder: "Its name", ariaLabel: "Its name", className: "grow", required: true });
const [drawButton, finishButton, cancelButton] = [
  button("Draw", startDrawing, { className: "primary" }),
  button("Finish", finishDrawing, { className: "primary" }),
  button("Cancel", activateMoveTool),
];
const list = element("div");
export const landmarksSection = section(
  "Zones, masks, paths and places",
  row(kindSelect, shapeSelect),
  wrappingRow(name, drawButton, finishButton, cancelButton),
  list,
);

/** @type {Point[] | undefined} What has been drawn so far. */
let drawnPoints;

/**
 * To the centimetre only when the view is near enough to tell.
 * @param {number} metres
 */
function snap(metres) {
  const steps = camera.scale > 100 ? 100 : 20;
  return Math.round(metres * steps) / steps;
}

/** Each handle has a position, and a function that gives the knob values that would move it to another. */
function computeHandles() {
  const values = new Map(
    connection.piece.knobs.flatMap(({ name, written }, slot) =>
      written ? [[name, connection.numbers.values[slot]]] : [],
    ),
  );
  const names = [...connection.landmarks.zones, ...connection.landmarks.places].map(
    (landmark) => `piece/${landmark.name}/`,
  );
  names.push(...connection.numbers.projectors.map((projector) => `projector/${projector.name}/rect/`));
  return names.flatMap((prefix) => {
    const get = (/** @type {string} */ key) => values.get(key) ?? NaN;
    const pointPrefixes = [...values.keys()]
      .filter((key) => key.startsWith(prefix) && key.endsWith("/x"))
      .map((key) => key.slice(0, -1));
    /** @type {(at: number[], valuesAt: (x: number, y: number) => Record<string, number>) => { at: number[], valuesAt: typeof valuesAt }} */
    const handle = (at, valuesAt) => ({ at, valuesAt });
    const pointHandles = pointPrefixes.flatMap((pointPrefix) => {
      const [x, y, width, depth, radius] = ["x", "y", "width", "depth", "radius"].map((key) => get(pointPrefix + key));
      if (width)
        return [
          handle([x + width / 2, y + depth / 2], (u, v) => ({
            [`${pointPrefix}x`]: u - width / 2,
            [`${pointPrefix}y`]: v - depth / 2,
          })),
          handle([x + width, y + depth], (u, v) => ({
            [`${pointPrefix}width`]: Math.max(u - x, 0.05),
            [`${pointPrefix}depth`]: Math.max(v - y, 0.05),
          })),
        ];
      const point = handle([x, y], (u, v) => ({ [`${pointPrefix}x`]: u, [`${pointPrefix}y`]: v }));
      return radius
        ? [
            point,
            handle([x + radius, y], (u, v) => ({ [`${pointPrefix}radius`]: Math.max(Math.hypot(u - x, v - y), 0.05) })),
          ]
        : [point];
    });
    if (pointPrefixes.length < 2) return pointHandles;
    const middle = [0, 1].map(
      (axis) => pointHandles.reduce((sum, handle) => sum + handle.at[axis], 0) / pointHandles.length,
    );
    return [
      ...pointHandles,
      handle(middle, (u, v) =>
        Object.assign(
          {},
          ...pointHandles.map(({ at, valuesAt }) => valuesAt(at[0] + u - middle[0], at[1] + v - middle[1])),
        ),
      ),
    ];
  });
}

/** @type {ReturnType<typeof computeHandles>} */
let handles = [];

/** @type {import("../viewport/gestures.js").Tool} */
function moveTool([x, y]) {
  const distance = (/** @type {{ at: number[] }} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
  const handle = handles
    .filter((handle) => distance(handle) < 20 / camera.scale)
    .sort((a, b) => distance(a) - distance(b))[0];
  if (!handle) return undefined;
  /** @type {Record<string, number>} */
  let values = {};
  return {
    move([u, v]) {
      values = Object.fromEntries(Object.entries(handle.valuesAt(u, v)).map(([key, value]) => [key, snap(value)]));
      tune(values);
    },
    end: async (hasMoved) =>
      hasMoved &&
      !(await writeFiles("the move", { task: "keep", values })) &&
      tune(handle.valuesAt(handle.at[0], handle.at[1])),
  };
}

/** @type {import("../viewport/gestures.js").Tool} */
function drawTool(at) {
  const [points, point] = [drawnPoints ?? [], /** @type {Point} */ (at.map(snap))];
  if (["rect", "circle"].includes(shapeSelect.value)) {
    points.splice(0, 2, point, point);
    return {
      move: (to) => (points[1] = /** @type {Point} */ (to.map(snap))),
      end: (hasMoved) => (hasMoved ? finishDrawing() : showError(HINTS[shapeSelect.value])),
    };
  }
  return { end: (hasMoved) => hasMoved || (points.push(point), shapeSelect.value === "point" && finishDrawing()) };
}

function startDrawing() {
  if (!name.reportValidity()) return;
  drawnPoints = [];
  setTool(drawTool, HINTS[shapeSelect.value]);
  showButtons();
}

async function finishDrawing() {
  const task = {
    task: "draw",
    word: kindSelect.value,
    name: name.value,
    figure: shapeSelect.value,
    points: drawnPoints,
  };
  activateMoveTool();
  if (await writeFiles(`the ${kindSelect.value} ${name.value}`, task)) name.value = "";
}

function showButtons() {
  [drawButton.hidden, cancelButton.hidden, finishButton.hidden] = [
    !!drawnPoints,
    !drawnPoints,
    !drawnPoints || !["polygon", "line"].includes(shapeSelect.value),
  ];
}

/** @type {import("../viewport/gestures.js").Tool[]} The first that takes a press gets it. */
export const moveTools = [moveTool];

export function activateMoveTool() {
  drawnPoints = undefined;
  setTool((at) => moveTools.map((tool) => tool(at)).find(Boolean), "Drag a handle to move or resize");
  showButtons();
}

connection.on("numbers landmarks", () => {
  handles = computeHandles();
  const all = [
    ...connection.landmarks.zones.map(({ name, role }) => [KIND_BY_ROLE[role], name]),
    ...connection.landmarks.places.map(({ name }) => ["place", name]),
  ].filter(([kind]) => kind);
  const line = (/** @type {string[]} */ [kind, name]) =>
    row(
      element("span", { className: "grow" }, name),
      mutedText(kind),
      ...renameAndRemoveButtons(kind, name, renameTarget),
    );
  renderIfChanged(list, all, () => all.map(line));
});

drawCallbacks.push((context) => {
  if (document.body.dataset.tab !== "Set-up") return;
  const style = { stroke: "#6ee7a0", width: 1.5 };
  if (!drawnPoints)
    return handles.forEach(({ at }) =>
      drawPath(context, circle(at, 5 * metresPerPixel(context)), { ...style, fill: "#060c12" }),
    );
  const [a, b] = drawnPoints;
  drawnPoints.forEach((point) => drawPath(context, circle(point, 3 * metresPerPixel(context)), style));
  if (b && shapeSelect.value === "circle") drawPath(context, circle(a, Math.hypot(b[0] - a[0], b[1] - a[1])), style);
  else
    drawPath(
      context,
      polylines([b && shapeSelect.value === "rect" ? [a, [a[0], b[1]], b, [b[0], a[1]], a] : drawnPoints]),
      style,
    );
});
