// This page's undo stack. A step stays on it until it has really been taken back.

import { connection } from "../connection.js";
import { confirmAction } from "../ui/dialogs.js";
import { showError, showToast } from "./toast.js";

/** A step that can never be taken back, since later work lies on top of it. */
export class UndoClash extends Error {}

/** @type {{ label: string, undo: () => unknown }[]} */
const undoStack = [];
let queue = Promise.resolve();

/**
 * @param {string} label
 * @param {() => unknown} undo It rejects if it has not worked.
 */
export function pushUndo(label, undo) {
  undoStack.push({ label, undo });
  connection.emit("undoChanged", label);
}

async function undoLast() {
  const last = undoStack.at(-1);
  if (!last) return;
  try {
    await last.undo();
    showToast(`Undone: ${last.label}`);
    connection.emit("filesWritten");
  } catch (error) {
    if (!(error instanceof UndoClash)) return showError(`Not undone: ${error}`);
    if (!(await confirmAction(`Cannot undo ${last.label}: ${error.message}.`, "Skip this step"))) return;
  }
  undoStack.splice(undoStack.indexOf(last), 1);
  connection.emit("undoChanged", undoStack.at(-1)?.label);
}

export const undo = () => (queue = queue.then(undoLast));
