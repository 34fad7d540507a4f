// Renames and removes what a piece declares by name, in whichever file it is.

import { askName } from "../ui/dialogs.js";
import { button } from "../ui/widgets.js";
import { editFiles } from "./edits.js";
import { remove } from "./lua/splices.js";

/**
 * @param {string} word
 * @param {string} name
 * @param {(names: [string, string]) => import("./lua/splices.js").Change} rename
 */
export function renameAndRemoveButtons(word, name, rename) {
  const onRename = async () => {
    const to = await askName(`A new name for the ${word} ${name}`, { value: name, taken: [name] });
    if (to) editFiles(`renaming ${name}`, () => [rename([name, to])]);
  };
  const onRemove = () =>
    editFiles(`removing ${name}`, (_, source) =>
      source.declaration([word, name]) ? [remove({ declaration: [word, name], path: [] })] : [],
    );
  return [
    button("Rename", onRename, { ariaLabel: `Rename ${name}` }),
    button("Remove", onRemove, { ariaLabel: `Remove ${name}` }),
  ];
}
