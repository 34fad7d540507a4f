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
import { complete } from "./completion.js";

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
