// The records of the language's words, which include any native word that the program has.

/**
 * @typedef {object} Param
 * @property {string} name
 * @property {string} summary
 * @property {string} kind Such as `Number`, `Target` or `Destination`.
 * @property {string[]} choices
 * @property {string} unit
 * @property {[number, number]} range
 * @property {number | null} default
 * @property {boolean} positional
 * @property {boolean} required
 */

/** @typedef {{ name: string, class: string, summary: string, example: string, keys: [string, string][], params: Param[] }} Word */

/** @type {Word[]} It is empty until they have been loaded. */
export const words = [];

export async function loadWords() {
  if (!words.length) words.splice(0, Infinity, ...(await (await fetch("words.json")).json()));
}

/** @type {(kind: string, name: string) => Word | undefined} */
export const findWord = (kind, name) => words.find((word) => word.class === kind && word.name === name);
