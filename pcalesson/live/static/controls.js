// What surrounds each of the host's sliders: its label, play and step buttons, value and keys.
/* exported ControlRow, button, element, onKeys, takeFocus */

const STORY = 7000; // milliseconds that the play button takes over a whole slider
const SHORTEST_STEP = 40;
const LONGEST_STEP = 1800;

function element(tag, className, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }, properties));
}

function button(parent, textContent, title, onclick) {
  const made = element("button", "pca-button", parent, { type: "button", textContent, title, onclick });
  made.setAttribute("aria-label", title);
  return made;
}

function takeFocus(target) {
  target.focus({ preventScroll: true, focusVisible: false });
}

/** Left and right move the first of these controls, and up and down the last, unless `steer(key)` moves them. */
function onKeys(target, figure, controls, steer = () => false) {
  const steps = {
    ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1,
    PageUp: 10, PageDown: -10, End: Infinity, Home: -Infinity,
  };
  const listener = (event) => {
    if (!(event.key in steps) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!steer(event.key)) figure.step(controls.at(/Up|Down/.test(event.key) ? -1 : 0), steps[event.key]);
  };
  target.addEventListener("keydown", listener, { capture: true });
}

class ControlRow {
  /** `input` is the host's slider, or its group of buttons, for the i-th control. */
  constructor(figure, i, input) {
    const control = figure.controls[i];
    Object.assign(this, { figure, i, control });
    const row = element("div", `pca-control pca-${control.kind}`, figure.bar);
    row.setAttribute("role", "group");
    row.setAttribute("aria-label", control.label);
    element("span", "pca-label", row, { textContent: control.label });
    if (control.play) this.play = button(row, "", "Play", () => (this.timer ? this.pause() : this.start()));
    this.play?.classList.add("pca-play");
    const slot = element("div", "pca-input", row);
    slot.append(input);
    if (control.kind !== "slider") return;

    this.value = element("span", "pca-value", row);
    this.value.style.minWidth = `${Math.max(...control.texts.map((text) => text.length)) + 0.5}ch`;
    button(row, "−", "One step down", () => figure.step(i, -1));
    button(row, "+", "One step up", () => figure.step(i, 1));
    this.thumb = slot.querySelector("[role=slider], input");
    this.thumb.setAttribute("aria-label", control.label);
    onKeys(row, figure, [i]);
    const press = () => {
      this.pause();
      takeFocus(this.thumb);
    };
    slot.addEventListener("pointerdown", press, { capture: true });
    // A click on the track then gives the focus to whatever surrounds it, which hands it back.
    Object.assign(slot, { tabIndex: -1, onfocus: () => takeFocus(this.thumb) });
  }

  update() {
    if (!this.value) return;
    const text = this.control.texts[this.figure.position[this.i]];
    if (this.value.textContent !== text) this.value.textContent = text;
    this.thumb.setAttribute("aria-valuetext", text);
  }

  start() {
    const { figure, i } = this;
    const last = this.control.texts.length - 1;
    const advance = () => {
      if (figure.upToDate) figure.set([i], [figure.position[i] + 1]);
      if (figure.position[i] === last) this.pause();
    };
    if (figure.position[i] === last) figure.set([i], [0]);
    else figure.set([i], [figure.position[i] + 1]);
    if (figure.position[i] === last) return;
    this.timer = setInterval(advance, Math.min(Math.max(STORY / last, SHORTEST_STEP), LONGEST_STEP));
    this.showPlaying();
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = null;
    this.showPlaying();
  }

  showPlaying() {
    this.play.title = this.timer ? "Pause" : "Play";
    this.play.setAttribute("aria-label", this.play.title);
    this.play.classList.toggle("pca-playing", Boolean(this.timer));
  }
}
