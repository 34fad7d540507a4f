// The Edit tab. A save includes the text that it started from, so it never overwrites somebody else's change.

import { connection } from "../../connection.js";
import { element, renderIfChanged } from "../../ui/dom.js";
import { button, options, row } from "../../ui/widgets.js";
import { showError, showToast } from "../toast.js";
import { addTab, openTab } from "./tabs.js";

const { panel, on } = addTab("Edit", true);
const fileSelect = element("select", {
  ariaLabel: "File",
  className: "grow",
  onchange: () => openFile(fileSelect.value),
});
const saveButton = button("Save", save, { className: "primary", disabled: true });
const conflict = element(
  "div",
  { className: "card", hidden: true, role: "alert" },
  element("p", {}, "This file has changed on disk since you began to edit it."),
  row(
    button("Take the disk's", () => resolveConflict(true)),
    button("Save mine over it", () => resolveConflict(false)),
  ),
);
const editorContainer = element("div", { className: "code" });
panel.classList.add("editor");
panel.append(row(fileSelect, button("New", createFile), saveButton), conflict, editorContainer);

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

/** @param {string} path */
const readFile = (path) => connection.request({ type: "file", task: "open", path });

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
      ({ CodeEditor: CodeEditor }) => new CodeEditor(editorContainer, { onSave: save, onChange }),
    ));
    const [base, filesOnDisk] = [await readFile(path), await connection.request({ type: "file", task: "list" })];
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
 * Follows the disk, unless that would lose what has been typed.
 * @param {string | null} disk
 */
function syncWithDisk(disk) {
  if (!current || !editor) return;
  if (disk !== null && disk !== current.base && (!isChanged(current) || disk === editor.text))
    editor.text = current.base = disk;
  conflict.hidden = disk === current.base;
  onChange();
}

async function save() {
  if (!current || !editor || isBusy) return;
  const [draft, text] = [current, editor.text];
  isBusy = true;
  await connection
    .request({ type: "file", task: "save", path: draft.path, text, base: draft.base })
    .then(() => ((draft.base = text), showToast(`Saved ${draft.path}`)), showError);
  [isBusy, nextPollTime] = [false, 0];
  onChange();
}

/** @param {boolean} takesDisk */
async function resolveConflict(takesDisk) {
  if (!current || !editor) return;
  current.base = await readFile(current.path);
  conflict.hidden = true;
  if (takesDisk) editor.text = current.base ?? "";
  else await save();
}

function createFile() {
  const name = prompt("Name of the new file. One beside piece.lua is a species.");
  if (name) openFile(name.endsWith(".lua") ? name : `${name}.lua`);
}

on("figures", async () => {
  if (!loading && connection.piece.species.length) return openFile(`${connection.piece.species[0].name}.lua`);
  const [draft, base] = [current, current?.base];
  if (!draft || performance.now() < nextPollTime) return;
  nextPollTime = performance.now() + 1000;
  const [disk, filesOnDisk] = await Promise.all([
    readFile(draft.path),
    connection.request({ type: "file", task: "list" }),
  ]).catch(() => []);
  if (!filesOnDisk || isBusy || draft !== current || base !== draft.base) return;
  showFileList(filesOnDisk);
  syncWithDisk(disk);
});
connection.on("problems", showDiagnostics);
connection.on("openSource", ([path, line]) => (openFile(path, line), openTab("Edit")));
window.addEventListener("beforeunload", (event) => [...drafts.values()].some(isChanged) && event.preventDefault());
