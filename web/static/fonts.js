// The parts of the site's font, for a picture that is saved and so cannot refer to them. fonts.py makes them.

function holds(unicodeRange, codes) {
  return unicodeRange.split(",").some((range) => {
    const [first, last = first] = range.match(/[\dA-F]+/gi).map((digits) => parseInt(digits, 16));
    return codes.some((code) => first <= code && code <= last);
  });
}

async function writtenOut({ style, parentStyleSheet }) {
  const [, address] = style.getPropertyValue("src").match(/url\("?([^")]+)/);
  const response = await fetch(new URL(address, parentStyleSheet.href ?? location));
  const src = `url(data:font/woff2;base64,${new Uint8Array(await response.arrayBuffer()).toBase64()})`;
  const [family, range] = ["font-family", "unicode-range"].map((name) => style.getPropertyValue(name));
  return `@font-face { font-family: ${family}; src: ${src}; unicode-range: ${range}; }`;
}

/** The CSS that holds the glyphs of this text. A part that cannot be fetched is left to the system's fonts. */
window.fontFacesFor = async (text) => {
  const codes = [...new Set(text)].map((character) => character.codePointAt(0));
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule);
  const needed = faces.filter(({ style }) => holds(style.getPropertyValue("unicode-range"), codes));
  return (await Promise.all(needed.map((face) => writtenOut(face).catch(() => "")))).join("");
};
