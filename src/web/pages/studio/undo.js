// This page's undo stack.

import { connection } from "../connection.js";
import { showError, showToast } from "./toast.js";

/** @type {{ label: string, undo: () => unknown }[]} */
const undoStack = [];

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
