// CodeMirror, set up for the language. It is fetched when the editor is first opened.

import {
  EditorState,
  EditorView,
  StreamLanguage,
  basicSetup,
  keymap,
  lintGutter,
  lua,
  oneDark,
  setDiagnostics,
} from "../../vendor/codemirror.js";

/** @type {{ name: string, summary: string, example: string, keys: [string, string][] }[]} */
const words = await (await fetch("words.json")).json();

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
function complete(context) {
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

export class CodeEditor {
  /**
   * @param {HTMLElement} parent
   * @param {{ onSave: () => void, onChange: () => void }} listener
   */
  constructor(parent, { onSave, onChange }) {
    const language = StreamLanguage.define(lua);
    this.view = new EditorView({ parent });
    this.extensions = [
      keymap.of([{ key: "Mod-s", run: () => (onSave(), true) }]),
      basicSetup,
      EditorView.theme({
        "&": { height: "100%", background: "var(--background)" },
        ".cm-gutters": { background: "var(--background)" },
        ".cm-completionInfo": { whiteSpace: "pre-wrap" },
      }),
      oneDark,
      language,
      language.data.of({ autocomplete: complete }),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** Changes only what differs, so that the cursor stays. */
  set text(text) {
    const old = this.text;
    let [from, tail] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({ changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) } });
  }

  /** @param {string} doc */
  createState(doc) {
    return EditorState.create({ doc, extensions: this.extensions });
  }

  /** @param {number} number */
  #line(number) {
    return this.view.state.doc.line(Math.max(1, Math.min(number, this.view.state.doc.lines)));
  }

  /** @param {number} line */
  revealLine(line) {
    const anchor = this.#line(line).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  /** @param {import("../../protocol.js").Problem[]} problems */
  showDiagnostics(problems) {
    const diagnostics = problems.map(({ error, title, fix, place }) => {
      const { from, to, text } = this.#line(place?.[1] ?? 1);
      return {
        from: from + text.length - text.trimStart().length,
        to,
        severity: /** @type {"error" | "warning"} */ (error ? "error" : "warning"),
        message: `${title}\n${fix}`,
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }
}
