// Reads each page's formulas. Writes them as SVG, with the glyphs and the style that they share.
// A formula that is too wide for a phone is set a second time, on several lines.
import { json } from "node:stream/consumers";
import MathJax from "mathjax";

const EX = 8.5; // pixels, in the page's font
const ROOM = 300; // pixels: a phone's width, less the margins of the page and of a folded hint

await MathJax.init({
  loader: { load: ["input/tex", "output/svg", "a11y/assistive-mml"] },
  tex: { packages: { "[-]": ["noundefined"] } }, // a mistake is to be reported
  svg: { fontCache: "global", linebreaks: { inline: false } },
});
const { adaptor, output } = MathJax.startup;

async function set(tex, display, isBroken) {
  output.options.displayOverflow = isBroken ? "linebreak" : "overflow";
  output.options.linebreaks.inline = isBroken;
  const lines = isBroken && display ? tex.replaceAll("\\qquad", "\\\\[1ex]") : tex; // one equation to a line
  return MathJax.tex2svgPromise(lines, { display, ex: EX, em: EX / 0.442, containerWidth: ROOM });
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
