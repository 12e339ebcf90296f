// Cells that can be edited and run. All that comes from a learner or from Python is shown as text.
/* global _, AnswerForm, Editor, FROM_A_FOLDER, Python, SETTINGS, answers, element, results, showSolved, sourceOf,
   stopWaitingFor */
/* exported Cell, VERDICT, python */

const VERDICT = "application/vnd.pcalesson.verdict+json";

const NOT_SAVED = _("This browser is not saving your work. Download the lesson before you leave this page.");
const START_AGAIN = _("Remove your changes to this cell?");
const NO_OUTPUT = _("The cell ran, and has nothing to show. To see a value, put it in print(...).");
const GO_THERE = _("Go to that cell");
const BLOCKED = (name, line) =>
  _("Not run. This cell needs the name “{name}”, and the cell that starts “{line}” did not make it.", { name, line });
const STOPPED_ABOVE = (line) =>
  _("Not run. Python was stopped in the cell that starts “{line}”. Run this cell again.", { line });
const SOLVED_ELSEWHERE = _("You have solved this. Check it again to see the feedback in this language.");
const RUN_ELSEWHERE = _("You last ran this in another language. Run it again to see its result here.");

const python = new Python();
const noteOf = (text) => ({ output_type: "stream", name: "stderr", text });

// A `source` is the element that holds a cell's code. It is a textarea if the cell can be edited.
const textOf = (source) => source.value ?? source.textContent;
const originalOf = (source) => source.defaultValue ?? source.textContent;
const firstLineOf = (source) => (textOf(source).trim() || originalOf(source)).split("\n")[0];

/** The class that gives an output its colour. Up to version 0.3.0, only the result had a verdict's status. */
function lookOf({ name, data, traceback }, result) {
  if (name === "stderr") return "note";
  if (traceback) return "error";
  return data ? (data[VERDICT]?.status ?? result.status) : "";
}

/** `text` with each pair's first part replaced by its second. translated.py makes the pairs. */
function swapped(text, pairs) {
  return pairs.reduce((soFar, [from, to]) => soFar.replaceAll(from, () => to), `\n${text}\n`).slice(1, -1);
}

/** Up to version 0.5.0, a result was always in English. */
const isInAnotherLanguage = (result) => (result.language ?? "en") !== SETTINGS.language;

class Cell {
  static bySource = new Map();

  constructor(root) {
    this.root = root;
    this.key = root.dataset.key;
    this.editor = root.querySelector("textarea");
    this.pairs = JSON.parse(this.editor.dataset.inEnglish ?? "[]");
    this.bar = root.querySelector(".cell-bar");
    this.outputs = root.querySelector(".outputs");
    this.reset = root.querySelector(".reset");
    this.button = root.querySelector(".run");
    this.stored = [...this.outputs.childNodes];
    this.warning = element("p", "failed", root, { role: "alert" });
    this.paper = Object.assign(document.createElement("pre"), { className: "on-paper" });
    this.editor.parentNode.after(this.paper);
    Cell.bySource.set(this.editor, this);

    this.canRun = this.button && !FROM_A_FOLDER;
    if (this.canRun) this.button.onclick = () => this.run();
    else this.button?.remove();
    this.reset.onclick = () => confirm(START_AGAIN) && this.startAgain();
    root.querySelector(".show-code")?.addEventListener("click", () => this.focus());
    const changed = () => {
      this.save();
      if (this.canRun) python.start(this.bar);
    };
    const actions = { changed, run: () => this.canRun && this.run() };
    this.code = new Editor(root, this.editor, actions);
    this.form = root.querySelector(".answer") && new AnswerForm(root, this.editor, actions);
    if (this.edited && !answers.get(this.key)) this.save(); // typed before this script had come
    this.restore();
  }

  get edited() {
    return this.editor.value !== this.editor.defaultValue;
  }

  /** The code as it is stored: the lesson's own lines and comments are in English, so all languages share it. */
  get source() {
    return swapped(this.editor.value, this.pairs);
  }

  /** The last run's result, unless the code has changed since. */
  get result() {
    return this.lastResult?.source === this.source ? this.lastResult : null;
  }

  get lastResult() {
    const saved = results.get(this.key);
    if (this.edited) return saved;
    return saved?.source === this.source ? saved : this.uneditedResult;
  }

  get wasStopped() {
    return this.edited && (this.result?.status === "stopped" || this.stoppedInPassing === this.source);
  }

  restore() {
    const source = sourceOf(this.key);
    const shown = source === null ? this.editor.defaultValue : swapped(source, this.pairs.map(([a, b]) => [b, a]));
    if (this.editor.value !== shown && this.source !== source) this.editor.value = shown;
    this.show();
  }

  save() {
    stopWaitingFor(this.key);
    answers.set(this.key, this.edited ? { lesson: SETTINGS.page, source: this.source } : null);
    this.show();
    showSolved();
  }

  startAgain() {
    this.editor.value = this.editor.defaultValue;
    this.uneditedResult = null;
    this.notRun = null;
    results.set(this.key, null);
    python.forget();
    this.form?.startAgain();
    this.save();
    this.focus();
  }

  /** The keyboard goes to what stands for the code. */
  focus() {
    if (this.form?.isInUse) return this.form.focus();
    this.root.classList.add("code-shown");
    this.code.focus();
  }

  /** Run this cell, after the cells above it. Those that had to be stopped are left out. */
  run() {
    if (this.form?.unfinished) return this.sayNotRun(this.form.unfinished);
    const all = [...document.querySelectorAll(".source")];
    const editors = all.slice(0, all.indexOf(this.editor) + 1);
    const cells = editors.map((editor) => Cell.bySource.get(editor));
    const endless = (cell) => cell !== this && cell?.wasStopped;
    const sources = editors.map((editor, i) => (endless(cells[i]) ? "" : textOf(editor)));
    const stored = sources.map((source, i) => swapped(source, cells[i]?.pairs ?? []));
    const isEditedAbove = (i) => cells[i] !== this && cells[i]?.edited && sources[i];

    const ran = (i, { missing, by, ...outcome }) => {
      const result = { ...outcome, source: stored[i] };
      if (isEditedAbove(i)) cells[i].keepInPassing(result);
      if (cells[i] !== this) return;
      if (missing) this.sayNotRun(BLOCKED(missing, firstLineOf(editors[by])), editors[by], result);
      else this.keep(result);
    };
    const cutShort = (i, words) => {
      const result = { status: "stopped", outputs: [noteOf(words)], solved: [], source: stored[i] };
      if (isEditedAbove(i)) cells[i].keepInPassing(result);
      if (i === undefined) this.sayNotRun(words);
      else if (cells[i] === this) this.keep(result);
      else this.sayNotRun(STOPPED_ABOVE(firstLineOf(editors[i])), editors[i]);
      this.button.focus({ preventScroll: true });
    };
    this.root.ariaBusy = "true";
    python.run({ sources, originals: editors.map(originalOf), ran, cutShort }, this.bar);
  }

  /** Only running a cell itself, or changing it, takes its ticks away. */
  keepInPassing(result) {
    const losesATick = Object.keys(this.result?.solved ?? {}).some((name) => !result.solved.includes(name));
    if (result.status !== "blocked" && !losesATick && !this.form?.unfinished) this.keep(result);
    if (result.status === "stopped") this.stoppedInPassing = result.source;
  }

  /** `solved` comes as a list of names. saved.js says how a result is stored. */
  keep({ solved, ...outcome }) {
    const result = {
      ...outcome,
      language: SETTINGS.language,
      unedited: outcome.source === swapped(this.editor.defaultValue, this.pairs),
      solved: Object.fromEntries(solved.map((name) => [name, sourceOf(name)])),
    };
    this.stoppedInPassing = null;
    if (result.unedited) this.uneditedResult = result;
    if (!result.unedited || solved.length) results.set(this.key, result);
    else if (results.get(this.key)?.unedited) results.set(this.key, null);
    this.finish(null);
  }

  /** `cause` is the source of the cell to blame. `soFar` is what this cell gave before it was blocked. */
  sayNotRun(words, cause, soFar) {
    if (soFar?.solved.length && !this.result) this.keep(soFar);
    const outputs = [...(soFar?.outputs ?? []), noteOf(words)];
    this.finish({ source: this.source, language: SETTINGS.language, outputs, cause });
  }

  finish(notRun) {
    this.notRun = notRun;
    this.root.ariaBusy = null;
    this.painted = null;
    this.show();
    showSolved();
  }

  show() {
    if (this.notRun?.source !== this.source) this.notRun = null;
    this.code.show();
    this.form?.show();
    this.paper.textContent = this.editor.value;
    this.reset.hidden = !this.edited;
    this.warning.textContent = this.edited && answers.unsaved.has(this.key) ? NOT_SAVED : "";
    this.outputs.classList.toggle("outdated", this.edited && !this.result && !this.notRun);
    this.paint(this.notRun ?? this.lastResult);
  }

  paint(result) {
    const painted = JSON.stringify(result ?? null);
    if (painted === this.painted) return; // or a screen reader would say it again at every key
    this.painted = painted;
    if (!result) return this.outputs.replaceChildren(...this.stored);
    this.outputs.replaceChildren();
    if (isInAnotherLanguage(result)) {
      const isSolved = this.key in (result.solved ?? {});
      const textContent = isSolved ? SOLVED_ELSEWHERE : RUN_ELSEWHERE;
      return element("pre", isSolved ? "right" : "note", this.outputs, { textContent });
    }
    for (const output of result.outputs.length ? result.outputs : [noteOf(NO_OUTPUT)]) {
      // A verdict that the cell has printed has no text of its own.
      const textContent = output.text ?? output.data?.["text/plain"] ?? output.traceback.join("\n");
      if (textContent) element("pre", lookOf(output, result), this.outputs, { textContent });
    }
    if (result.cause) {
      const onclick = () => {
        Cell.bySource.get(result.cause)?.focus();
        result.cause.closest(".cell").scrollIntoView({ block: "center" });
      };
      element("button", "cause", this.outputs, { type: "button", textContent: GO_THERE, onclick });
    }
  }
}
