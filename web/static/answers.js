// Radio buttons or boxes that write an exercise's code. That code is all that is stored, checked and downloaded.
/* global _ */
/* exported AnswerForm */

const NOT_IN_A_BOX = (found) =>
  _("{found} is full-width punctuation. Put one number in each box, with no brackets.", { found });

const GAP = "...";
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const FULL_WIDTH = /[［］【】｛｝、；]/; // as of a list; check() reads a full-width digit, point or round bracket
// One entry in code: the gap, text in quotes, or arithmetic.
const ENTRY = String.raw`(\.\.\.|"(?:[^"\\\n]|\\["\\])*"|'[^'"\\\n]*'|[-+\d.(][-+*/\d.() ]*?)`;

/** All but a plain number goes to check() as text, which it works out. So nothing typed in a box is run. */
function codeOf(typed) {
  const text = typed.replace(/\s/g, " ").trim();
  if (!text) return GAP;
  return PLAIN_NUMBER.test(text) ? text : `"${text.replace(/["\\]/g, "\\$&")}"`;
}

function typedOf(code) {
  if (code === GAP) return "";
  return /^["']/.test(code) ? code.slice(1, -1).replace(/\\(.)/g, "$1") : code;
}

/** `entries` in lists of this shape. `list` makes one list of its parts. */
function nested(entries, [count, ...inner], list) {
  if (!count) return entries[0];
  const size = entries.length / count;
  return list(Array.from({ length: count }, (_, i) => nested(entries.slice(i * size, (i + 1) * size), inner, list)));
}

class AnswerForm {
  constructor(root, textarea, { changed, run }) {
    Object.assign(this, { root, textarea });
    this.fieldset = root.querySelector(".answer");
    this.inputs = [...this.fieldset.querySelectorAll("input")];
    this.isChoice = this.fieldset.classList.contains("options");
    this.shape = JSON.parse(this.fieldset.dataset.shape ?? "[]");
    this.toCode = root.querySelector(".to-code");
    this.toForm = root.querySelector(".to-form");

    const write = () => {
      textarea.value = this.source;
      changed();
    };
    this.fieldset.oninput = write;
    this.fieldset.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) run();
    };
    // Somebody who is writing code must not have it taken away once the form could show it.
    textarea.parentNode.addEventListener("focusin", () => (this.prefersCode = true));
    this.toCode.onclick = () => {
      this.prefersCode = true;
      this.show();
      textarea.parentNode.querySelector(".cm-content, textarea:not([hidden])").focus();
    };
    this.toForm.onclick = () => {
      this.startAgain();
      this.show();
      this.focus();
    };
    if (this.typed.some(Boolean)) textarea.value = this.source; // given before this script had come
  }

  /** What is in each box, or the chosen letter. */
  get typed() {
    if (this.isChoice) return [this.inputs.find((input) => input.checked)?.value ?? ""];
    return this.inputs.map((input) => input.value);
  }

  get source() {
    const entries = this.typed.map(codeOf);
    if (entries.every((entry) => entry === GAP)) return this.textarea.defaultValue;
    const answer = nested(entries, this.shape, (parts) => `[${parts.join(", ")}]`);
    return this.textarea.defaultValue.replace(GAP, () => answer);
  }

  /** What the code says, as `typed` would give it. Null if the form cannot show all of the code. */
  get stored() {
    const { value, defaultValue } = this.textarea;
    const blanks = this.typed.map(() => "");
    if (value === defaultValue) return blanks;
    const entries = blanks.map(() => ENTRY);
    const answer = nested(entries, this.shape, (parts) => String.raw`\[\s*${parts.join(String.raw`\s*,\s*`)}\s*\]`);
    const [comment, check] = defaultValue.split(GAP)[1].split("\n").map((part) => part.trim());
    const found = value.match(String.raw`^answer *= *${answer} *(#.*)?\n\s*(.*)\s*$`);
    if (!found) return null;
    const [foundComment = comment, foundCheck] = found.splice(-2);
    const typed = found.slice(1).map(typedOf);
    const isAnOption = !this.isChoice || this.inputs.some((input) => input.value === typed[0]);
    return foundComment === comment && foundCheck === check && isAnOption ? typed : null;
  }

  get isInUse() {
    return !this.prefersCode && this.stored !== null;
  }

  /** What to say if there is nothing to check yet. */
  get unfinished() {
    const [found] = (this.isInUse && this.typed.join("").match(FULL_WIDTH)) || [];
    if (found) return NOT_IN_A_BOX(found);
    const isUnfinished = this.isInUse && this.typed.map(codeOf).includes(GAP);
    return isUnfinished ? this.fieldset.querySelector(".unfinished").content.textContent : "";
  }

  startAgain() {
    this.prefersCode = false;
  }

  show() {
    const { stored, isInUse } = this;
    this.root.classList.toggle("in-form", isInUse);
    this.fieldset.disabled = !isInUse;
    this.toCode.hidden = !isInUse;
    this.toForm.hidden = isInUse || !stored;
    if (this.source === this.textarea.value) return; // a box keeps its spaces while it is typed in
    for (const [i, input] of this.inputs.entries()) {
      if (this.isChoice) input.checked = input.value === stored?.[0];
      else input.value = stored?.[i] ?? "";
    }
  }

  focus() {
    (this.inputs.find((input) => input.checked) ?? this.inputs[0]).focus();
  }
}
