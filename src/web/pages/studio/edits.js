// The two ways to change a piece: tune its numbers while it runs, or write to its files.

import { connection } from "../connection.js";
import { showError, showToast } from "./toast.js";
import { pushUndo } from "./undo.js";

/** @param {Record<string, number>} values */
export function tune(values) {
  for (const [name, value] of Object.entries(values)) connection.send({ type: "tune", name, value });
}

/**
 * Has the server change the piece's files, and returns whether it did. The change can be undone.
 * @param {string} label
 * @param {object} task
 */
export async function writeFiles(label, task) {
  try {
    /** @type {import("../protocol.js").FileChange[]} */
    const files = await connection.request({ type: "file", ...task });
    const restored = files.map(({ path, before, after }) => ({ path, text: before, base: after }));
    pushUndo(label, () => connection.request({ type: "file", task: "save_all", files: restored }));
    showToast(`Written to ${files.map((file) => file.path).join(", ")}`);
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}
