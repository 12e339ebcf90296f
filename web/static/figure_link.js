// The address of a figure's own page, which holds its controls' positions: …html#angle=120&show-answer
/* global _, REST, ROOT, element */
/* exported FigureLink */

const SHOW_ANSWER = "show-answer"; // no control has this name, as a name in Python has no hyphen

/** The index that a link's word stands for, or −1. A number finds the nearest stop, unless it lies beyond them all. */
function indexIn({ inLinks }, word) {
  if (typeof inLinks[0] === "string") return inLinks.indexOf(word);
  const number = word.trim() ? Number(word) : NaN;
  if (!(number >= Math.min(...inLinks) && number <= Math.max(...inLinks))) return -1;
  const distances = inLinks.map((stop) => Math.abs(stop - number));
  return distances.indexOf(Math.min(...distances));
}

class FigureLink {
  constructor(figure) {
    this.figure = figure;
  }

  /** The address of the figure as it now stands. */
  get address() {
    const { opening, controls, position, cover } = this.figure;
    const parts = controls.flatMap(({ name, inLinks, start }, i) =>
      position[i] === start ? [] : [`${name}=${encodeURIComponent(inLinks[position[i]])}`],
    );
    if (opening.revealIn !== null && !cover) parts.push(SHOW_ANSWER);
    return new URL(`${opening.page}.html${parts.length ? "#" : ""}${parts.join("&")}`, ROOT).href;
  }

  /** Put the figure as the end of an address says. False if it names a position that the figure does not have. */
  follow(hash) {
    const { figure } = this;
    const asked = new URLSearchParams(hash.slice(1));
    const showsAnswer = asked.has(SHOW_ANSWER);
    asked.delete(SHOW_ANSWER);
    const position = figure.controls.map((control) =>
      asked.has(control.name) ? indexIn(control, asked.get(control.name)) : control.start,
    );
    const areControls = [...asked.keys()].every((name) => figure.controls.some((control) => control.name === name));
    if (!areControls || !figure.host.offers(position)) return false;
    figure.arrange(position);
    if (showsAnswer) figure.reveal();
    return true;
  }

  /** Call `listener` whenever the hand comes to rest. A move itself must stay quick. */
  whenChanged(listener) {
    let timer;
    this.figure.host.onChange = () => {
      clearTimeout(timer);
      timer = setTimeout(listener, REST);
    };
  }

  offerIn(place) {
    const textContent = _("Open this figure alone");
    const link = element("a", "figure-link", place, { textContent, ariaLabel: this.figure.nameOf(textContent) });
    const update = () => (link.href = this.address);
    update();
    this.whenChanged(update);
    link.onclick = update;
  }
}
