// The hand in the picture: dragging a handle, and pointing at a dot.
/* global element, isSideways, onKeys, takeFocus */
/* exported Grip, Pointer */

const TINY = 1e-6; // pixels
const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** The knob of one handle, or the whole panel if the handle turns it. */
class Grip {
  constructor(figure, handle) {
    Object.assign(this, { figure, handle });
    this.controls = handle.controls.map((i) => figure.controls[i]);
    this.element = element("div", handle.turns ? "pca-turn" : "pca-knob", figure.stage);
    this.element.tabIndex = 0;
    if (handle.turns) this.element.dataset.hint = figure.words.dragToTurn;
    this.element.setAttribute("role", "slider");
    this.element.setAttribute("aria-label", figure.nameOf(...this.controls.map((c) => c.label), this.kind));
    this.element.setAttribute("aria-valuemax", handle.places.length / 2 - 1);
    // A panel that only turns sideways leaves a finger free to scroll the page.
    this.letsScroll = handle.turns && handle.controls.length === 1;
    if (this.letsScroll) this.element.style.touchAction = "pan-y";
    this.element.onpointerdown = (event) => (handle.turns ? this : this.nearestKnob(event)).grab(event);
    this.element.onmousedown = (event) => event.preventDefault(); // the focus stays where grab() put it
    onKeys(this.element, figure, handle.controls, (key) => this.steer(key));
  }

  /** What tells it from the slider of the same control, and from the other rings. A lone ring needs none. */
  get kind() {
    const { handles, words } = this.figure.opening;
    if (this.handle.turns) return words.view;
    const twins = handles.filter((other) => `${other.controls}` === `${this.handle.controls}`);
    if (twins.length > 1) return this.figure.worded("numberedRing", { number: twins.indexOf(this.handle) + 1 });
    return this.controls.every((control) => control.kind === "hidden") ? "" : words.ring;
  }

  /** Go to the next place that lies the way an arrow key points. False if the key has no such meaning here. */
  steer(key) {
    if (!(key in ARROWS)) return false;
    const [right, down] = ARROWS[key];
    // On a track the knob follows the curve. With a whole area to choose from, it keeps straight.
    const strictness = this.controls.length === 1 ? 0.5 : 4;
    let hasThisAxis = false;
    const { best } = this.cheapest(this.place(this.current), (x, y) => {
      const ahead = x * right + y * down;
      hasThisAxis ||= Math.abs(ahead) > TINY;
      if (ahead <= TINY) return Infinity;
      const away = Math.sqrt(x * x + y * y);
      return away * (away / ahead) ** strictness;
    });
    if (best !== undefined) this.moveTo(best);
    return hasThisAxis;
  }

  /** The number of the place with the least `cost(x, y)`, which is given its offset from the given point. */
  cheapest([x, y], cost) {
    const { sheet } = this.figure;
    const { panel, places } = this.handle;
    const [left, bottom, width, height] = sheet.layout.panels[panel];
    let best;
    let least = Infinity;
    // Written out, because there can be tens of thousands of places.
    for (let n = 0; n < places.length / 2; n++) {
      const across = left + (places[2 * n] / sheet.grid) * width;
      const down = bottom - (places[2 * n + 1] / sheet.grid) * height;
      const price = cost(across - x, down - y);
      if (price >= least) continue;
      best = n;
      least = price;
    }
    return { best, least };
  }

  moveTo(n) {
    const last = this.controls.at(-1).texts.length;
    this.figure.move(this.handle.controls, this.controls.length === 1 ? [n] : [Math.floor(n / last), n % last]);
  }

  /** The number, among the handle's places, of the controls' present position. */
  get current() {
    const { position, controls } = this.figure;
    return this.handle.controls.reduce((n, i) => n * controls[i].texts.length + position[i], 0);
  }

  place(n) {
    return this.figure.sheet.point(this.handle.panel, this.handle.places, n);
  }

  update() {
    const { figure, handle } = this;
    if (handle.turns) {
      const [left, bottom, width, height] = figure.sheet.layout.panels[handle.panel];
      figure.putAt(this.element, [left, bottom - height], [width, height]);
    } else {
      figure.putAt(this.element, this.place(this.current));
    }
    const texts = handle.controls.map((i) => figure.controls[i].texts[figure.position[i]]);
    this.element.setAttribute("aria-valuenow", this.current);
    this.element.setAttribute("aria-valuetext", texts.join(", "));
  }

  /** Knobs can overlap, and the one on top need not be the one that was meant. */
  nearestKnob(event) {
    const hand = this.figure.pointOf(event);
    const knobs = this.figure.grips.filter((grip) => !grip.handle.turns);
    const away = (grip) => distance(grip.place(grip.current), hand);
    return knobs.sort((a, b) => away(a) - away(b))[0];
  }

  grab(down) {
    if (down.button !== 0) return;
    const { figure, element: grip } = this;
    const [x0, y0] = this.place(this.current);
    const [handX, handY] = figure.pointOf(down);
    takeFocus(grip);
    grip.setPointerCapture(down.pointerId);
    figure.stage.classList.add("pca-held");
    figure.isHeld = true;
    let isDragging = !(this.letsScroll && down.pointerType === "touch");
    grip.onpointermove = (event) => {
      if (event.pointerId !== down.pointerId) return;
      isDragging ||= isSideways(down, event);
      if (!isDragging) return;
      const [x, y] = figure.pointOf(event);
      this.dragTo(x0 + x - handX, y0 + y - handY);
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
      if (isDragging) grip.classList.add("pca-used");
      figure.isHeld = false;
      figure.stage.classList.remove("pca-held");
    };
  }

  dragTo(x, y) {
    const { figure, handle } = this;
    if (handle.goesRound) {
      const first = this.place(0)[0];
      const round = this.place(handle.places.length / 2 - 1)[0] - first;
      x -= round * Math.floor((x - first) / round);
    }
    // Knobs of the same controls, such as the two ends of a line, take over from each other.
    const twins = figure.grips.filter(
      (grip) => grip.handle.panel === handle.panel && `${grip.handle.controls}` === `${handle.controls}`,
    );
    const nearest = twins.map((grip) => grip.cheapest([x, y], (across, down) => across * across + down * down));
    this.moveTo(nearest.sort((a, b) => a.least - b.least)[0].best);
  }
}

/** Names the sample under the pointer, and rings it wherever it is drawn. */
class Pointer {
  at = null;

  constructor(figure) {
    this.figure = figure;
    this.tip = element("div", "pca-tip", figure.stage, { hidden: true });
    const follow = (event) => {
      const dragging = event.type === "pointermove" && event.buttons;
      this.reach = event.pointerType === "touch" ? 20 : 10;
      this.pointAt(dragging || event.target === figure.cover ? null : figure.pointOf(event));
    };
    figure.stage.onpointermove = figure.stage.onpointerdown = follow;
    // A finger leaves as soon as it lifts, and its label should stay.
    figure.stage.onpointerleave = (event) => event.pointerType === "touch" || this.pointAt(null);
    figure.stage.onpointercancel = () => this.pointAt(null);
  }

  pointAt(at) {
    this.at = at;
    if (this.nearest()?.name !== this.name) this.figure.repaint();
  }

  *dots() {
    const { sheet, marks, opening } = this.figure;
    for (const { samples = [], group, panel, at } of [...opening.fixedDots, ...marks]) {
      for (const [i, name] of samples.entries()) yield { name, group, at: sheet.point(panel, at, i) };
    }
  }

  nearest() {
    if (!this.at) return undefined;
    let nearest;
    let least = this.reach;
    for (const dot of this.dots()) {
      const away = distance(dot.at, this.at);
      if (away > least) continue;
      nearest = dot;
      least = away;
    }
    return nearest;
  }

  paint() {
    const { figure, tip } = this;
    const chosen = this.nearest();
    this.name = chosen?.name;
    tip.hidden = !chosen;
    if (!chosen) return;
    for (const dot of this.dots()) if (dot.name === chosen.name) figure.sheet.ring(dot.at);
    tip.textContent = chosen.group ? figure.worded("sampleInGroup", chosen) : chosen.name;
    figure.putAt(tip, chosen.at);
    // The further right the dot, the further left its label, which so stays in the picture.
    tip.style.setProperty("--across", chosen.at[0] / figure.sheet.layout.width);
  }
}
