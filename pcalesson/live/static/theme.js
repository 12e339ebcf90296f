// Figures are drawn on white. For a dark page, each colour keeps its hue and is made light enough to see.
/* exported Backdrop, DARK, LIGHT */

const DARK_PAPER = [0x15, 0x19, 0x1e]; // as in figure.css
const SOLID = 0.6; // a colour at least this far from white is ink; any paler one is ink thinly spread
const LEAST_LIGHT = 0.52; // of a coloured ink, from 0 for black to 1 for white

/** Channels are from 0 to 255. */
function onDarkPaper(red, green, blue) {
  const cover = Math.min(1, (1 - Math.min(red, green, blue) / 255) / SOLID);
  if (!cover) return DARK_PAPER;
  const ink = [red, green, blue].map((channel) => 1 - (1 - channel / 255) / cover);
  const light = 0.299 * ink[0] + 0.587 * ink[1] + 0.114 * ink[2];
  const colourful = Math.min(1, 2.5 * (Math.max(...ink) - Math.min(...ink)));
  // The blacker a grey was, the whiter it becomes.
  const wanted = colourful * LEAST_LIGHT + (1 - colourful) * (0.97 - 0.8 * light);
  const whitening = Math.max(0, (wanted - light) / (1 - light));
  return ink.map((channel, i) => {
    const lightened = 255 * (channel + whitening * (1 - channel));
    return Math.round(cover * lightened + (1 - cover) * DARK_PAPER[i]);
  });
}

const darkColours = new Map();

/** A theme gives the colour to paint for each colour of a drawing list, which is written #rrggbbaa. */
const LIGHT = (colour) => colour;
const DARK = (colour) => {
  if (!darkColours.has(colour)) {
    const [red, green, blue, alpha] = colour.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    darkColours.set(colour, `rgb(${onDarkPaper(red, green, blue).join(" ")} / ${alpha / 255})`);
  }
  return darkColours.get(colour);
};

/** A layout's background for a dark page, as a file. Its photographs stay as they are. */
async function darkBackground(layout) {
  const image = Object.assign(new Image(), { src: layout.image });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  darken(new Uint32Array(pixels.data.buffer));
  pen.putImageData(pixels, 0, 0);
  for (const box of layout.pictures) {
    const [left, bottom, width, height] = box.map((length) => Math.round((length * image.width) / layout.width));
    pen.drawImage(image, left, bottom - height, width, height, left, bottom - height, width, height);
  }
  return canvas.convertToBlob();
}

/** Each pixel is one number, with red in its lowest byte. A background has few colours, in long runs. */
function darken(pixels) {
  const known = new Map();
  let last;
  let dark;
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] !== last) {
      last = pixels[i];
      if (!known.has(last)) {
        const [red, green, blue] = onDarkPaper(last & 255, (last >> 8) & 255, (last >> 16) & 255);
        known.set(last, (255 << 24) | (blue << 16) | (green << 8) | red);
      }
      dark = known.get(last);
    }
    pixels[i] = dark;
  }
}

/** The picture behind the moving parts. It is darkened once, so that a frame costs the same in either theme. */
class Backdrop {
  darkened = new Map(); // layout -> a promise of an address

  constructor(image) {
    this.image = image;
  }

  async show(layout, theme) {
    if (layout === this.layout && theme === this.theme) return;
    Object.assign(this, { layout, theme });
    this.image.style.opacity = 0;
    const address = theme === DARK ? await this.darkAddress(layout) : layout.image;
    if (layout !== this.layout || theme !== this.theme) return;
    this.image.src = address;
    this.image.style.opacity = "";
  }

  darkAddress(layout) {
    if (!this.darkened.has(layout)) this.darkened.set(layout, darkBackground(layout).then(URL.createObjectURL));
    return this.darkened.get(layout);
  }

  free() {
    for (const address of this.darkened.values()) address.then(URL.revokeObjectURL);
  }
}
