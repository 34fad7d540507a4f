// The two ways to change a piece: tune its numbers while it runs, or write to its files.

import { connection } from "../connection.js";
import { LuaSource } from "./lua/source.js";
import { applyChanges } from "./lua/splices.js";
import { merge } from "./merge.js";
import { showError, showToast } from "./toast.js";
import { UndoClash, pushUndo } from "./undo.js";

/** @import { FileChange } from "../protocol.js" */
/** @import { Change } from "./lua/splices.js" */

/**
 * It rejects with a sentence if the show has not taken them.
 * @param {Record<string, number>} values
 */
export const tuneOrFail = (values) =>
  Promise.all(Object.entries(values).map(([name, value]) => connection.request({ type: "tune", name, value })));

/** @param {Record<string, number>} values */
export const tune = (values) => void tuneOrFail(values).catch(showError);

/** @type {(path: string) => Promise<string | null>} Null if there is none. */
export const readFile = (path) => connection.request({ type: "file", task: "open", path });

/** @type {() => Promise<string[]>} */
export const listFiles = () => connection.request({ type: "file", task: "list" });

/** @type {import("./lua/source.js").Parser} */
export const parse = (text) => connection.request({ type: "file", task: "parse", text });

/** @param {string} text */
export const sourceOf = async (text) => new LuaSource(text, await parse(text));

/**
 * Takes back these changes, and leaves any that have been made since.
 * @param {FileChange[]} files
 */
export async function revertFiles(files) {
  const revert = async (/** @type {FileChange} */ { path, before, after }) => {
    const base = await readFile(path);
    if (base === after) return { path, base, text: before };
    const merged =
      before !== null && after !== null && base !== null && merge({ base: after, mine: before, theirs: base });
    if (!merged || merged.clashes.length) throw new UndoClash(`the same part of ${path} has changed since`);
    return { path, base, text: merged.mine };
  };
  await connection.request({ type: "file", task: "save_all", files: await Promise.all(files.map(revert)) });
}

/**
 * Has the server change the piece's files, and gives what it changed, if it did. The change can be undone.
 * @param {string} label
 * @param {object} task
 */
export async function writeFiles(label, task) {
  try {
    /** @type {FileChange[]} */
    const files = await connection.request({ type: "file", ...task });
    pushUndo(label, () => revertFiles(files));
    showToast(`Written to ${files.map((file) => file.path).join(", ")}`);
    connection.emit("filesWritten");
    return files;
  } catch (error) {
    showError(error);
    return undefined;
  }
}

/**
 * Changes the piece's files, if it can still run afterwards.
 * @param {string} label
 * @param {(path: string, source: LuaSource) => Change[]} changesOf It is asked of each file.
 * @param {Record<string, string | null>} [replaced] Whole texts by path, with null for a file that goes.
 */
export async function editFiles(label, changesOf, replaced = {}) {
  const edit = async (/** @type {string} */ path) => {
    const base = await readFile(path);
    const start = path in replaced ? replaced[path] : base;
    // A file with a mistake cannot be followed, and the server says so if the piece needs it.
    const source = start === null ? undefined : await sourceOf(start).catch(() => undefined);
    const text = source ? (await applyChanges(source, changesOf(path, source), parse)).text : start;
    return text === base ? [] : [{ path, base, text }];
  };
  try {
    const paths = new Set([...(await listFiles()), ...Object.keys(replaced)]);
    const files = (await Promise.all([...paths].map(edit))).flat();
    if (!files.length) throw "no file spells that out, so edit it by hand";
    return await writeFiles(label, { task: "save_checked", files });
  } catch (error) {
    showError(error);
    return undefined;
  }
}

/**
 * @param {string} label
 * @param {Change} change
 */
export const editPieceFile = (label, change) => editFiles(label, (path) => (path === "piece.lua" ? [change] : []));
