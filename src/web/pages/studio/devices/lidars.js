// Lidars in the Set-up tab: their points over the plan, and placing them by hand or by a walk.

import { arrow, circle, drawLabel, drawPath, metresPerPixel, polylines } from "../../render2d/drawing.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { formatCount } from "../../ui/format.js";
import { button, mutedText, row, section } from "../../ui/widgets.js";
import { writeFiles } from "../edits.js";
import { moveTools } from "../panels/landmarks.js";
import { send } from "../send.js";
import { showError } from "../toast.js";
import { camera, drawCallbacks } from "../viewport/top-down.js";
import { deviceCallbacks, devices, isShowing } from "./state.js";

/** @import { Lidar, Placement } from "./state.js" */

const COLORS = ["#5ad1ff", "#ff8ad8", "#a6e85c", "#b79cff"];
const FOREGROUND = "#ffc857";

/** From a lidar to the handle that turns it. */
const ARM_PIXELS = 64;

/** How long a saved placement is shown before the piece is taken to have reloaded. */
const RELOAD_MS = 1500;

/** @type {Map<string, Placement>} Those that are being dragged or aligned, or have just been saved. */
const unsaved = new Map();

/** @type {(Placement & { error: number })[] | undefined} What the walk has found so far, while there is one. */
let aligned;

const cards = element("div");
const progress = element("p", { role: "status" });
const alignButton = button("Align by walking", startAlignment);
const keepButton = button("Save alignment", saveAlignment, { className: "primary" });
const steps = element(
  "div",
  { className: "card", hidden: true },
  progress,
  row(keepButton, button("Cancel", stopAlignment)),
);
export const lidarsSection = section(
  "Lidars",
  mutedText(
    "Drag a lidar, and turn it by its arrow, until its points lie on the walls. Yellow points are not background.",
  ),
  cards,
  alignButton,
  steps,
);
lidarsSection.hidden = true;

const placed = () => devices.lidars.map((lidar) => ({ ...lidar, ...unsaved.get(lidar.name) }));

/** @type {(degrees: number, length: number) => number[]} */
const toward = (degrees, length) => [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180) * length);

/** @param {Placement[]} placements */
async function save(placements) {
  const lidars = placements.map(({ name, at, facing }) => ({
    name,
    at: at.map((metres) => Math.round(metres * 100) / 100),
    facing: Math.round(facing * 10) / 10,
  }));
  lidars.forEach((lidar) => unsaved.set(lidar.name, lidar));
  const isSaved = await writeFiles(`placing ${lidars.map(({ name }) => name).join(", ")}`, {
    task: "place_lidars",
    lidars,
  });
  const forget = () => lidars.forEach((lidar) => unsaved.get(lidar.name) === lidar && unsaved.delete(lidar.name));
  setTimeout(forget, isSaved ? RELOAD_MS : 0);
}

/** @param {string} name */
function card(name) {
  const onchange = () => {
    const [x, y, facing] = fields.map((field) => field.valueAsNumber);
    if ([x, y, facing].every(Number.isFinite)) save([{ name, at: [x, y], facing }]);
  };
  const keys = ["x", "y", "facing"];
  const fields = keys.map((key) =>
    element("input", { type: "number", step: "any", ariaLabel: `${name}'s ${key}`, onchange }),
  );
  const labels = fields.map((field, index) => element("label", {}, keys[index], field));
  return element("div", { className: "card lidar" }, element("strong", {}, name), mutedText(""), row(...labels));
}

function showCards() {
  const lidars = placed();
  const names = lidars.map(({ name }) => name);
  renderIfChanged(cards, names, () => names.map(card));
  lidars.forEach(({ at, facing, alive, summary, count }, index) => {
    const [title, status, fields] = /** @type {Iterable<HTMLElement>} */ (cards.children[index].children);
    title.style.color = COLORS[index % COLORS.length];
    status.textContent = alive ? `${summary}, with ${formatCount(count, "visitor")}` : `Not working: ${summary}`;
    fields.querySelectorAll("input").forEach((field, part) => {
      if (field !== document.activeElement) field.value = String(Number([...at, facing][part].toFixed(2)));
    });
  });
  [lidarsSection.hidden, alignButton.hidden, steps.hidden] = [!lidars.length, lidars.length < 2 || !!aligned, !aligned];
}

const alignmentPath = () => `devices/alignment/${devices.lidars[0]?.place ?? 0}`;

function startAlignment() {
  send("PUT", alignmentPath()).then(() => (aligned = []), showError);
}

function stopAlignment() {
  aligned?.forEach(({ name }) => unsaved.delete(name));
  aligned = undefined;
  send("DELETE", alignmentPath()).catch(showError);
}

function saveAlignment() {
  const found = aligned ?? [];
  stopAlignment();
  save(found);
}

async function followAlignment() {
  if (!aligned) return;
  const { lidars: found } = await send("GET", alignmentPath());
  if (!aligned) return;
  aligned.forEach(({ name }) => unsaved.delete(name));
  aligned = /** @type {NonNullable<typeof aligned>} */ (found);
  aligned.forEach((lidar) => unsaved.set(lidar.name, lidar));
  const [first, ...others] = devices.lidars;
  const report = others.map(({ name }) => {
    const error = aligned?.find((lidar) => lidar.name === name)?.error;
    return error === undefined ? `${name} needs more walking.` : `${name} fits to ${Math.ceil(error * 100)} cm.`;
  });
  progress.textContent = `Walk alone, in wide loops, where the lidars overlap. ${first.name} stays where it is. ${report.join(" ")}`;
  keepButton.disabled = !aligned.length;
}

deviceCallbacks.push(showCards, followAlignment);

moveTools.push(([x, y]) => {
  const isNear = (/** @type {number[]} */ at) => Math.hypot(at[0] - x, at[1] - y) < 20 / camera.scale;
  const tip = (/** @type {Placement} */ { at, facing }) =>
    toward(facing, ARM_PIXELS / camera.scale).map((part, axis) => at[axis] + part);
  const held = placed().find((lidar) => isNear(lidar.at) || isNear(tip(lidar)));
  if (!held || aligned) return undefined;
  const { name, at, facing } = held;
  let placement = { name, at, facing };
  return {
    move([u, v]) {
      placement = isNear(at)
        ? { name, facing, at: [at[0] + u - x, at[1] + v - y] }
        : { name, at, facing: (Math.atan2(v - at[1], u - at[0]) * 180) / Math.PI };
      unsaved.set(name, placement);
    },
    end: (hasMoved) => hasMoved && save([placement]),
  };
});

/**
 * @param {import("../../render2d/drawing.js").Context2D} context
 * @param {Lidar} lidar
 * @param {string} color
 */
function drawLidar(context, { name, at, facing, upsideDown, scan }, color) {
  const [unit, background, foreground] = [metresPerPixel(context), new Path2D(), new Path2D()];
  scan?.beams.forEach(([range, isForeground, usual], beam) => {
    const way = toward(facing + ((scan.first + beam * scan.step) * (upsideDown ? -180 : 180)) / Math.PI, 0.01);
    /** @type {(path: Path2D, centimetres: number, side: number) => void} */
    const dot = (path, centimetres, side) =>
      path.rect(at[0] + way[0] * centimetres - side / 2, at[1] + way[1] * centimetres - side / 2, side, side);
    if (usual) dot(background, usual, 2.5 * unit);
    if (isForeground) dot(foreground, range, 3.5 * unit);
  });
  drawPath(context, background, { fill: color });
  drawPath(context, foreground, { fill: FOREGROUND });
  drawPath(context, polylines(arrow(at, toward(facing, ARM_PIXELS * unit), 12 * unit)), { stroke: color, width: 2 });
  drawPath(context, circle(at, 8 * unit), { stroke: color, fill: "#060c12", width: 2 });
  drawLabel(context, name, at, color, -20);
}

drawCallbacks.push((context) => {
  if (isShowing()) placed().forEach((lidar, index) => drawLidar(context, lidar, COLORS[index % COLORS.length]));
});
