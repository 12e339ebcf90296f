// A cell's code is held in a textarea. CodeMirror comes when the learner first reaches for one, and stands for it.
/* global load, shelfOfSite, onOtherTabs */
/* exported Editor, setUpHidingCode */

let codeMirror; // a promise, once it has been asked for

class Editor {
  static all = [];

  /** If it does not come, the textareas go on working, and the next need tries again. */
  static fetch() {
    const address = document.querySelector("[data-editor]").dataset.editor;
    codeMirror ??= load(address).then(
      ({ CodeView }) => Editor.all.forEach((editor) => editor.upgrade(CodeView)),
      () => (codeMirror = undefined),
    );
  }

  constructor(root, textarea, { changed, run }) {
    Object.assign(this, { textarea, changed, run });
    this.buttons = root.querySelector(".indenting");
    textarea.oninput = changed;
    textarea.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.enter(event);
    };
    textarea.onfocus = Editor.fetch;
    textarea.addEventListener("compositionstart", () => (this.isComposing = true));
    textarea.addEventListener("compositionend", () => (this.isComposing = false));
    if (!navigator.connection?.saveData) this.fetchOnceScrolledTo();
    Editor.all.push(this);
  }

  fetchOnceScrolledTo() {
    const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && Editor.fetch());
    addEventListener("scroll", () => watcher.observe(this.textarea), { once: true });
  }

  /** In the textarea. With Shift or Ctrl it runs the cell. Alone, it starts a line that is indented. */
  enter(event) {
    event.preventDefault();
    if (event.shiftKey || event.ctrlKey || event.metaKey) return this.run();
    const line = this.textarea.value.slice(0, this.textarea.selectionStart).split("\n").at(-1);
    const indent = line.match(/^ */)[0] + (/^[^#]*:\s*(#.*)?$/.test(line) ? "    " : "");
    document.execCommand("insertText", false, `\n${indent}`); // the one way that Undo knows of
  }

  /** The caret stays where it is. A word that a phone's keyboard is composing is finished first. */
  upgrade(CodeView) {
    const { textarea, run } = this;
    if (this.isComposing) {
      const later = () => setTimeout(() => this.upgrade(CodeView));
      return textarea.addEventListener("compositionend", later, { once: true });
    }
    const typed = (text) => {
      textarea.value = text;
      this.changed();
    };
    const label = textarea.ariaLabel;
    this.view = new CodeView({ parent: textarea.parentNode, text: textarea.value, label, typed, run });
    if (document.activeElement === textarea) {
      this.view.select(textarea.selectionStart, textarea.selectionEnd);
      this.view.focus();
    }
    textarea.hidden = true;
    this.buttons.hidden = false;
    for (const button of this.buttons.children) {
      button.onmousedown = (event) => event.preventDefault(); // so that a phone's keyboard stays open
      button.onclick = () => this.view[button.dataset.command]();
    }
  }

  show() {
    this.textarea.rows = this.textarea.value.split("\n").length;
    if (this.view) this.view.text = this.textarea.value;
  }

  focus() {
    (this.view ?? this.textarea).focus();
  }
}

/** The switch is remembered, and holds for every lesson. One exercise's code can be shown alone. */
function setUpHidingCode() {
  const hide = document.querySelector(".hide-code input");
  if (!hide) return;
  const choices = shelfOfSite("choice");
  const follow = () => {
    hide.checked = Boolean(choices.get("hide-code"));
    document.body.classList.toggle("code-hidden", hide.checked);
  };
  hide.onchange = () => {
    choices.set("hide-code", hide.checked);
    for (const cell of document.querySelectorAll(".code-shown")) cell.classList.remove("code-shown");
    follow();
  };
  onOtherTabs(follow);
  follow();
}
