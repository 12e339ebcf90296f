// A live figure: controls above a background picture, with a canvas for the moving parts.
//
// The host is a notebook or a web page. It provides:
//   inputs            for each control, an element: a slider or a group of buttons
//   position()        the index of each control
//   set(moved, to)    move these controls to these indices; the host then calls figure.moved()
//   offers(position)  whether it has a frame for this position
//   frames(positions) a promise of the packets of the first few of these positions
//   open(packet)      a promise of the frame in one of those packets
//   stacked()         a promise of the packet of the stacked layout
//   waiting           what to say when a frame is slow to come
//   isDark()          whether the page is dark; when that changes, the host calls figure.followTheme()
//   name              optional: what tells this figure's controls from those of the others on its page
//   onChange()        optional: called when the controls move, or the answer is revealed
/* global Backdrop, ControlRow, DARK, Frames, Grip, LIGHT, Pointer, Sheet, Voice, button, element, takeFocus, unpack */
/* global whenFontComes */
/* exported LiveFigure */

const STACK_BELOW = 560; // pixels of width
const WIDEST_STACK = 440;
const PATIENCE = 1500; // milliseconds

class LiveFigure {
  marks = [];
  magnified = 1; // how much the page enlarges the whole figure
  isHeld = false; // whether a hand is dragging something
  wasUsed = false; // whether the learner has done anything yet

  constructor(parent, opening, host) {
    Object.assign(this, { opening, host, controls: opening.controls, words: opening.words });
    this.root = element("div", "pca-figure", parent, { tabIndex: -1 });
    this.root.style.maxWidth = `${opening.layout.width}px`;
    this.bar = element("div", "pca-controls", this.root);
    this.stage = element("div", "pca-stage", this.root);
    this.backdrop = new Backdrop(element("img", "dark-light", this.stage, { draggable: false }));
    this.sheet = new Sheet(element("canvas", "", this.stage), opening.grid);
    this.grips = opening.handles.map((handle) => new Grip(this, handle));
    this.pointer = new Pointer(this);
    this.rows = host.inputs.flatMap((input, i) => (input ? [new ControlRow(this, i, input)] : []));
    this.addButtons();
    this.notice = element("p", "pca-notice", this.stage, { hidden: true });
    this.notice.setAttribute("role", "alert");
    this.voice = new Voice(this);

    this.frames = new Frames(opening, host, () => this.repaint());
    this.position = this.frames.position;
    this.sheet.layout = opening.layout;
    this.followTheme();
    this.advance();
    this.moved();
    this.watchers = [
      new ResizeObserver(() => requestAnimationFrame(() => this.resize())),
      new IntersectionObserver((seen) => this.frames.setInView(seen.at(-1).isIntersecting), { rootMargin: "200px" }),
    ];
    for (const watcher of this.watchers) watcher.observe(this.root);
  }

  followTheme() {
    const isDark = this.host.isDark();
    this.root.classList.toggle("pca-dark", isDark);
    this.sheet.theme = isDark ? DARK : LIGHT;
    this.use(this.sheet.layout);
  }

  /** A control's name for a screen reader. */
  nameOf(...words) {
    return [...words, this.host.name].filter(Boolean).join(this.words.comma);
  }

  /** One of the messages of words.py, with its values. */
  worded(key, values) {
    return this.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  addButtons() {
    const { reveal, startAgain } = this.words;
    if (this.opening.revealIn !== null) {
      this.cover = button(this.stage, `? ${reveal}`, this.nameOf(reveal), () => this.reveal());
      this.cover.classList.add("pca-reveal");
    }
    const starts = this.controls.map((control) => control.start);
    if (this.controls.filter((control) => control.kind === "hidden").length > 1) {
      button(this.bar, startAgain, this.nameOf(startAgain), () => this.move([...starts.keys()], starts));
    }
  }

  /** The learner moves some controls, which ends their playing. */
  move(controls, indices) {
    for (const row of this.rows) if (controls.includes(row.i)) row.pause();
    this.set(controls, indices);
  }

  step(i, by) {
    this.move([i], [Math.max(0, Math.min(this.position[i] + by, this.controls[i].texts.length - 1))]);
  }

  set(controls, indices) {
    this.setting = true;
    this.host.set(controls, indices);
    this.setting = false;
    this.moved(controls);
  }

  /** Follow the host's controls. */
  moved(moving) {
    if (this.setting || this.stopped) return;
    const position = this.host.position();
    const changed = [...position.keys()].filter((i) => position[i] !== this.position[i]);
    this.position = position;
    for (const part of [...this.rows, ...this.grips]) part.update();
    if (!changed.length) return;
    if (!this.isArranging) this.reveal();
    this.slow ??= setTimeout(() => this.say(this.host.waiting), PATIENCE);
    this.frames.moveTo(position, moving ?? changed);
    this.host.onChange?.();
  }

  /** Go to a position on nobody's move, and so with the answer still kept back. */
  arrange(position) {
    this.isArranging = true;
    this.set([...position.keys()], position);
    this.isArranging = false;
  }

  get upToDate() {
    return this.shown === `${this.position}`;
  }

  reveal() {
    this.wasUsed = true;
    if (!this.cover) return;
    if (this.cover.matches(":focus")) takeFocus(this.grips[0]?.element ?? this.rows[0]?.thumb ?? this.root);
    this.cover.remove();
    this.cover = null;
    this.voice.describe();
    this.host.onChange?.();
    this.repaint();
  }

  /** Take the next frame, if one is waiting. */
  advance() {
    const next = !this.stopped && this.frames.next();
    if (!next) return;
    const { frame, position } = next;
    clearTimeout(this.slow);
    Object.assign(this, { frame, shown: `${position}`, slow: null });
    if (!this.upToDate) this.slow = setTimeout(() => this.say(this.host.waiting), PATIENCE);
    this.say(frame.error && this.worded("failed", frame));
  }

  repaint() {
    this.painting ??= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.painting);
    this.painting = null;
    this.advance();
    this.marks = this.frame.marks.filter((mark) => !(mark.keptBack && this.cover));
    this.sheet.paint(this.marks);
    whenFontComes(this.marks, () => this.repaint());
    this.pointer.paint();
    this.root.dataset.shown = this.shown;
    if (this.wasUsed) this.voice.follow();
  }

  say(words) {
    if (!words && this.notice.hidden) return;
    Object.assign(this.notice, { hidden: !words, textContent: words || "" });
  }

  async resize() {
    if (!this.root.clientWidth) return;
    const narrow = () => this.root.clientWidth < Math.min(STACK_BELOW, this.opening.layout.width);
    if (narrow() && !this.stacked && !this.stopped) {
      this.use(this.opening.layout); // until the stacked one comes
      this.stacked = await (this.comingStacked ??= this.host.stacked().then(unpack));
    }
    this.use((narrow() && this.stacked) || this.opening.layout);
    this.paint();
  }

  use(layout) {
    this.backdrop.show(layout, this.sheet.theme);
    this.stage.style.aspectRatio = `${layout.width} / ${layout.height}`;
    this.stage.style.maxWidth = layout === this.stacked ? `${WIDEST_STACK}px` : "";
    this.sheet.fit(layout, this.stage.clientWidth * this.magnified || layout.width);
    for (const grip of this.grips) grip.update();
    if (this.cover) {
      const [left, bottom, width, height] = layout.panels[this.opening.revealIn];
      this.putAt(this.cover, [left + width / 2, bottom - height]);
    }
    this.repaint();
  }

  /** Where a pointer event happened, in the layout's pixels. */
  pointOf({ clientX, clientY }) {
    const { left, top, width } = this.stage.getBoundingClientRect();
    const scale = this.sheet.layout.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  putAt({ style }, corner, size) {
    const { width, height } = this.sheet.layout;
    const percents = ([x, y]) => [`${(100 * x) / width}%`, `${(100 * y) / height}%`];
    [style.left, style.top] = percents(corner);
    if (size) [style.width, style.height] = percents(size);
  }

  /** No more frames will come. */
  stop(reason) {
    this.stopped = true;
    clearTimeout(this.slow);
    for (const row of this.rows) row.pause();
    this.watchers[1].disconnect();
    this.frames.setInView(false);
    for (const part of [this.bar, this.cover, ...this.grips.map((grip) => grip.element)]) {
      if (part) part.inert = true;
    }
    this.say(reason);
  }

  remove() {
    this.stop();
    this.watchers[0].disconnect();
    this.backdrop.free();
    this.root.remove();
  }
}
