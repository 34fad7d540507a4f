// The Edit tab. A save includes the text that it started from, so it never overwrites somebody else's change.
// What has changed on disk meanwhile is merged into the draft.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, options, row, wrappingRow } from "../../ui/widgets.js";
import { listFiles, readFile, revertFiles } from "../edits.js";
import { merge } from "../merge.js";
import { removeFile, renameFile, createFile } from "../piece-files.js";
import { showError, showToast } from "../toast.js";
import { pushUndo } from "../undo.js";
import { addTab, openTab } from "./tabs.js";

const { panel, on } = addTab("Edit", true);
const fileSelect = element("select", {
  ariaLabel: "File",
  className: "grow",
  onchange: () => openFile(fileSelect.value),
});
const saveButton = button("Save", () => save(), { className: "primary", disabled: true });
const clashList = element("div", { className: "clashes" });
const conflict = element(
  "div",
  { className: "card", hidden: true, role: "alert" },
  element("p", {}, "This file has changed on disk, just where you have typed. All else is merged."),
  clashList,
  row(
    button("Take the disk's", takeDisks),
    button("Save mine over it", () => save(true)),
  ),
);
const editorContainer = element("div", { className: "code" });
panel.classList.add("editor");
panel.append(
  wrappingRow(
    fileSelect,
    button("New", () => openAfter(createFile())),
    button("Rename", () => withSaved(renameFile), { ariaLabel: "Rename the file" }),
    button("Remove", () => withSaved(removeFile), { ariaLabel: "Remove the file" }),
    saveButton,
  ),
  conflict,
  editorContainer,
);

/** @typedef {{ path: string, base: string | null, state: import("../../vendor/codemirror.js").EditorState }} Draft */

/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Draft | undefined} */
let current;
/** @type {import("./code-editor.js").CodeEditor | undefined} */
let editor;
/** @type {Promise<import("./code-editor.js").CodeEditor> | undefined} */
let loading;
let [isBusy, nextPollTime] = [false, 0];

/** @param {Draft} draft */
const isChanged = ({ base, state }) => state.doc.toString() !== base;

function onChange() {
  if (current && editor) current.state = editor.view.state;
  saveButton.disabled = !current || !isChanged(current);
}

function showDiagnostics() {
  editor?.showDiagnostics(connection.problems.filter(({ place }) => place?.[0] === current?.path));
}

/**
 * @param {string} path
 * @param {number} [line]
 */
async function openFile(path, line) {
  try {
    editor = await (loading ??= import("./code-editor.js").then(
      ({ CodeEditor }) => new CodeEditor(editorContainer, onChange),
    ));
    const [base, filesOnDisk] = [await readFile(path), await listFiles()];
    current = drafts.get(path) ?? { path, base, state: editor.createState(base ?? "") };
    drafts.set(path, current);
    editor.view.setState(current.state);
    showFileList(filesOnDisk);
    syncWithDisk(base);
    showDiagnostics();
    if (line) editor.revealLine(line);
  } catch (error) {
    showError(error);
  }
}

/** @param {string[]} filesOnDisk */
function showFileList(filesOnDisk) {
  const paths = [...new Set([...filesOnDisk, ...drafts.keys()])];
  renderIfChanged(fileSelect, paths, () => options(paths));
  fileSelect.value = current?.path ?? "";
}

/**
 * Follows the disk, unless that would lose what has been typed. Gives both outcomes if it would.
 * @param {string | null} disk
 */
function syncWithDisk(disk) {
  if (!current || !editor) return undefined;
  // A file that has gone is written again by the next save.
  if (disk === null) current.base = null;
  const merged =
    disk === current.base ? undefined : merge({ base: current.base ?? "", mine: editor.text, theirs: disk ?? "" });
  const clashes = merged?.clashes ?? [];
  if (merged && !clashes.length) {
    current.base = disk;
    editor.replace(merged.mine, false);
  }
  conflict.hidden = !clashes.length;
  const side = (/** @type {string} */ title, /** @type {string} */ text) =>
    element("div", {}, element("h3", {}, title), element("pre", {}, text || "(nothing)"));
  renderIfChanged(clashList, clashes, () =>
    clashes.flatMap(({ mine, theirs }) => [side("Yours", mine), side("On disk", theirs)]),
  );
  onChange();
  return clashes.length ? merged : undefined;
}

/** @param {boolean} [overwrites] It settles any clash for the draft, and Undo can bring the disk's back. */
async function save(overwrites) {
  if (!current || !editor || isBusy) return;
  const draft = current;
  isBusy = true;
  try {
    const [{ path }, disk] = [draft, await readFile(draft.path)];
    if (draft !== current) return;
    const clash = syncWithDisk(disk);
    if (clash && !overwrites) throw `${path} has changed on disk, so it is not overwritten`;
    if (clash) editor.replace(clash.mine, false);
    const { text } = editor;
    const written = await connection.request({ type: "file", task: "save", path, text, base: disk });
    [draft.base, conflict.hidden] = [text, true];
    if (clash) pushUndo(`saving over ${path}`, () => revertFiles(written));
    showToast(`Saved ${path}`);
  } catch (error) {
    showError(error);
  } finally {
    [isBusy, nextPollTime] = [false, 0];
    onChange();
  }
}

async function takeDisks() {
  const draft = current;
  const disk = draft && (await readFile(draft.path).catch(showError));
  const clash = draft === current && typeof disk === "string" && syncWithDisk(disk);
  if (!clash || !draft) return;
  [draft.base, conflict.hidden] = [disk, true];
  editor?.replace(clash.theirs, true);
  showToast("Ctrl-Z in the editor brings yours back");
}

/** @param {Promise<string | undefined>} change It gives the file to show, if it was made. */
async function openAfter(change) {
  const path = await change;
  if (path) await openFile(path);
}

/** @param {(path: string) => Promise<string | undefined>} change */
async function withSaved(change) {
  const draft = current;
  if (!draft) return;
  if (isChanged(draft)) return showError("save the file first");
  await openAfter(change(draft.path).then((next) => (next && drafts.delete(draft.path), next)));
}

on("figures", async () => {
  if (!loading) return openFile(`${connection.piece.species[0]?.name ?? "piece"}.lua`);
  const [draft, base] = [current, current?.base];
  if (!draft || performance.now() < nextPollTime) return;
  nextPollTime = performance.now() + 1000;
  const [disk, filesOnDisk] = await Promise.all([readFile(draft.path), listFiles()]).catch(() => []);
  if (!filesOnDisk || isBusy || draft !== current || base !== draft.base) return;
  showFileList(filesOnDisk);
  syncWithDisk(disk);
});
connection.on("problems", showDiagnostics);
connection.on("openSource", ([path, line]) => (openFile(path, line), openTab("Edit")));
window.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (current && isChanged(current)) save();
});
window.addEventListener("beforeunload", (event) => [...drafts.values()].some(isChanged) && event.preventDefault());
