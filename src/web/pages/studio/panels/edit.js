// The piece's files. A save names the text that it started from, so it never replaces what somebody else has written.

import { complain, tell } from "../actions.js";
import { button, element, options, refresh, row } from "../../ui/dom.js";
import { link } from "../../connection.js";
import { addTab, openTab } from "./tabs.js";

const { panel, on } = addTab("Edit", true);
const files = element("select", { ariaLabel: "File", className: "grow", onchange: () => open(files.value) });
const saver = button("Save", save, { className: "primary", disabled: true });
const conflict = element(
  "div",
  { className: "card", hidden: true, role: "alert" },
  element("p", {}, "This file has changed on disk since you began to edit it."),
  row(
    button("Take the disk's", () => resolve(true)),
    button("Save mine over it", () => resolve(false)),
  ),
);
const host = element("div", { className: "code" });
panel.classList.add("editor");
panel.append(row(files, button("New", create), saver), conflict, host);

/** @typedef {{ path: string, base: string | null, state: import("../../vendor/codemirror.js").EditorState }} Draft */

/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Draft | undefined} */
let current;
/** @type {import("./code-editor.js").Code | undefined} */
let code;
/** @type {Promise<import("./code-editor.js").Code> | undefined} */
let loading;
let [isBusy, due] = [false, 0];

/** @param {string} path */
const read = (path) => link.ask({ type: "file", task: "open", path });

/** @param {Draft} draft */
const isChanged = ({ base, state }) => state.doc.toString() !== base;

function change() {
  if (current && code) current.state = code.view.state;
  saver.disabled = !current || !isChanged(current);
}

function mark() {
  code?.mark(link.problems.filter(({ place }) => place?.[0] === current?.path));
}

/**
 * @param {string} path
 * @param {number} [line]
 */
async function open(path, line) {
  try {
    code = await (loading ??= import("./code-editor.js").then(({ Code }) => new Code(host, { save, change })));
    const [base, known] = [await read(path), await link.ask({ type: "file", task: "list" })];
    current = drafts.get(path) ?? { path, base, state: code.fresh(base ?? "") };
    drafts.set(path, current);
    code.view.setState(current.state);
    list(known);
    compare(base);
    mark();
    if (line) code.reveal(line);
  } catch (error) {
    complain(error);
  }
}

/** @param {string[]} known */
function list(known) {
  const paths = [...new Set([...known, ...drafts.keys()])];
  refresh(files, paths, () => options(paths));
  files.value = current?.path ?? "";
}

/**
 * Follows the disk, unless that would lose what has been typed.
 * @param {string | null} disk
 */
function compare(disk) {
  if (!current || !code) return;
  if (disk !== null && disk !== current.base && (!isChanged(current) || disk === code.text))
    code.text = current.base = disk;
  conflict.hidden = disk === current.base;
  change();
}

async function save() {
  if (!current || !code || isBusy) return;
  const [draft, text] = [current, code.text];
  isBusy = true;
  await link
    .ask({ type: "file", task: "save", path: draft.path, text, base: draft.base })
    .then(() => ((draft.base = text), tell(`Saved ${draft.path}`)), complain);
  [isBusy, due] = [false, 0];
  change();
}

/** @param {boolean} takesDisk */
async function resolve(takesDisk) {
  if (!current || !code) return;
  current.base = await read(current.path);
  conflict.hidden = true;
  if (takesDisk) code.text = current.base ?? "";
  else await save();
}

function create() {
  const name = prompt("Name of the new file. One beside piece.lua is a species.");
  if (name) open(name.endsWith(".lua") ? name : `${name}.lua`);
}

on("figures", async () => {
  if (!loading && link.piece.species.length) return open(`${link.piece.species[0].name}.lua`);
  const [draft, base] = [current, current?.base];
  if (!draft || performance.now() < due) return;
  due = performance.now() + 1000;
  const [disk, known] = await Promise.all([read(draft.path), link.ask({ type: "file", task: "list" })]).catch(() => []);
  if (!known || isBusy || draft !== current || base !== draft.base) return;
  list(known);
  compare(disk);
});
link.on("problems", mark);
link.on("source", ([path, line]) => (open(path, line), openTab("Edit")));
window.addEventListener("beforeunload", (event) => [...drafts.values()].some(isChanged) && event.preventDefault());
