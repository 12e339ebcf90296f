// Paint a drawing list on a canvas. drawing.py says what a list holds.
/* global LIGHT */
/* exported Sheet, lettersIn, whenFontComes */

// Verdana has nearly the same shapes and widths as the background's font. The page provides the course's own.
const OWN_FONT = '"PCA Lesson Han"';
const FONTS = `"DejaVu Sans", Verdana, ${OWN_FONT}, sans-serif`;
// As in plots/wrapping.py.
const WIDE_LETTER = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60]/g;
const BREAKS_IN_A_LINE = [
  / {2,}/g,
  /(?<=[，：；])/g,
  /(?<!=) (?!=)/g,
  /(?<=[\u3001-\u9fff）”])(?=[\u4e00-\u9fff（“])/g,
];
const PAPER = "#ffffffff";
const INK = "#1a1a1aff";
const MOST_STAMPS = 200;
const SEVERAL = 4; // names; so many are written lighter
const CROWD = 10; // names; among so many, one that is far from its place would mislead
const LIGHTER = { size: 13, font: "normal normal" };
const NUDGES = [0, -0.25, 0.25, -0.5, 0.5, -0.75, 0.75, -1, 1, -1.25, 1.25]; // lines
const FAR_NUDGES = [...NUDGES, -1.5, 1.5, -2, 2, -2.5, 2.5];

/** A canvas that lies over a layout's background, and counts in the layout's pixels. */
class Sheet {
  theme = LIGHT;

  constructor(canvas, grid) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.grid = grid;
  }

  fit(layout, shownWidth) {
    this.layout = layout;
    this.scale = (shownWidth * devicePixelRatio) / layout.width;
    this.canvas.width = Math.round(layout.width * this.scale);
    this.canvas.height = Math.round(layout.height * this.scale);
  }

  get isStacked() {
    return "markerScale" in this.layout;
  }

  /** How wide a line of text may be. Stacked, two panels that share a row get half each. */
  roomIn(panel) {
    const { panels, width } = this.layout;
    const isBeside = ([, bottom], other) => other !== panel && Math.abs(bottom - panels[panel][1]) < 1;
    return (this.isStacked && panels.some(isBeside) ? width / 2 : width) - 4;
  }

  /** Where the i-th of a flat list of places lies in the layout. */
  point(panel, places, i) {
    const [left, bottom, width, height] = this.layout.panels[panel];
    return [left + (places[2 * i] / this.grid) * width, bottom - (places[2 * i + 1] / this.grid) * height];
  }

  paint(marks) {
    const { pen, scale } = this;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.clearRect(0, 0, this.layout.width + 1, this.layout.height + 1);
    for (const mark of this.uncrowded(marks)) {
      pen.save();
      if (mark.clip) this.clipTo(mark.panel);
      if (mark.path) this.paintPath(mark);
      else if (mark.marker) this.paintMarkers(mark);
      else if (mark.image) this.paintImage(mark);
      else this.paintText(mark);
      pen.restore();
    }
  }

  /** Names are placed for the wide layout. Stacked, they make way for each other, or else go. */
  uncrowded(marks) {
    if (!this.isStacked) return marks;
    const count = marks.filter((mark) => mark.halo).length;
    const nudges = count < CROWD ? FAR_NUDGES : NUDGES;
    const taken = [];
    return marks.flatMap((mark) => {
      if (!mark.halo) return [mark];
      const name = count < SEVERAL ? mark : { ...mark, ...LIGHTER };
      this.pen.font = fontOf(name);
      const { width } = this.pen.measureText(name.text);
      const left = this.leftOf(name, width);
      const y = this.point(name.panel, name.at, 0)[1] + name.shift[1];
      const near = taken.filter((other) => left < other.right && other.left < left + width);
      const isFree = (down) => near.every((other) => Math.abs(y + down - other.y) >= name.size);
      const down = nudges.map((lines) => lines * (name.size + 1)).find(isFree);
      if (down === undefined) return [];
      taken.push({ left: left - 2, right: left + width + 2, y: y + down });
      return [{ ...name, shift: [name.shift[0], name.shift[1] + down] }];
    });
  }

  ring([x, y]) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(x, y, 7, 0, 2 * Math.PI);
    for (const [strokeStyle, lineWidth] of [[this.theme(PAPER), 5], [this.theme(INK), 2]]) {
      Object.assign(pen, { strokeStyle, lineWidth }).stroke();
    }
  }

  clipTo(panel) {
    const [left, bottom, width, height] = this.layout.panels[panel];
    this.pen.beginPath();
    this.pen.rect(left, bottom - height, width, height);
    this.pen.clip();
  }

  paintPath(mark) {
    ink(this.pen, outline(mark.path, (i) => this.point(mark.panel, mark.at, i)), mark, this.theme);
  }

  paintMarkers(mark) {
    const { pen, scale } = this;
    const stamp = stampOf(mark, scale * (this.layout.markerScale ?? 1), this.theme);
    const half = stamp.width / 2;
    pen.resetTransform();
    for (let i = 0; i < mark.at.length / 2; i++) {
      const [x, y] = this.point(mark.panel, mark.at, i);
      pen.drawImage(stamp, Math.round(x * scale - half), Math.round(y * scale - half));
    }
  }

  paintImage({ panel, at, image }) {
    const [[left, bottom], [right, top]] = [0, 1].map((i) => this.point(panel, at, i));
    // A small picture shows its pixels as squares.
    this.pen.imageSmoothingEnabled = right - left < 2 * image.width;
    this.pen.drawImage(image, left, top, right - left, bottom - top);
  }

  /** Text stays on the sheet. If it is too long for that, it grows upwards by a line. */
  paintText(mark) {
    const { text, panel, at, shift, align, size, fill, halo, upright } = mark;
    const { pen } = this;
    const [x, y] = this.point(panel, at, 0);
    const room = this.roomIn(panel);
    Object.assign(pen, { font: fontOf(mark), fillStyle: this.theme(fill) });
    Object.assign(pen, { strokeStyle: this.theme(PAPER), lineWidth: halo, lineJoin: "round" });
    if (!upright) {
      pen.translate(x + shift[0], y + shift[1]);
      pen.rotate(-Math.PI / 2);
      Object.assign(pen, { textAlign: align }).fillText(text, 0, 0);
      return;
    }
    const lines = pen.measureText(text).width > room ? inTwo(text) : [text];
    lines.reverse().forEach((line, above) => {
      const left = this.leftOf(mark, Math.min(pen.measureText(line).width, room));
      const baseline = y + shift[1] - 1.2 * size * above;
      if (halo) pen.strokeText(line, left, baseline, room);
      pen.fillText(line, left, baseline, room);
    });
  }

  /** Where a line of a text starts, if it is this wide. */
  leftOf({ panel, at, shift, align }, width) {
    const wanted = this.point(panel, at, 0)[0] + shift[0] - width * { left: 0, center: 0.5, right: 1 }[align];
    return Math.max(2, Math.min(wanted, this.layout.width - 2 - width));
  }
}

function fontOf({ font, size }) {
  return `${font} ${size}px ${FONTS}`;
}

function ink(pen, path, { fill, stroke, width, cap, join, dashes }, theme) {
  if (fill) Object.assign(pen, { fillStyle: theme(fill) }).fill(path);
  if (!stroke) return;
  Object.assign(pen, { strokeStyle: theme(stroke), lineWidth: width, lineCap: cap, lineJoin: join });
  pen.setLineDash(dashes);
  pen.stroke(path);
}

const stamps = new Map();

/** A marker is painted once and then copied, which is far quicker than painting each. */
function stampOf(mark, scale, theme) {
  const { marker, shape, fill, stroke, width = 0 } = mark;
  const key = `${[marker, shape, fill, stroke, width, scale, theme === LIGHT]}`;
  if (!stamps.has(key)) {
    if (stamps.size >= MOST_STAMPS) stamps.clear();
    const half = Math.ceil(scale * (Math.max(...shape.map(Math.abs)) + width));
    const stamp = new OffscreenCanvas(2 * half + 1, 2 * half + 1);
    const pen = stamp.getContext("2d");
    pen.setTransform(scale, 0, 0, -scale, half + 0.5, half + 0.5);
    ink(pen, outline(marker, (i) => [shape[2 * i], shape[2 * i + 1]]), mark, theme);
    stamps.set(key, stamp.transferToImageBitmap());
  }
  return stamps.get(key);
}

function outline(letters, point) {
  const path = new Path2D();
  for (let i = 0; i < letters.length; i++) {
    if (letters[i] === "M") path.moveTo(...point(i));
    else if (letters[i] === "L") path.lineTo(...point(i));
    else if (letters[i] === "Q") path.quadraticCurveTo(...point(i), ...point(++i));
    else if (letters[i] === "C") path.bezierCurveTo(...point(i), ...point(++i), ...point(++i));
    else path.closePath();
  }
  return path;
}

/** Break a line near its middle: at a wide space, or else at the next best of the breaks that it has. */
function inTwo(text) {
  const places = BREAKS_IN_A_LINE.map((pattern) => [...text.matchAll(pattern)].map((found) => found.index));
  const offCentre = (index) => Math.abs(lettersIn(text.slice(0, index)) - lettersIn(text) / 2);
  const [cut] = places.find((some) => some.length)?.sort((a, b) => offCentre(a) - offCentre(b)) ?? [];
  return cut ? [text.slice(0, cut), text.slice(cut).trim()] : [text];
}

/** A text's width, in Latin letters. */
function lettersIn(text) {
  return text.length + (text.match(WIDE_LETTER)?.length ?? 0);
}

/** A canvas does not wait for a font. So if these marks need the course's own, they are painted again with it. */
function whenFontComes(marks, repaint) {
  const font = `16px ${OWN_FONT}`;
  const letters = marks.flatMap((mark) => mark.text?.match(WIDE_LETTER) ?? []).join("");
  if (!letters || document.fonts.check(font, letters)) return;
  // If it cannot be fetched, the system's fonts have to do.
  document.fonts.load(font, letters).then((faces) => faces.length && repaint(), () => {});
}
