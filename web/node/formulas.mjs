// Reads each page's formulas. Writes them as SVG, with the glyphs and the style that they share.
// A formula that is too wide for a phone is set a second time, on several lines.
import { json } from "node:stream/consumers";
import MathJax from "mathjax";

const EX = 8.5; // pixels, in the page's font
const ROOM = 340; // pixels: a phone's width, less the margins

await MathJax.init({
  loader: { load: ["input/tex", "output/svg", "a11y/assistive-mml"] },
  tex: { packages: { "[-]": ["noundefined"] } }, // a mistake is to be reported
  svg: { fontCache: "global", linebreaks: { inline: false, lineleading: 0.5 } },
});
const { adaptor, output } = MathJax.startup;

/** Equations that stand side by side get a line each. A minus that starts one is a sign, and no subtraction. */
const stacked = (tex) => tex.replace(/\\qquad\s*(-?)/g, (_, minus) => String.raw`\\[2ex]{${minus}}`);

async function set(tex, display, isBroken) {
  output.options.displayOverflow = isBroken ? "linebreak" : "overflow";
  output.options.linebreaks.inline = isBroken;
  const source = isBroken && display ? stacked(tex) : tex;
  return MathJax.tex2svgPromise(source, { display, ex: EX, em: EX / 0.442, containerWidth: ROOM });
}

const widthOf = (formula) => EX * parseFloat(adaptor.getAttribute(adaptor.tags(formula, "svg")[0], "width"));

async function typeset(formulas) {
  output.clearFontCache();
  const pictures = [];
  for (const [tex, display] of formulas) {
    const whole = await set(tex, display, false);
    const broken = widthOf(whole) > ROOM ? adaptor.outerHTML(await set(tex, display, true)) : null;
    pictures.push({ whole: adaptor.outerHTML(whole), broken });
  }
  const glyphs = `<svg style="display: none">${adaptor.outerHTML(output.fontCache.getCache())}</svg>`;
  return { pictures, shared: adaptor.outerHTML(MathJax.svgStylesheet()) + glyphs };
}

const pages = [];
for (const formulas of await json(process.stdin)) pages.push(await typeset(formulas));
console.log(JSON.stringify(pages));
