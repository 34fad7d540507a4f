// What the user has chosen, and the changes that several panels make, each of which can be undone.

import { button, element, byId } from "../ui/dom.js";
import { connection } from "../connection.js";

export const selection = {
  /** @type {number | undefined} The id of the creature that is being inspected. */
  creature: undefined,
  /** @type {number | undefined} The look that stands out in the room. */
  look: undefined,
  /** @type {number | undefined} The tick that has been gone back to. */
  tick: undefined,
};

/** @type {{ label: string, undo: () => unknown }[]} */
const undoStack = [];
let toastTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isError
 */
export function showToast(text, isError = false) {
  Object.assign(byId("toast"), { textContent: text, className: isError ? "error shown" : "shown" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").classList.remove("shown"), isError ? 9000 : 3000);
}

/** @param {unknown} error */
export const showError = (error) => showToast(String(error), true);

/** @param {number | undefined} id */
export function selectCreature(id) {
  selection.creature = id;
  connection.inspection = connection.story = undefined;
  connection.send({ type: "pick", id });
  connection.emit("picked");
}

/** @param {number | undefined} tick */
export function rewind(tick) {
  selection.tick = tick;
  connection.inspection = undefined;
  connection.send({ type: "rewind", tick });
  connection.emit("rewound");
}

/** @param {Record<string, number>} values */
export function tune(values) {
  for (const [name, value] of Object.entries(values)) connection.send({ type: "tune", name, value });
}

/**
 * @param {string} label
 * @param {() => unknown} undo
 */
export function pushUndo(label, undo) {
  undoStack.push({ label, undo });
  connection.emit("undoChanged", label);
}

export async function undo() {
  const last = undoStack.pop();
  connection.emit("undoChanged", undoStack.at(-1)?.label);
  if (last) await Promise.resolve(last.undo()).then(() => showToast(`Undone: ${last.label}`), showError);
}

/**
 * Has the server change the piece's files, and says whether it did.
 * @param {string} label
 * @param {object} task
 */
export async function writeFiles(label, task) {
  try {
    /** @type {import("../protocol.js").FileChange[]} */
    const files = await connection.request({ type: "file", ...task });
    const restore = () =>
      files.map(({ path, before, after }) =>
        connection.request({ type: "file", task: "save", path, text: before, base: after }),
      );
    pushUndo(label, () => Promise.all(restore()));
    showToast(`Written to ${files.map((file) => file.path).join(", ")}`);
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

/**
 * Opens the editor at a line.
 * @param {import("../protocol.js").SourceLocation} place
 */
export function sourceLink(place) {
  if (!place) return element("span");
  return button(place.join(":"), () => connection.emit("openSource", place), {
    className: "source",
    disabled: !connection.mayEdit,
  });
}

// One that was already on its way would show the present's figures as the past's.
connection.on("inspection", () => {
  if (selection.tick !== undefined) connection.inspection = undefined;
});

connection.on("welcome", () => {
  rewind(undefined);
  selectCreature(selection.creature);
});
