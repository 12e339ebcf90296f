// Draw what in_page/figures.py has worked out, with Observable Plot. Each figure is one SVG, key and notes included.
/* global FONT, LINE, Plot, inLines, placeLabels, widthOf */
/* exported ON_PAPER, ON_SCREEN, drawFigure */

const COLOURS = JSON.parse(document.getElementById("your-table").dataset.colours);
const SYMBOLS = ["circle", "triangle", "square", "diamond", "cross", "star", "wye", "hexagon", "diamond2", "triangle2"];
const SHADES = Plot.scale({ color: { scheme: "viridis", domain: [0, 1] } });
const MARGIN = { left: 52, right: 8, top: 8, bottom: 42 };
const ON_PAPER = { ink: COLOURS.ink, paper: "white", faint: COLOURS.faint, tint: (colour) => colour };
const ON_SCREEN = {
  ink: "var(--text)",
  paper: "var(--paper)",
  faint: "var(--line)",
  tint: (colour) => `oklch(from ${colour} max(l, var(--darkest)) c h)`,
  hasTips: true,
};

/** `look` is ON_SCREEN or ON_PAPER. */
function drawFigure(figure, width, look) {
  const notes = notesOf(figure.notes, width);
  const { marks, height, ...options } = (figure.bars ? screeOf : mapOf)(figure, width, look);
  const below = notes.length * LINE + 8;
  const corner = { frameAnchor: "bottom-left", lineAnchor: "top", dx: -MARGIN.left, text: (line) => line };
  const svg = Plot.plot({
    width,
    height: height + below,
    marginLeft: MARGIN.left,
    marginRight: MARGIN.right,
    marginTop: MARGIN.top,
    marginBottom: MARGIN.bottom + below,
    ...options,
    x: { label: figure.axes[0], labelAnchor: "center", labelArrow: "none", labelOffset: 36, ...options.x },
    y: { label: figure.axes[1], labelAnchor: "center", labelArrow: "none", ...options.y },
    style: { color: look.ink, background: look.paper, fontSize: `${FONT.size}px`, fontFamily: FONT.family },
    ariaLabel: [figure.description, ...figure.notes].join(" "),
    marks: [...notes.map((line, i) => Plot.text([line], { ...corner, dy: MARGIN.bottom + 6 + i * LINE })), ...marks],
  });
  svg.role = "img";
  for (const part of svg.querySelectorAll("[aria-label]")) part.ariaHidden = "true";
  return svg;
}

/** The sentences, broken into lines that fit: at a space, or before a Chinese character. */
function notesOf(sentences, width) {
  const words = sentences.flatMap((sentence) => `${sentence} `.split(/(?<= )|(?<![（“])(?=\p{Script=Han})/u));
  const places = inLines(words.map((word) => widthOf(word)), width);
  return Object.values(Object.groupBy(words, (_, i) => places[i][1])).map((line) => line.join("").trimEnd());
}

function tipsOf(items, pointer, channels, look) {
  const style = { fill: look.paper, fontSize: FONT.size, ariaHidden: "true" };
  return look.hasTips ? Plot.tip(items, pointer({ ...channels, ...style })) : null;
}

function screeOf({ bars }, width, look) {
  const room = (width - MARGIN.left - MARGIN.right) / bars.length;
  const every = [1, 2, 5, 10, 20].find((step) => step * room >= 24);
  const place = { x: "number", y: "percent" };
  return {
    height: 250,
    x: {
      domain: [0.4, bars.length + 0.6],
      ticks: bars.map(({ number }) => number).filter((number) => number % every === 0),
      tickFormat: "d",
    },
    y: { domain: [0, 1.12 * bars[0].percent], ticks: 5 },
    marks: [
      Plot.rectY(bars, {
        x1: ({ number }) => number - 0.35,
        x2: ({ number }) => number + 0.35,
        y2: "percent",
        fill: look.tint(COLOURS.data),
        fillOpacity: ({ isKept }) => (isKept ? 1 : 0.35),
      }),
      Plot.ruleY([0]),
      room >= 22 ? Plot.text(bars, { ...place, text: "label", dy: -8, fontSize: room >= 28 ? FONT.size : 10 }) : null,
      tipsOf(bars, Plot.pointerX, { ...place, title: "tip" }, look),
    ],
  };
}

/** The scores, or the biplot. */
function mapOf({ dots, arrows, names, key }, width, look) {
  const { lines, marks: keyMarks } = keyOf(key, width, look);
  const top = MARGIN.top + lines * (LINE + 2);
  const across = width - MARGIN.left - MARGIN.right;
  const frame = { left: MARGIN.left, right: MARGIN.left + across, top, bottom: top + Math.round(0.85 * across) };
  const [x, y] = equalScales([...dots, ...arrows, [0, 0]], frame, arrows.length ? 1.35 : 1.12);
  const isScale = key.isScale || !key.entries.length;
  const groupOf = ([, , number]) => (isScale ? "" : `\n${key.entries[number][0]}`);
  const tips = [
    ...dots.map((dot) => [dot[0], dot[1], dot[3] + groupOf(dot)]),
    ...arrows.map(([right, up, , name]) => [right, up, name]),
  ];
  const at = { x: (point) => point[0], y: (point) => point[1] };
  return {
    height: frame.bottom + MARGIN.bottom,
    marginTop: top,
    x: axisOf(x, across / 70),
    y: axisOf(y, across / 70),
    color: { type: "identity" },
    marks: [
      ...keyMarks,
      Plot.frame({ stroke: look.faint }),
      Plot.ruleX([0], { stroke: look.faint }),
      Plot.ruleY([0], { stroke: look.faint }),
      Plot.dot(dots, {
        ...at,
        className: "dots",
        r: dots.length <= 100 ? 3.8 : dots.length <= 5000 ? 2.8 : 1.6,
        fill: (dot) => colourOf(key, dot[2], look),
        symbol: (dot) => symbolOf(key, dot[2]),
        fillOpacity: arrows.length ? 0.6 : 0.8,
      }),
      Plot.arrow(arrows, { x1: 0, y1: 0, x2: at.x, y2: at.y, strokeWidth: 1.4, className: "arrows" }),
      ...labelsOf(arrows, names, [x, y], frame, look),
      tipsOf(tips, Plot.pointer, { ...at, title: (tip) => tip[2] }, look),
    ],
  };
}

/** Very large and very small numbers get an exponent, so as to fit the margin. */
function axisOf({ domain }, ticks) {
  const size = Math.max(...domain.map(Math.abs));
  return { domain, ticks, tickFormat: size >= 1e4 || size < 0.01 ? "~e" : "~f" };
}

/** A unit is as long across as it is up, and the points take 1 / `slack` of the frame. */
function equalScales(points, frame, slack) {
  const ranges = [[frame.left, frame.right], [frame.bottom, frame.top]];
  const lengths = ranges.map(([start, end]) => Math.abs(end - start));
  const ends = [0, 1].map((axis) =>
    points.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [0, 0]),
  );
  const perPixel = slack * Math.max(...ends.map(([low, high], axis) => (high - low) / lengths[axis]));
  return ends.map(([low, high], axis) => {
    const domain = [-1, 1].map((side) => (low + high + side * perPixel * lengths[axis]) / 2);
    return Plot.scale({ x: { type: "linear", domain, range: ranges[axis] } });
  });
}

function colourOf(key, value, look) {
  if (value === null) return COLOURS.faint;
  if (key.isScale) return look.tint(SHADES.apply(value));
  return look.tint(key.entries.length ? COLOURS.groups[value] : COLOURS.data);
}

function symbolOf(key, value) {
  if (value === null) return "cross";
  return key.isScale ? "circle" : SYMBOLS[value];
}

/** The key stands above the frame, in as many lines as it needs. */
function keyOf(key, width, look) {
  if (!key.entries.length) return { lines: 0, marks: [] };
  const widths = [widthOf(key.title, "bold") + 10, ...key.entries.map(([name]) => widthOf(name) + 26)];
  const places = inLines(widths, width);
  const lines = places.at(-1)[1] + 1;
  const at = ([left, line], indent) => ({
    frameAnchor: "top-left",
    dx: left + indent - MARGIN.left,
    dy: (line - lines) * (LINE + 2) + 3,
  });
  const words = { text: (name) => name, lineAnchor: "middle" };
  const entries = key.entries.flatMap(([name, value], i) => [
    Plot.dot([0], {
      ...at(places[i + 1], 6),
      x: null,
      y: null,
      r: 4,
      fill: () => colourOf(key, value, look),
      symbol: symbolOf(key, value),
    }),
    Plot.text([name], { ...at(places[i + 1], 15), ...words }),
  ]);
  return { lines, marks: [Plot.text([key.title], { ...at(places[0], 0), ...words, fontWeight: "bold" }), ...entries] };
}

/** Every arrow is named, and a sample if there is room. A name that stands far off gets a line. */
function labelsOf(arrows, names, [x, y], frame, look) {
  const isNeeded = arrows.length > 0;
  const fontWeight = isNeeded ? "bold" : "normal";
  const wanted = [...arrows, ...names].map(([right, up, name]) => (
    { x: x.apply(right), y: y.apply(up), name, width: widthOf(name, fontWeight), isNeeded }
  ));
  const labels = placeLabels(wanted, [x.apply(0), y.apply(0)], frame);
  return [
    Plot.link(labels.filter(({ isFar }) => isFar), {
      x1: (label) => x.invert(label.x),
      y1: (label) => y.invert(label.y),
      x2: ({ edge }) => x.invert(edge[0]),
      y2: ({ edge }) => y.invert(edge[1]),
      strokeWidth: 0.7,
      strokeDasharray: "2 2",
    }),
    Plot.text(labels, {
      x: ({ middle }) => x.invert(middle[0]),
      y: ({ middle }) => y.invert(middle[1]),
      text: "name",
      className: "names",
      fontWeight,
      fill: "currentColor",
      stroke: look.paper,
      strokeOpacity: 0.8,
    }),
  ];
}
