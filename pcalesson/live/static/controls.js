// What surrounds each of the host's sliders: its label, play and step buttons, value and keys.
/* global lettersIn */
/* exported ControlRow, button, element, isSideways, onKeys, takeFocus */

const STORY = 7000; // milliseconds that the play button takes over a whole slider
const SHORTEST_STEP = 40;
const LONGEST_STEP = 1800;
const WOBBLE = 8; // pixels that a finger may stray before it counts as moving
const THUMB = 16; // pixels across the thumb of a browser's own slider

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

/** Whether a finger that came down at `down` now means to drag, and not to scroll the page. */
function isSideways(down, now) {
  const across = Math.abs(now.clientX - down.clientX);
  return across > WOBBLE && across > Math.abs(now.clientY - down.clientY);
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
    row.setAttribute("aria-label", figure.nameOf(control.label));
    element("span", "pca-label", row, { textContent: control.label });
    if (control.play) {
      this.play = button(row, "", "", () => (this.timer ? this.pause() : this.start()));
      this.play.classList.add("pca-play");
      this.showPlaying();
    }
    const slot = element("div", "pca-input", row);
    slot.append(input);
    if (control.kind !== "slider") return;

    this.value = element("span", "pca-value", row);
    this.value.style.minWidth = `${Math.max(...control.texts.map(lettersIn)) + 0.5}ch`;
    button(row, "−", figure.nameOf(figure.words.stepDown, control.label), () => figure.step(i, -1));
    button(row, "+", figure.nameOf(figure.words.stepUp, control.label), () => figure.step(i, 1));
    this.thumb = slot.querySelector("[role=slider], input");
    this.thumb.setAttribute("aria-label", figure.nameOf(control.label));
    onKeys(row, figure, [i]);
    const press = (event) => (event.pointerType === "touch" ? this.followFinger(slot, event) : this.take());
    slot.addEventListener("pointerdown", press, { capture: true });
    this.keepFingersFrom(slot);
    // A click on the track then gives the focus to whatever surrounds it, which hands it back.
    Object.assign(slot, { tabIndex: -1, onfocus: () => takeFocus(this.thumb) });
  }

  take() {
    this.isTouched = false;
    this.pause();
    takeFocus(this.thumb);
  }

  /** Sliders jump to a finger as it lands, even one that only means to scroll. So they do not hear of fingers. */
  keepFingersFrom(slot) {
    slot.addEventListener("touchstart", (event) => event.stopPropagation(), { capture: true, passive: true });
    // The browser's own slider cannot be kept from hearing, so it is put back.
    const undo = (event) => {
      if (!this.isTouched) return;
      event.stopPropagation();
      this.thumb.value = this.figure.position[this.i];
    };
    slot.addEventListener("input", undo, { capture: true });
    slot.addEventListener("touchend", () => setTimeout(() => (this.isTouched = false)));
    slot.addEventListener("touchcancel", () => (this.isTouched = false));
  }

  /** A tap or a sideways drag moves the slider. The browser takes any other swipe, and scrolls. */
  followFinger(slot, down) {
    const { figure } = this;
    down.preventDefault(); // or a tap would come again, as a mouse's
    this.isTouched = true;
    let isDragging = false;
    const slide = ({ clientX }) => {
      takeFocus(this.thumb);
      figure.isHeld = true;
      figure.move([this.i], [this.indexAt(slot, clientX)]);
      figure.isHeld = false;
    };
    slot.onpointermove = (event) => {
      isDragging ||= isSideways(down, event);
      if (isDragging && event.pointerId === down.pointerId) slide(event);
    };
    slot.onpointerup = slot.onpointercancel = (event) => {
      const isTap = event.type === "pointerup" && Math.abs(event.clientY - down.clientY) <= WOBBLE;
      if (isTap && !isDragging) slide(event);
      slot.onpointermove = slot.onpointerup = slot.onpointercancel = null;
    };
  }

  /** The position that lies at this place across the screen. */
  indexAt(slot, x) {
    const track = slot.querySelector(".noUi-base, input");
    const { left, width } = track.getBoundingClientRect();
    const thumb = track === this.thumb ? THUMB * this.figure.magnified : 0;
    const along = (x - left - thumb / 2) / (width - thumb);
    return Math.round(Math.max(0, Math.min(along, 1)) * (this.control.texts.length - 1));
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
    this.figure.voice.follow();
    this.showPlaying();
  }

  showPlaying() {
    this.play.title = this.figure.nameOf(this.figure.words[this.timer ? "pause" : "play"], this.control.label);
    this.play.setAttribute("aria-label", this.play.title);
    this.play.classList.toggle("pca-playing", Boolean(this.timer));
  }
}
