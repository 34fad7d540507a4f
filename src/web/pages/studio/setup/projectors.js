// The part of the Set-up tab that adds projectors, and lists them.

import { connection } from "../../connection.js";
import { askName } from "../../ui/dialogs.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, chips, section, wrappingRow } from "../../ui/widgets.js";
import { renameAndRemoveButtons } from "../declarations.js";
import { editFiles, editPieceFile } from "../edits.js";
import { renameProjector } from "../lua/renames.js";
import { declare, set } from "../lua/splices.js";
import { align, alignmentPad } from "./projector-pad.js";

/** @import { Projector } from "../../protocol.js" */

/** @type {(text: string, page: string) => HTMLElement} */
const link = (text, page) => element("a", { href: page, target: "_blank" }, text);

const list = element("div");
export const projectorsSection = section(
  "Projectors",
  list,
  alignmentPad,
  chips(
    button("Add a projector", addProjector),
    link("the whole room", "projector.html"),
    link("the 3D view", "view.html"),
  ),
);

/**
 * The keys that can be dragged, as they are while left out: the floor keeps its proportions on the screen.
 * @param {Partial<Projector>} projector
 */
function draggableKeys({ name, rect }) {
  const floor = rect ?? [...connection.room.low.slice(0, 2), ...connection.room.size.slice(0, 2)];
  const [width, height] = connection.figures?.screens.find((screen) => screen[0] === name)?.[1] ?? [16, 9];
  const stretch = floor[2] / floor[3] / (width / height);
  const rounded = (/** @type {number} */ number) => Number(number.toFixed(4));
  const [left, top] = [stretch, 1 / stretch].map((share) => (1 - Math.min(share, 1)) / 2);
  const corners = [
    [left, top],
    [1 - left, top],
    [1 - left, 1 - top],
    [left, 1 - top],
  ];
  return { rect: floor.map(rounded), corners: corners.map((corner) => corner.map(rounded)), soft: [0, 0, 0, 0] };
}

async function addProjector() {
  const taken = connection.numbers.projectors.map(({ name }) => name);
  const name = await askName("Name of the projector", { value: `projector ${taken.length + 1}`, taken });
  if (!name) return;
  const add = declare("projector", (style) =>
    style.write({ word: "projector", name, entries: draggableKeys({ name }) }),
  );
  if (await editPieceFile(`the projector ${name}`, add)) align(name);
}

/** @param {string} name */
async function startAligning(name) {
  const projector = connection.numbers.projectors.find((own) => own.name === name);
  if (!projector) return;
  const missing = Object.entries(draggableKeys(projector)).filter(
    ([key]) => !projector[/** @type {keyof Projector} */ (key)],
  );
  const changes = missing.map(([key, value]) => set({ declaration: ["projector", name], path: [key] }, value));
  if (
    !changes.length ||
    (await editFiles(`the corners of ${name}`, (_, source) => (source.declaration(["projector", name]) ? changes : [])))
  )
    align(name);
}

connection.on("numbers", () => {
  const names = connection.numbers.projectors.map(({ name }) => name);
  const line = (/** @type {string} */ name) =>
    wrappingRow(
      element("span", { className: "grow" }, link(name, `projector.html?name=${encodeURIComponent(name)}`)),
      button("Align", () => startAligning(name), { ariaLabel: `Align ${name}` }),
      ...renameAndRemoveButtons("projector", name, renameProjector),
    );
  renderIfChanged(list, names, () => names.map(line));
});
