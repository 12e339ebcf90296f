// A page of the web edition as a figure's host: HTML inputs hold the controls, and the frames are in files.
/* global LiveFigure, bytesOf, element, load, unpack, withImages */
/* exported showExplorer */

const SLOW = "This picture is slow to load. If it does not come, reload the page.";
const NOT_LOADED = "This figure could not be loaded. Reload the page to try again.";
const PULL = 4; // pixels of a slider, within which a drag lands on a position that the text names

/** A control's element, with a `value` that is its index. */
function inputFor({ kind, texts, start }, name) {
  if (kind === "hidden") return { value: start };
  if (kind === "slider") {
    return Object.assign(document.createElement("input"), { type: "range", max: texts.length - 1, value: start });
  }
  const group = Object.assign(document.createElement("span"), { value: start });
  texts.forEach((text, i) => {
    const label = element("label", "", group);
    element("input", "", label, { type: "radio", name, checked: i === start, oninput: () => (group.value = i) });
    label.append(` ${text}`);
  });
  return group;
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

  constructor(files) {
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
  }

  /** A file that did not come ahead of need gets a second chance. */
  async open(address) {
    return unpack(bytesOf((await this.fetched.get(address)) ?? (await load(address))));
  }
}

async function bringToLife(place) {
  const opening = await unpack(bytesOf(await load(place.dataset.opening)));
  const inputs = opening.controls.map((control, i) => inputFor(control, `${place.dataset.opening}${i}`));
  const files = new FrameFiles(opening.files);
  const setInput = (i, index, byHand) => {
    inputs[i].value = byHand ? pulled(opening.controls[i], index, place.clientWidth) : index;
  };
  const giveUp = () => new Promise(() => figure.stop(NOT_LOADED));

  const figure = new LiveFigure(place, opening, {
    inputs: inputs.map((input) => input instanceof Element && input),
    position: () => inputs.map((input) => Number(input.value)),
    set(controls, indices) {
      // Only one point at a time can be away from its start: see stops.py.
      opening.controls.forEach(({ kind, start }, i) => {
        const point = opening.handles.find((handle) => handle.controls.includes(i))?.controls ?? [];
        if (opening.takeTurns && kind === "hidden" && !point.includes(controls[0])) inputs[i].value = start;
      });
      const dragged = controls.length === 1 && figure.stage.matches(".pca-held");
      controls.forEach((control, i) => setInput(control, indices[i], dragged));
    },
    offers: (position) => files.fileOf.has(`${position}`),
    frames: (positions) => files.frames(positions).catch(giveUp),
    open: withImages,
    stacked: () => load(place.dataset.stacked).then(bytesOf, giveUp),
    waiting: SLOW,
  });
  // The figure takes a slider's keys for itself, so these come from a hand.
  place.addEventListener("input", ({ target }) => {
    if (target.type === "range") setInput(inputs.indexOf(target), Number(target.value), true);
    figure.moved();
  });
}

function showExplorer(place) {
  bringToLife(place).catch(() => element("p", "failed", place, { textContent: NOT_LOADED }));
}
