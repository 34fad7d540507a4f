// Makes, renames and removes the piece's Lua files. Each gives the path to show next, if the change was made.

import { connection } from "../connection.js";
import { askChoice, askName, confirmAction } from "../ui/dialogs.js";
import { editFiles, listFiles, readFile } from "./edits.js";
import { GALLERY } from "./gallery.js";
import { renameModule, renameTarget } from "./lua/renames.js";
import { declare, withoutDeclaration } from "./lua/splices.js";
import { showError } from "./toast.js";

/** @type {(path: string) => string | undefined} */
const speciesIn = (path) => (path.includes("/") || path === "piece.lua" ? undefined : path.replace(/\.lua$/, ""));

/**
 * @param {string} title
 * @param {string} [path]
 */
async function askPath(title, path) {
  const taken = (await listFiles().catch(() => [])).flatMap((file) => [file, file.replace(/\.lua$/, "")]);
  const name = await askName(title, { value: path?.replace(/\.lua$/, ""), taken });
  return name && (name.endsWith(".lua") ? name : `${name}.lua`);
}

/** A species starts from the gallery, and is put into the room. */
export async function createFile(title = "Name of the new file. One beside piece.lua is a species.") {
  const path = await askPath(title);
  if (!path) return undefined;
  const species = speciesIn(path);
  if (!species) return (await editFiles(`the file ${path}`, () => [], { [path]: "" })) && path;
  const choice = await askChoice(`What is a ${species} like?`, GALLERY);
  const start = GALLERY.find(({ name }) => name === choice);
  if (!start) return undefined;
  const populate = declare("populate", (style) =>
    style.write({ word: "populate", list: [species], entries: { count: start.count } }),
  );
  const prey = connection.piece.species.find(({ unseen }) => !unseen)?.name ?? "visitor";
  const text = start.text.replaceAll("PREY", () => JSON.stringify(prey));
  return (
    (await editFiles(`the species ${species}`, (file) => (file === "piece.lua" ? [populate] : []), { [path]: text })) &&
    path
  );
}

/** @param {string} path */
export async function renameFile(path) {
  const to = await askPath(`A new name for ${path}`, path);
  const text = to && (await readFile(path).catch(showError));
  if (!to || typeof text !== "string") return undefined;
  const [old, renamed] = [speciesIn(path), speciesIn(to)];
  const change = old && renamed ? renameTarget([old, renamed]) : renameModule([path, to]);
  return (await editFiles(`renaming ${path}`, () => [change], { [path]: null, [to]: text })) && to;
}

/** @param {string} path */
export async function removeFile(path) {
  if (!(await confirmAction(`Remove ${path}? Undo brings it back, for as long as this page is open.`, "Remove it")))
    return undefined;
  /** @type {import("./lua/splices.js").Change} */
  const unpopulate = (source) =>
    source.declarations
      .filter(({ word, table }) => word === "populate" && speciesIn(path) && table.get(0)?.string === speciesIn(path))
      .map((declaration) => withoutDeclaration(source, declaration));
  return (await editFiles(`removing ${path}`, () => [unpopulate], { [path]: null })) && (await listFiles())[0];
}
