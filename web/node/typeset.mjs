// Reads each page's formulas. Writes them as SVG, with the glyphs and the style that they share.
import { json } from "node:stream/consumers";
import MathJax from "mathjax";

await MathJax.init({
  loader: { load: ["input/tex", "output/svg", "a11y/assistive-mml"] },
  tex: { packages: { "[-]": ["noundefined"] } }, // a mistake is to be reported
  svg: { fontCache: "global", linebreaks: { inline: false } },
});
const { adaptor, output } = MathJax.startup;

async function typeset(formulas) {
  output.clearFontCache();
  const pictures = [];
  for (const [tex, display] of formulas) {
    pictures.push(adaptor.outerHTML(await MathJax.tex2svgPromise(tex, { display })));
  }
  const glyphs = `<svg style="display: none">${adaptor.outerHTML(output.fontCache.getCache())}</svg>`;
  return { pictures, shared: adaptor.outerHTML(MathJax.svgStylesheet()) + glyphs };
}

const pages = [];
for (const formulas of await json(process.stdin)) pages.push(await typeset(formulas));
console.log(JSON.stringify(pages));
