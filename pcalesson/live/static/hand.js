// The hand in the picture: dragging a handle, and pointing at a dot.
/* global element, onKeys, takeFocus */
/* exported Grip, Pointer */

const distance = (a, b) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);

/** The knob of one handle, or the whole panel if the handle turns it. */
class Grip {
  constructor(figure, handle) {
    Object.assign(this, { figure, handle });
    this.controls = handle.controls.map((i) => figure.controls[i]);
    this.element = element("div", handle.turns ? "pca-turn" : "pca-knob", figure.stage);
    this.element.tabIndex = 0;
    this.element.setAttribute("role", "slider");
    this.element.setAttribute("aria-label", this.controls.map((c) => c.label).join(", "));
    // A panel that only turns sideways leaves a finger free to scroll the page.
    if (handle.turns && handle.controls.length === 1) this.element.style.touchAction = "pan-y";
    this.element.onpointerdown = (event) => (handle.turns ? this : this.nearestKnob(event)).grab(event);
    this.element.onmousedown = (event) => event.preventDefault(); // the focus stays where grab() put it
    onKeys(this.element, figure, handle.controls, (key) => this.senseOf(key));
  }

  /** -1 if a step up its slider would take the knob against this arrow key, as on the screen. */
  senseOf(key) {
    if (!key.startsWith("Arrow") || this.handle.turns || this.controls.length > 1) return 1;
    const n = Math.min(this.current, this.controls[0].texts.length - 2);
    const [from, to] = [this.place(n), this.place(n + 1)];
    const along = /Up|Down/.test(key) ? from[1] - to[1] : to[0] - from[0];
    return along < -0.1 * distance(from, to) ? -1 : 1;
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
    const [[x0, y0], [handX, handY]] = [this.place(this.current), figure.pointOf(down)];
    takeFocus(grip);
    grip.setPointerCapture(down.pointerId);
    figure.stage.classList.add("pca-held");
    grip.onpointermove = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const [x, y] = figure.pointOf(event);
      this.dragTo(x0 + x - handX, y0 + y - handY);
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
      grip.classList.add("pca-used");
      figure.stage.classList.remove("pca-held");
    };
  }

  dragTo(x, y) {
    const { figure, handle } = this;
    const count = handle.places.length / 2;
    if (handle.goesRound) {
      const first = this.place(0)[0];
      const round = this.place(count - 1)[0] - first;
      x -= round * Math.floor((x - first) / round);
    }
    // Knobs of the same controls, such as the two ends of a line, take over from each other.
    const twins = figure.grips.filter(
      (grip) => grip.handle.panel === handle.panel && `${grip.handle.controls}` === `${handle.controls}`,
    );
    let [nearest, least] = [0, Infinity];
    const [left, bottom, width, height] = figure.sheet.layout.panels[handle.panel];
    const [perAcross, perUp] = [width / figure.sheet.grid, height / figure.sheet.grid];
    for (const { handle: { places } } of twins) {
      // Written out, because there can be ten thousand places.
      for (let n = 0; n < count; n++) {
        const away = (left + places[2 * n] * perAcross - x) ** 2 + (bottom - places[2 * n + 1] * perUp - y) ** 2;
        if (away < least) [nearest, least] = [n, away];
      }
    }
    const last = this.controls.at(-1).texts.length;
    const indices = handle.controls.length === 1 ? [nearest] : [Math.floor(nearest / last), nearest % last];
    figure.move(handle.controls, indices);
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
    let [nearest, least] = [undefined, this.reach];
    for (const dot of this.dots()) {
      const away = distance(dot.at, this.at);
      if (away <= least) [nearest, least] = [dot, away];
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
    tip.textContent = chosen.group ? `${chosen.name}: ${chosen.group}` : chosen.name;
    figure.putAt(tip, chosen.at);
    // The further right the dot, the further left its label, which so stays in the picture.
    tip.style.setProperty("--across", chosen.at[0] / figure.sheet.layout.width);
  }
}
