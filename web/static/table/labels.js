// Find room for text on a figure. All is in pixels.
/* exported FONT, LINE, inLines, loadFontFor, placeLabels, widthOf */

const FONT = { size: 12, family: '"PCA Lesson Han", Helvetica, Arial, sans-serif' };
const LINE = 15;
const DISTANCES = [6, 18, 32, 48, 66, 88]; // from a point to its label
const ANGLES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((step) => (step * Math.PI) / 6);
const ruler = document.createElement("canvas").getContext("2d");

/** Text is measured before it is drawn, so its font must have come. If it cannot, the system's does. */
async function loadFontFor(figures) {
  const letters = new Set(JSON.stringify(figures).match(/\P{ASCII}/gu));
  await document.fonts.load(`${FONT.size}px ${FONT.family}`, [...letters].join("") || " ").catch(() => {});
}

function widthOf(text, weight = "normal") {
  ruler.font = `${weight} ${FONT.size}px ${FONT.family}`;
  return ruler.measureText(text).width;
}

/** Items from left to right, starting a new line where `room` ends. Gives each one's [left, line]. */
function inLines(widths, room) {
  let left = 0;
  let line = 0;
  return widths.map((width) => {
    if (left && left + width > room) [left, line] = [0, line + 1];
    left += width;
    return [left - width, line];
  });
}

/**
 * Put each label near its point, away from `origin` if it can be, inside `frame` and clear of the others.
 * A label is { x, y, width, isNeeded }. It gains `middle` and `isFar`, or is left out for lack of room.
 */
function placeLabels(labels, origin, frame) {
  const placed = [];
  const isInside = ([x, y], width) =>
    x - width / 2 >= frame.left && x + width / 2 <= frame.right &&
    y - LINE / 2 >= frame.top && y + LINE / 2 <= frame.bottom;
  const covers = ([x, y], width, other, height = LINE - 1) =>
    Math.abs(x - other.middle[0]) < (width + other.width) / 2 + 4 && Math.abs(y - other.middle[1]) < height;
  const points = labels.flatMap((label) => marksOf(label, origin)).map((middle) => ({ middle, width: 0 }));
  for (const label of labels) {
    const { width, isNeeded } = label;
    const spots = spotsAround(label, origin, isNeeded ? DISTANCES : DISTANCES.slice(0, 2));
    const inside = spots.filter(({ middle }) => isInside(middle, width));
    const hidesNoLabel = inside.filter(({ middle }) => !placed.some((other) => covers(middle, width, other)));
    const hidesNoPoint = ({ middle }) => !points.some((other) => covers(middle, width - 4, other, LINE / 2));
    const spot = hidesNoLabel.find(hidesNoPoint) ?? hidesNoLabel[0] ?? (isNeeded && (inside[0] ?? spots[0]));
    if (spot) placed.push({ ...label, ...spot });
  }
  return placed;
}

/** The places that text should not hide: a sample's dot, or points along an arrow. */
function marksOf({ x, y, isNeeded }, [left, top]) {
  const steps = isNeeded ? Math.ceil(Math.hypot(x - left, y - top) / DISTANCES[0]) || 1 : 1;
  return Array.from({ length: steps }, (_, i) => [x + ((left - x) * i) / steps, y + ((top - y) * i) / steps]);
}

/** Where a label's middle may go, the best first. */
function spotsAround({ x, y, width }, origin, distances) {
  const outwards = Math.atan2(y - origin[1], x - origin[0]);
  const side = (part) => Math.max(-1, Math.min(2 * part, 1));
  return distances.flatMap((distance, i) =>
    ANGLES.map((angle) => {
      const [right, down] = [Math.cos(outwards + angle), Math.sin(outwards + angle)];
      const edge = [x + distance * right, y + distance * down];
      const middle = [edge[0] + (side(right) * width) / 2, edge[1] + (side(down) * LINE) / 2];
      return { middle, edge, isFar: i > 0 };
    }),
  );
}
