// CodeMirror, set up for the language. It is fetched when the editor is first opened.

import {
  EditorState,
  EditorView,
  StreamLanguage,
  Transaction,
  basicSetup,
  hoverTooltip,
  lintGutter,
  lua,
  oneDark,
  setDiagnostics,
} from "../../vendor/codemirror.js";
import { diffIndices } from "../../vendor/diff3.js";
import { linesOf } from "../merge.js";
import { complete, explainWord } from "./completion.js";

export class CodeEditor {
  /**
   * @param {HTMLElement} parent
   * @param {() => void} onChange
   */
  constructor(parent, onChange) {
    const language = StreamLanguage.define(lua);
    this.view = new EditorView({ parent });
    this.extensions = [
      basicSetup,
      EditorView.theme({
        "&": { height: "100%", background: "var(--background)" },
        ".cm-gutters": { background: "var(--background)" },
        ".cm-completionInfo": { whiteSpace: "pre-wrap" },
      }),
      oneDark,
      language,
      language.data.of({ autocomplete: complete }),
      hoverTooltip(explainWord),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The file's text" }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Changes only what differs, so that the cursor and the typist's undo steps stay.
   * @param {string} text
   * @param {boolean} canUndo Somebody else's change is not the typist's to undo.
   */
  replace(text, canUndo) {
    const lines = linesOf(this.text);
    const changes = diffIndices(lines, linesOf(text)).map(({ buffer1, buffer1Content, buffer2Content }) => {
      const [start, old, added] = [
        lines.slice(0, buffer1[0]).join("").length,
        buffer1Content.join(""),
        buffer2Content.join(""),
      ];
      let [head, tail] = [0, 0];
      while (head < old.length && old[head] === added[head]) head++;
      while (tail < Math.min(old.length, added.length) - head && old.at(-1 - tail) === added.at(-1 - tail)) tail++;
      return { from: start + head, to: start + old.length - tail, insert: added.slice(head, added.length - tail) };
    });
    this.view.dispatch({ changes, annotations: Transaction.addToHistory.of(canUndo) });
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
