// A page of the web edition as a figure's host: HTML inputs hold the controls, and the frames are in files.
/* global _, FigureLink, LiveFigure, bytesOf, element, load, settingsCarried, showAlone, unpack, withImages */
/* exported showExplorer */

const SLOW = _("This picture is slow to load.");
const NOT_LOADED = _("This figure could not be loaded. It will carry on when the network is back.");
const FIRST_RETRY = 1000; // milliseconds; each wait is twice the last
const SLOWEST_RETRY = 15000;
const DARK_PAGE = matchMedia("(prefers-color-scheme: dark)");
const PULL = 4; // pixels of a slider, within which a drag lands on a position that the text names

/** Load a file, however many tries it takes. `onFailing(isFailing)` hears of a failure, and of its end. */
async function loadAtLast(address, onFailing) {
  for (let wait = FIRST_RETRY; ; wait = Math.min(2 * wait, SLOWEST_RETRY)) {
    const content = await load(address).catch(() => null);
    if (content === null || wait > FIRST_RETRY) onFailing(content === null);
    if (content !== null) return content;
    await onlineOrAfter(wait);
  }
}

/** A network can come back without the browser saying so. */
function onlineOrAfter(milliseconds) {
  const signal = AbortSignal.timeout(milliseconds);
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal });
    setTimeout(resolve, milliseconds);
  });
}

/** A control's element, with a `value` that is its index. */
function inputFor({ kind, texts, start }, name, figureName) {
  if (kind === "hidden") return { value: start };
  if (kind === "slider") {
    return Object.assign(document.createElement("input"), { type: "range", max: texts.length - 1, value: start });
  }
  const group = document.createElement("span");
  texts.forEach((text, i) => {
    const label = element("label", "", group);
    const ariaLabel = figureName && _("{text}, {figureName}", { text, figureName });
    element("input", "", label, { type: "radio", name, checked: i === start, ariaLabel });
    label.append(` ${text}`);
  });
  const radios = [...group.querySelectorAll("input")];
  return Object.defineProperty(group, "value", {
    get: () => radios.findIndex((radio) => radio.checked),
    set(index) {
      radios[index].checked = true;
    },
  });
}

/** Where positions lie closer than a finger can tell apart, those that the text names win. */
function pulled({ texts, named }, index, width) {
  const near = named.filter((other) => Math.abs(other - index) <= (PULL * texts.length) / width);
  return near.sort((a, b) => Math.abs(a - index) - Math.abs(b - index))[0] ?? index;
}

/** A figure's files of frames. Once one is wanted all are fetched, so that a drag waits for no network. */
class FrameFiles {
  fetched = new Map();
  opened = new Map();

  /** A translation's file has only what differs from an English one, which `bases` names. See frames.py. */
  constructor({ files, bases }, loadNeeded) {
    this.bases = bases;
    this.loadNeeded = loadNeeded;
    this.addresses = Object.keys(files);
    this.fileOf = new Map(this.addresses.flatMap((address) => files[address].map((position) => [position, address])));
  }

  /** The frames of the first of these positions, and of those after it that are in the same file. */
  async frames(positions) {
    const address = this.fileOf.get(`${positions[0]}`);
    if (!this.fetched.size) {
      const away = (other) => Math.abs(this.addresses.indexOf(other) - this.addresses.indexOf(address));
      for (const other of this.addresses.toSorted((a, b) => away(a) - away(b))) this.fetch(other);
    }
    if (!this.opened.has(address)) this.opened.set(address, this.open(address));
    const { stock, frames } = await this.opened.get(address);
    const missing = positions.findIndex((position) => !frames[position]);
    const here = positions.slice(0, missing < 0 ? undefined : missing);
    return here.map((position) => ({ marks: frames[position].map((i) => ({ ...stock[i] })), characters: 0 }));
  }

  fetch(address) {
    this.fetched.set(address, load(address).catch(() => null));
    if (this.bases[address]) this.fetch(this.bases[address]);
  }

  /** A file that did not come ahead of need is asked for again. */
  async open(address) {
    const file = await unpack(bytesOf((await this.fetched.get(address)) ?? (await this.loadNeeded(address))));
    if (!this.bases[address]) return file;
    const { stock } = await this.open(this.bases[address]);
    return { ...file, stock: stock.concat(file.stock.map(({ like, ...own }) => ({ ...stock[like], ...own }))) };
  }
}

/** Until its opening comes, the still stands in for a figure. */
async function openingOf(place) {
  const content = await loadAtLast(place.dataset.opening, (isFailing) => {
    place.querySelector(".failed")?.remove();
    if (isFailing) element("p", "failed", place, { textContent: NOT_LOADED });
  });
  return unpack(bytesOf(content));
}

async function showExplorer(place) {
  const places = [...document.querySelectorAll(".explorer")];
  const number = places.indexOf(place) + 1;
  const name = places.length > 1 ? _("figure {number}", { number }) : null;
  const opening = await openingOf(place);
  const inputs = opening.controls.map((control, i) => inputFor(control, `${place.dataset.opening}${i}`, name));
  const loadNeeded = (address) => loadAtLast(address, (isFailing) => figure.say(isFailing && NOT_LOADED));
  const files = new FrameFiles(opening, loadNeeded);
  const setInput = (i, index, byHand) => {
    inputs[i].value = byHand ? pulled(opening.controls[i], index, place.clientWidth) : index;
  };

  const figure = new LiveFigure(place, opening, {
    inputs: inputs.map((input) => input instanceof Element && input),
    position: () => inputs.map((input) => Number(input.value)),
    set(controls, indices) {
      // Only one point at a time can be away from its start: see stops.py.
      opening.controls.forEach(({ kind, start }, i) => {
        const point = opening.handles.find((handle) => handle.controls.includes(i))?.controls ?? [];
        if (opening.takeTurns && kind === "hidden" && !point.includes(controls[0])) inputs[i].value = start;
      });
      const dragged = controls.length === 1 && figure.isHeld;
      controls.forEach((control, i) => setInput(control, indices[i], dragged));
    },
    offers: (position) => files.fileOf.has(`${position}`),
    frames: (positions) => files.frames(positions),
    open: withImages,
    stacked: () => loadNeeded(place.dataset.stacked).then(bytesOf),
    waiting: SLOW,
    isDark: () => DARK_PAGE.matches,
    name,
  });
  place.liveFigure = figure; // for slides.js
  DARK_PAGE.addEventListener("change", () => figure.followTheme());
  // The figure takes a slider's keys for itself, so these come from a hand.
  place.addEventListener("input", ({ target }) => {
    if (target.type === "range") setInput(inputs.indexOf(target), Number(target.value), true);
    figure.moved();
  });
  const link = new FigureLink(figure);
  place.link = link; // for languages.js
  if (settingsCarried(number)) link.follow(settingsCarried(number));
  if (place.matches(".alone")) showAlone(place, figure, link);
  else link.offerIn(place);
}
