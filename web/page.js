// A page of the web edition as a figure's host: HTML inputs hold the controls, and the frames are in files.
/* global LiveFigure, element, unpack */

const SLOW = "This picture is slow to load. If it does not come, reload the page.";
const NOT_LOADED = "This figure could not be loaded. Reload the page to try again.";

/** The content of one of the scripts that frames.py writes. */
function load(src) {
  return new Promise((resolve, onerror) => {
    const onload = ({ target }) => {
      target.remove();
      resolve(target.content);
    };
    element("script", "", document.head, { src, onload, onerror });
  });
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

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

async function bringToLife(place) {
  const folder = place.dataset.frames;
  const { packets, files } = await load(`${folder}opening.js`);
  const opening = await unpack(bytesOf(packets.opening));
  const inputs = opening.controls.map((control, i) => inputFor(control, `${folder}${i}`));
  const fileOf = new Map(files.flatMap((positions, i) => positions.map((position) => [position, i])));
  const loading = [];
  const loadFile = (i) =>
    (loading[i] ??= load(`${folder}${i}.js`).then(
      (content) => Object.assign(packets, content.packets),
      () => figure.stop(NOT_LOADED),
    ));

  const figure = new LiveFigure(place, opening, {
    inputs: inputs.map((input) => input instanceof Element && input),
    position: () => inputs.map((input) => Number(input.value)),
    set(controls, indices) {
      // Only one point at a time can be away from its start: see stops.py.
      opening.controls.forEach(({ kind, start }, i) => {
        const point = opening.handles.find((handle) => handle.controls.includes(i))?.controls ?? [];
        if (kind === "hidden" && !point.includes(controls[0])) inputs[i].value = start;
      });
      controls.forEach((control, i) => (inputs[control].value = indices[i]));
    },
    offers: (position) => fileOf.has(`${position}`),
    async frames(positions) {
      await loadFile(fileOf.get(`${positions[0]}`));
      const missing = positions.findIndex((position) => !packets[position]);
      return positions.slice(0, missing < 0 ? undefined : missing).map((position) => bytesOf(packets[position]));
    },
    stacked: async () => bytesOf((await load(`${folder}stacked.js`)).packets.stacked),
    waiting: SLOW,
  });
  place.addEventListener("input", () => figure.moved());
  // A drag may go anywhere, so fetch everything as soon as a hand arrives.
  place.addEventListener("pointerdown", () => files.forEach((_, i) => loadFile(i)), { once: true, capture: true });
}

for (const place of document.querySelectorAll(".explorer")) {
  bringToLife(place).catch(() => element("p", "", place, { textContent: NOT_LOADED }));
}
