// CodeMirror, for a cell's code. Tab is left to the browser, so the keyboard can always leave.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const fromOutside = Annotation.define();

export class CodeView {
  /** `typed(text)` hears of each change that the learner makes. */
  constructor({ parent, text, label, typed, run }) {
    const runKeys = ["Shift-Enter", "Mod-Enter", "Ctrl-Enter"];
    const runCell = () => {
      run();
      return true;
    };
    const hear = ({ docChanged, transactions }) => {
      const isTheLearners = !transactions.some((one) => one.annotation(fromOutside));
      if (docChanged && isTheLearners) typed(this.text);
    };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        pythonLanguage,
        syntaxHighlighting(classHighlighter),
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        highlightSpecialChars(),
        history(),
        keymap.of([...runKeys.map((key) => ({ key, run: runCell })), ...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(hear),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }

  set text(insert) {
    if (insert === this.text) return;
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, annotations });
  }

  select(anchor, head) {
    this.view.dispatch({ selection: { anchor, head } });
  }

  focus() {
    this.view.focus();
  }

  indent() {
    indentMore(this.view);
  }

  unindent() {
    indentLess(this.view);
  }
}
