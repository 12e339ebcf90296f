// The parts of Observable Plot that figures.js uses.
export { arrow, dot, frame, link, plot, pointer, pointerX, rectY, ruleX, ruleY, scale, text, tip } from "@observablehq/plot";
