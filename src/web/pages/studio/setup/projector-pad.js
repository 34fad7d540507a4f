// A picture of one projector's screen, on which its corners and soft edges are dragged while it shows a test grid.

import { connection } from "../../connection.js";
import { element, svg } from "../../ui/dom.js";
import { button, mutedText, wrappingRow } from "../../ui/widgets.js";
import { tune, writeFiles } from "../edits.js";

const CORNERS = ["top left", "top right", "bottom right", "bottom left"];
const EDGES = ["left", "right", "top", "bottom"];
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };
const [WIDTH, HEIGHT, MARGIN] = [320, 180, 26];

/** Nudges are written together, once they have stopped for so long. */
const SETTLE_MS = 600;

/** @type {string | undefined} */
let name;
let [selected, timer] = [0, 0];
/** @type {Record<string, number>} Tuned, and not yet written. */
let pending = {};

const outline = svg("polygon", { class: "picture" });
const handles = [...CORNERS.map((side) => `the ${side} corner`), ...EDGES.map((side) => `the ${side} soft edge`)].map(
  (label, index) =>
    svg("circle", {
      r: index < 4 ? 13 : 10,
      tabindex: 0,
      role: "button",
      "aria-label": label,
      class: index < 4 ? "corner" : "soft",
    }),
);
const pad = /** @type {SVGSVGElement} */ (
  svg(
    "svg",
    { class: "pad", viewBox: `${-MARGIN} ${-MARGIN} ${WIDTH + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}` },
    svg("rect", { width: WIDTH, height: HEIGHT }),
    outline,
    ...handles,
  )
);
const status = mutedText("");
const nudgeButtons = Object.values(STEPS).map((step, index) =>
  button("←↑↓→"[index], () => nudge(step), { ariaLabel: `One pixel ${["left", "up", "down", "right"][index]}` }),
);
export const alignmentPad = element(
  "div",
  { className: "card", hidden: true },
  pad,
  status,
  wrappingRow(
    ...nudgeButtons,
    element("span", { className: "grow" }),
    button("Done", () => align(undefined), { className: "primary" }),
  ),
);

/** @param {string | undefined} next */
export function align(next) {
  write();
  name = next;
  connection.send({ type: "align", name });
  show();
}

const screenSize = () => connection.figures?.screens.find((screen) => screen[0] === name)?.[1];

/** @param {number} handle */
const knobsOf = (handle) =>
  handle < 4
    ? ["x", "y"].map((axis) => `projector/${name}/corners/${CORNERS[handle]}/${axis}`)
    : [`projector/${name}/soft/${EDGES[handle - 4]}`];

/** @param {number} handle */
const valuesOf = (handle) =>
  knobsOf(handle).map(
    (knob) => pending[knob] ?? connection.numbers.values[connection.piece.knobs.findIndex((own) => own.name === knob)],
  );

/**
 * Where a soft edge's handle starts and the way that it goes: across the picture, from the middle of its side.
 * @param {number} edge
 */
function track(edge) {
  const middles = [
    [0, 3],
    [1, 2],
    [0, 1],
    [2, 3],
  ].map(([a, b]) => [0, 1].map((axis) => (valuesOf(a)[axis] + valuesOf(b)[axis]) / 2));
  return { start: middles[edge], way: middles[edge ^ 1].map((at, axis) => at - middles[edge][axis]) };
}

/**
 * From 0 to 1 across the screen.
 * @param {number} handle
 */
function placeOf(handle) {
  if (handle < 4) return valuesOf(handle);
  const { start, way } = track(handle - 4);
  return start.map((at, axis) => at + way[axis] * valuesOf(handle)[0]);
}

/** @param {number[]} place */
function moveSelected(place) {
  const size = screenSize() ?? [1920, 1080];
  let values = place.map((at, axis) => Math.round(Math.min(Math.max(at, -0.1), 1.1) * size[axis]) / size[axis]);
  if (selected >= 4) {
    const { start, way } = track(selected - 4);
    values = [
      Math.min(
        Math.max(((place[0] - start[0]) * way[0] + (place[1] - start[1]) * way[1]) / (way[0] ** 2 + way[1] ** 2), 0),
        1,
      ),
    ];
  }
  const moved = Object.fromEntries(knobsOf(selected).map((knob, axis) => [knob, Number(values[axis].toFixed(5))]));
  Object.assign(pending, moved);
  tune(moved);
  show();
}

/** @param {number[]} pixels */
function nudge(pixels) {
  moveSelected(placeOf(selected).map((at, axis) => at + pixels[axis] / (screenSize() ?? [1920, 1080])[axis]));
  clearTimeout(timer);
  timer = setTimeout(write, SETTLE_MS);
}

function write() {
  clearTimeout(timer);
  if (Object.keys(pending).length) writeFiles(`aligning ${name}`, { task: "keep", values: pending });
  pending = {};
}

function show() {
  alignmentPad.hidden = name === undefined || !handles.every((_, handle) => placeOf(handle).every(Number.isFinite));
  if (alignmentPad.hidden) return;
  const points = handles.map((_, handle) => placeOf(handle)).map(([x, y]) => [x * WIDTH, y * HEIGHT]);
  outline.setAttribute("points", points.slice(0, 4).join(" "));
  handles.forEach((handle, index) => {
    handle.setAttribute("transform", `translate(${points[index]})`);
    handle.ariaPressed = String(index === selected);
  });
  const size = screenSize();
  const pixels = placeOf(selected).map((at, axis) => Math.round(at * (size ?? [1920, 1080])[axis]));
  status.textContent = `${handles[selected].ariaLabel} is at pixel ${pixels.join(", ")}. ${size ? `${name} shows a grid of metres.` : `Open ${name}'s page to see the grid.`}`;
}

handles.forEach((handle, index) => {
  /** @type {number[] | undefined} From the pointer to the handle, so that a press alone moves nothing. */
  let grip;
  const pointer = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM()?.inverse());
    return [x / WIDTH, y / HEIGHT];
  };
  handle.onfocus = () => ((selected = index), show());
  handle.onpointerdown = (event) => {
    [selected, grip] = [index, pointer(event).map((at, axis) => placeOf(index)[axis] - at)];
    handle.setPointerCapture(event.pointerId);
    show();
  };
  handle.onpointermove = (event) => grip && moveSelected(pointer(event).map((at, axis) => at + (grip?.[axis] ?? 0)));
  handle.onlostpointercapture = () => ((grip = undefined), write());
  handle.onkeydown = (event) => {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    selected = index;
    nudge(STEPS[event.key].map((step) => step * (event.shiftKey ? 10 : 1)));
  };
});

connection.on("numbers figures", show);
connection.on("welcome", () => name !== undefined && align(name));
connection.on("tab", () => name !== undefined && align(undefined));
