// Hand a file to the browser. It is made here, so nothing is fetched.
/* global FONT, ON_PAPER, drawFigure, fontFacesFor, loadFontFor */
/* exported pictureOf, save, withItsFont */

const PAPER_WIDTH = 720; // pixels
const PAPER_EDGE = 12;
const SHARPNESS = 3; // a PNG's pixels to each of those
const KEPT_FOR = 60_000; // milliseconds, in which the browser reads a file

function save(blob, download) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/** The figure on white, whatever the page's theme and width. `kind` is "svg" or "png". */
async function pictureOf(figure, kind) {
  await loadFontFor(figure);
  const svg = drawFigure(figure, PAPER_WIDTH, ON_PAPER);
  const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)) + 2 * PAPER_EDGE);
  const viewBox = `${-PAPER_EDGE} ${-PAPER_EDGE} ${width} ${height}`;
  for (const [name, value] of Object.entries({ width, height, viewBox })) svg.setAttribute(name, value);
  svg.querySelector("style").remove(); // it would shrink the picture to its viewer's width
  const fonts = await fontFacesFor(svg.textContent); // a picture cannot use those of the page
  if (fonts) svg.prepend(Object.assign(document.createElementNS(svg.namespaceURI, "style"), { textContent: fonts }));
  const drawing = new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
  return kind === "svg" ? drawing : asPng(drawing, width * SHARPNESS, height * SHARPNESS);
}

/** So that a report shows Chinese on a computer that has no font for it. */
async function withItsFont(html) {
  const fonts = await fontFacesFor(html);
  const style = `<style>${fonts} body { font-family: ${FONT.family}; }</style>`;
  return fonts ? html.replace("</head>", `${style}</head>`) : html;
}

async function asPng(drawing, width, height) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  // Unlike image.decode(), this waits for the picture's fonts too.
  await new Promise((onload, onerror) => {
    Object.assign(image, { onload, onerror });
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.fillStyle = ON_PAPER.paper;
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
