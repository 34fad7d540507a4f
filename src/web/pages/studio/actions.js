// What the user has chosen, and the changes that several panels make, each of which can be undone.

import { button, element, part } from "../ui/dom.js";
import { link } from "../connection.js";

export const chosen = {
  /** @type {number | undefined} The id of the creature that is being inspected. */
  creature: undefined,
  /** @type {number | undefined} The look that stands out in the room. */
  look: undefined,
  /** @type {number | undefined} The tick that has been gone back to. */
  tick: undefined,
};

/** @type {{ label: string, undo: () => unknown }[]} */
const done = [];
let toastTimer = 0;

/**
 * @param {string} text
 * @param {boolean} isError
 */
export function tell(text, isError = false) {
  Object.assign(part("toast"), { textContent: text, className: isError ? "error shown" : "shown" });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => part("toast").classList.remove("shown"), isError ? 9000 : 3000);
}

/** @param {unknown} error */
export const complain = (error) => tell(String(error), true);

/** @param {number | undefined} id */
export function pick(id) {
  chosen.creature = id;
  link.inspection = link.story = undefined;
  link.send({ type: "pick", id });
  link.emit("picked");
}

/** @param {number | undefined} tick */
export function rewind(tick) {
  chosen.tick = tick;
  link.inspection = undefined;
  link.send({ type: "rewind", tick });
  link.emit("rewound");
}

/** @param {Record<string, number>} values */
export function tune(values) {
  for (const [name, value] of Object.entries(values)) link.send({ type: "tune", name, value });
}

/**
 * @param {string} label
 * @param {() => unknown} undo
 */
export function remember(label, undo) {
  done.push({ label, undo });
  link.emit("done", label);
}

export async function undo() {
  const last = done.pop();
  link.emit("done", done.at(-1)?.label);
  if (last) await Promise.resolve(last.undo()).then(() => tell(`Undone: ${last.label}`), complain);
}

/**
 * Has the server change the piece's files, and says whether it did.
 * @param {string} label
 * @param {object} task
 */
export async function write(label, task) {
  try {
    /** @type {import("../protocol.js").Written[]} */
    const files = await link.ask({ type: "file", ...task });
    const restore = () =>
      files.map(({ path, before, after }) => link.ask({ type: "file", task: "save", path, text: before, base: after }));
    remember(label, () => Promise.all(restore()));
    tell(`Written to ${files.map((file) => file.path).join(", ")}`);
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}

/**
 * Opens the editor at a line.
 * @param {import("../protocol.js").Place} place
 */
export function source(place) {
  if (!place) return element("span");
  return button(place.join(":"), () => link.emit("source", place), { className: "source", disabled: !link.mayEdit });
}

// One that was already on its way would show the present's figures as the past's.
link.on("inspection", () => {
  if (chosen.tick !== undefined) link.inspection = undefined;
});

link.on("welcome", () => {
  rewind(undefined);
  pick(chosen.creature);
});
