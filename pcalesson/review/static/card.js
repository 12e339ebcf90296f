// A practice problem, with boxes for its answer. practice/cards.py decides all that it shows.
/* exported PracticeCard */

const CARD_PATIENCE = 3000; // milliseconds before it says that it is waiting

/**
 * `host.ask(request)` promises a view. `host.words` are those of card_words() in cards.py, and
 * may include `waiting`: what to say if a view takes long.
 */
class PracticeCard {
  constructor(parent, lesson, host) {
    this.lesson = lesson;
    this.host = host;
    this.words = host.words;
    this.root = this.add(parent, "div", "pca-card mathjax_ignore", { lang: this.words.language });
    this.start = this.addButton(this.root, this.words.start, "open");
    this.start.className = "pca-card-main";
    this.chooser = this.add(this.root, "fieldset", "pca-card-lessons", { hidden: true });
    this.chooser.onchange = () => this.send("choose");
    this.missed = this.add(this.root, "p", "pca-card-quiet");
    this.buildSheet();
    this.news = this.add(this.root, "div", "pca-card-quiet");
    this.trouble = this.add(this.news, "span", "", { role: "alert" });
  }

  add(parent, tag, className, properties = {}) {
    return parent.appendChild(Object.assign(document.createElement(tag), { className }, properties));
  }

  addButton(parent, textContent, action) {
    return this.add(parent, "button", "", { type: "button", textContent, onclick: () => this.send(action) });
  }

  buildSheet() {
    this.sheet = this.add(this.root, "div", "pca-card-sheet", { hidden: true });
    this.title = this.add(this.sheet, "p", "pca-card-title", { tabIndex: -1 });
    this.source = this.add(this.sheet, "p", "pca-card-quiet");
    this.question = this.add(this.sheet, "div", "pca-card-question");
    this.boxes = this.add(this.sheet, "div", "pca-card-boxes", { role: "group", ariaLabel: this.words.answer });
    this.boxes.onkeydown = ({ key, shiftKey, isComposing }) => {
      if (key === "Enter" && !shiftKey && !isComposing) this.send("check");
    };
    this.boxes.oninput = () => this.verdict.classList.add("pca-card-outdated");
    this.forms = this.add(this.sheet, "p", "pca-card-quiet", { textContent: this.words.forms });
    const bar = this.add(this.sheet, "div", "pca-card-bar");
    this.addButton(bar, this.words.check, "check").className = "pca-card-main";
    this.addButton(bar, this.words.working, "working");
    this.addButton(bar, this.words.again, "again");
    this.next = this.addButton(bar, this.words.next, "next");
    this.verdict = this.add(this.sheet, "p", "pca-card-verdict", { role: "status" });
    this.fold = this.add(this.sheet, "details", "");
    this.add(this.fold, "summary", "", { textContent: this.words.hint });
    this.hint = this.add(this.fold, "p", "");
    this.working = this.add(this.sheet, "div", "pca-card-working", { ariaLive: "polite" });
  }

  /** Requests go one at a time, so that each starts from what the last one left. */
  send(action) {
    const chosen = [...this.chooser.querySelectorAll(":checked")].map((box) => box.value);
    this.asked = (this.asked ?? Promise.resolve()).then(() => this.ask(action, chosen));
  }

  async ask(action, chosen) {
    if (action === "open" && this.start.hidden) return; // a second click, while Python was loading
    const request = { action, lesson: this.lesson, card: this.card, typed: this.typed(), chosen };
    const late = setTimeout(() => (this.trouble.textContent = this.words.waiting ?? ""), CARD_PATIENCE);
    this.root.ariaBusy = "true";
    try {
      this.show(await this.host.ask(request), action);
      this.trouble.textContent = "";
    } catch (error) {
      this.trouble.textContent = error.message;
    }
    clearTimeout(late);
    this.root.ariaBusy = null;
  }

  typed() {
    const inputs = [...this.boxes.querySelectorAll("input")];
    if (inputs[0]?.type !== "radio") return inputs.map((input) => input.value);
    return [inputs.find((input) => input.checked)?.value ?? ""];
  }

  show({ card, problem, lessons, missed, hasOtherTopics }, action) {
    const isNew = card?.seed !== this.card?.seed || card?.topic !== this.card?.topic;
    const takesFocus = isNew && action !== "choose" && this.root.matches(":focus-within");
    this.card = card;
    this.start.hidden = true;
    this.sheet.hidden = !problem;
    this.next.hidden = !hasOtherTopics;
    if (!this.lesson) this.missed.textContent = problem ? missed : this.words.noLessons;
    if (!this.lesson && action !== "choose") this.showLessons(lessons);
    if (!problem) return;
    if (isNew) this.showProblem(problem);
    if (takesFocus) this.title.focus();
    const [status, words] = problem.verdict ?? ["", ""];
    if (isNew || action === "check") this.verdict.className = `pca-card-verdict pca-card-${status}`;
    this.verdict.textContent = words;
    if (isNew || action === "working") this.working.innerHTML = problem.working;
  }

  /** A miss in another tab may have ticked a lesson. */
  showLessons(lessons) {
    this.chooser.hidden = false;
    this.chooser.replaceChildren();
    this.add(this.chooser, "legend", "", { textContent: this.words.lessons });
    for (const [value, title, checked] of lessons) {
      const label = this.add(this.chooser, "label", "");
      this.add(label, "input", "", { type: "checkbox", value, checked });
      label.append(`${value} ${title}`);
    }
  }

  /** The question and the working are the course's own HTML. Nothing that was typed is in them. */
  showProblem({ title, source, question, hint, letters, boxes }) {
    Object.assign(this.root.dataset, { topic: this.card.topic, seed: this.card.seed });
    this.title.textContent = title;
    this.source.textContent = source;
    this.question.innerHTML = question;
    this.hint.textContent = hint;
    this.fold.open = false;
    this.forms.hidden = letters.length > 0;
    this.boxes.replaceChildren();
    if (letters.length) this.showLetters(letters);
    else this.showBoxes(boxes);
  }

  showLetters(letters) {
    const name = `letter-${Math.random()}`;
    this.boxes.style.setProperty("--columns", letters.length);
    for (const value of letters) {
      const label = this.add(this.boxes, "label", "");
      this.add(label, "input", "", { type: "radio", name, value, checked: this.card.typed[0] === value });
      label.append(value);
    }
  }

  showBoxes({ rows, columns }) {
    const typed = [...this.card.typed];
    const addLabel = (textContent) => this.add(this.boxes, "span", "", { textContent, ariaHidden: "true" });
    this.boxes.style.setProperty("--columns", columns.length + 1);
    if (columns.length > 1) ["", ...columns].forEach(addLabel);
    for (const row of rows) {
      addLabel(row || this.words.answer);
      for (const column of columns) {
        const ariaLabel = `${row} ${column}`.trim() || this.words.answer;
        const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: false, maxLength: 60 };
        this.add(this.boxes, "input", "", { type: "text", value: typed.shift() ?? "", ariaLabel, ...plain });
      }
    }
  }
}
