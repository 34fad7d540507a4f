// Help in the editor: what a word does, and completion of the language's words, their keys, and the names that the file already quotes.

import { element } from "../../ui/dom.js";
import { wordLink } from "../manual-links.js";
import { loadWords, words } from "../words.js";

await loadWords();

/**
 * The word whose braces are open at the end of a text.
 * @param {string} text
 */
function enclosingWord(text) {
  const open = [];
  for (const [token, word] of text.matchAll(/--.*|(?:(\w+)\s*(?:"[^"\n]*"\s*)?)?\{|"[^"\n]*"|\}/g)) {
    if (token === "}") open.pop();
    else if (token.endsWith("{") && !token.startsWith("--")) open.push(word);
  }
  return open.at(-1);
}

/** @param {import("@codemirror/autocomplete").CompletionContext} context */
export function complete(context) {
  const typed = context.matchBefore(/["']?\w*/);
  if (!typed || (!typed.text && !context.explicit)) return null;
  if (/^["']/.test(typed.text)) {
    const names = new Set([...context.state.doc.toString().matchAll(/"(\w[\w ]*)"/g)].map((found) => found[1]));
    names.delete(typed.text.slice(1));
    return { from: typed.from + 1, options: [...names].map((label) => ({ label, type: "text" })) };
  }
  const within = enclosingWord(context.state.sliceDoc(0, typed.from));
  const keys =
    words
      .find((word) => word.name === within)
      ?.keys.map(([label, info]) => ({ label, info, apply: `${label} = `, type: "property", boost: 2 })) ?? [];
  return {
    from: typed.from,
    options: [
      ...keys,
      ...words.map(({ name, summary, example }) => ({ label: name, info: `${summary}\n${example}`, type: "function" })),
    ],
    validFor: /^\w*$/,
  };
}

/**
 * What the word under the pointer does, with a link to its entry.
 * @param {import("@codemirror/view").EditorView} view
 * @param {number} position
 */
export function explainWord(view, position) {
  const range = view.state.wordAt(position);
  const word = range && words.find(({ name }) => name === view.state.sliceDoc(range.from, range.to));
  if (!word) return null;
  const dom = element("div", { className: "word-help" }, element("p", {}, word.summary), wordLink(word.name));
  return { pos: range.from, end: range.to, above: true, create: () => ({ dom }) };
}
