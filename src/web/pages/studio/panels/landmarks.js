// Zones, masks, paths and places: drawn on the room, moved by their handles, and saved to the piece.

import { complain, tune, write } from "../actions.js";
import { button, element, options, quiet, refresh, row, section } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { useTool } from "../viewport/gestures.js";
import { circle, paint, pixel, trace } from "../../render2d/drawing.js";
import { camera, painters } from "../viewport/top-down.js";

/** @typedef {import("../../protocol.js").Point} Point */

/** @type {Record<string, string[]>} */
const FIGURES = {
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
const WORDS = { area: "zone", mask: "mask", path: "path" };

const word = element(
  "select",
  { ariaLabel: "What to draw", onchange: () => figure.replaceChildren(...options(FIGURES[word.value])) },
  ...options(Object.keys(FIGURES)),
);
const figure = element("select", { ariaLabel: "Its shape" }, ...options(FIGURES.zone));
const name = element("input", { placeholder: "Its name", ariaLabel: "Its name", className: "grow", required: true });
const [start, finish, cancel] = [
  button("Draw", begin, { className: "primary" }),
  button("Finish", end, { className: "primary" }),
  button("Cancel", arrange),
];
const list = element("div");
export const landmarks = section(
  "Zones, masks, paths and places",
  row(word, figure),
  row(name, start, finish, cancel),
  list,
);

/** @type {Point[] | undefined} What has been drawn so far. */
let sketch;

/**
 * To the centimetre only when the view is near enough to tell.
 * @param {number} metres
 */
function snap(metres) {
  const steps = camera.scale > 100 ? 100 : 20;
  return Math.round(metres * steps) / steps;
}

/** Each handle has its place, and gives the numbers that put it somewhere else. */
function handles() {
  const values = new Map(
    link.piece.knobs.flatMap(({ name, written }, slot) => (written ? [[name, link.numbers.values[slot]]] : [])),
  );
  const names = [...link.landmarks.zones, ...link.landmarks.places].map((one) => `piece/${one.name}/`);
  return names.flatMap((stem) => {
    const get = (/** @type {string} */ key) => values.get(key) ?? NaN;
    const roots = [...values.keys()]
      .filter((key) => key.startsWith(stem) && key.endsWith("/x"))
      .map((key) => key.slice(0, -1));
    /** @type {(at: number[], to: (x: number, y: number) => Record<string, number>) => { at: number[], to: typeof to }} */
    const handle = (at, to) => ({ at, to });
    const own = roots.flatMap((root) => {
      const [x, y, width, depth, radius] = ["x", "y", "width", "depth", "radius"].map((key) => get(root + key));
      if (width)
        return [
          handle([x + width / 2, y + depth / 2], (u, v) => ({
            [`${root}x`]: u - width / 2,
            [`${root}y`]: v - depth / 2,
          })),
          handle([x + width, y + depth], (u, v) => ({
            [`${root}width`]: Math.max(u - x, 0.05),
            [`${root}depth`]: Math.max(v - y, 0.05),
          })),
        ];
      const point = handle([x, y], (u, v) => ({ [`${root}x`]: u, [`${root}y`]: v }));
      return radius
        ? [point, handle([x + radius, y], (u, v) => ({ [`${root}radius`]: Math.max(Math.hypot(u - x, v - y), 0.05) }))]
        : [point];
    });
    if (roots.length < 2) return own;
    const middle = [0, 1].map((axis) => own.reduce((sum, one) => sum + one.at[axis], 0) / own.length);
    return [
      ...own,
      handle(middle, (u, v) =>
        Object.assign({}, ...own.map(({ at, to }) => to(at[0] + u - middle[0], at[1] + v - middle[1]))),
      ),
    ];
  });
}

/** @type {ReturnType<typeof handles>} */
let grips = [];

/** @type {import("../viewport/gestures.js").Tool} */
function grab([x, y]) {
  const gap = (/** @type {{ at: number[] }} */ { at }) => Math.hypot(at[0] - x, at[1] - y);
  const grip = grips.filter((one) => gap(one) < 20 / camera.scale).sort((a, b) => gap(a) - gap(b))[0];
  if (!grip) return undefined;
  /** @type {Record<string, number>} */
  let values = {};
  return {
    move([u, v]) {
      values = Object.fromEntries(Object.entries(grip.to(u, v)).map(([key, value]) => [key, snap(value)]));
      tune(values);
    },
    end: async (hasMoved) =>
      hasMoved && !(await write("the move", { task: "keep", values })) && tune(grip.to(grip.at[0], grip.at[1])),
  };
}

/** @type {import("../viewport/gestures.js").Tool} */
function draw(at) {
  const [points, point] = [sketch ?? [], /** @type {Point} */ (at.map(snap))];
  if (["rect", "circle"].includes(figure.value)) {
    points.splice(0, 2, point, point);
    return {
      move: (to) => (points[1] = /** @type {Point} */ (to.map(snap))),
      end: (hasMoved) => (hasMoved ? end() : complain(HINTS[figure.value])),
    };
  }
  return { end: (hasMoved) => hasMoved || (points.push(point), figure.value === "point" && end()) };
}

function begin() {
  if (!name.reportValidity()) return;
  sketch = [];
  useTool(draw, HINTS[figure.value]);
  showButtons();
}

async function end() {
  const task = { task: "draw", word: word.value, name: name.value, figure: figure.value, points: sketch };
  arrange();
  if (await write(`the ${word.value} ${name.value}`, task)) name.value = "";
}

function showButtons() {
  [start.hidden, cancel.hidden, finish.hidden] = [
    !!sketch,
    !sketch,
    !sketch || !["polygon", "line"].includes(figure.value),
  ];
}

/** Takes up the tool that moves things. */
export function arrange() {
  sketch = undefined;
  useTool(grab, "Drag a handle to move or resize");
  showButtons();
}

link.on("numbers landmarks", () => {
  grips = handles();
  const all = [
    ...link.landmarks.zones.map(({ name, role }) => [WORDS[role], name]),
    ...link.landmarks.places.map(({ name }) => ["place", name]),
  ].filter(([word]) => word);
  const line = (/** @type {string[]} */ [word, name]) =>
    row(
      element("span", { className: "grow" }, name),
      quiet(word),
      button("Remove", () => write(`removing ${name}`, { task: "erase", word, name }), { ariaLabel: `Remove ${name}` }),
    );
  refresh(list, all, () => all.map(line));
});

painters.push((pen) => {
  if (document.body.dataset.tab !== "Set-up") return;
  const ink = { stroke: "#6ee7a0", width: 1.5 };
  if (!sketch) return grips.forEach(({ at }) => paint(pen, circle(at, 5 * pixel(pen)), { ...ink, fill: "#060c12" }));
  const [a, b] = sketch;
  sketch.forEach((point) => paint(pen, circle(point, 3 * pixel(pen)), ink));
  if (b && figure.value === "circle") paint(pen, circle(a, Math.hypot(b[0] - a[0], b[1] - a[1])), ink);
  else paint(pen, trace([b && figure.value === "rect" ? [a, [a[0], b[1]], b, [b[0], a[1]], a] : sketch]), ink);
});
