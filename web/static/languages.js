// The switch of language. The other page has the same parts in the same order, so a number names the place.
/* exported placeCarried, settingsCarried, setUpLanguages */

const CARRIED = new URLSearchParams(location.search);
const KEPT = ["q", "slide"];

/** A lesson's cells, or another page's headings. */
function landmarks() {
  const cells = document.querySelectorAll("article > [data-slide]");
  return [...(cells.length ? cells : document.querySelectorAll("article :is(h1, h2, h3, h4)"))];
}

const topOf = (part) => part.getBoundingClientRect().top;
const readingLine = () => document.querySelector("header")?.offsetHeight ?? 0;

/** From the top of a landmark to that of the next. */
function lengthOf(part) {
  const parts = landmarks();
  const next = parts.slice(parts.indexOf(part) + 1).find((one) => one.checkVisibility());
  return (next ? topOf(next) : document.querySelector("article").getBoundingClientRect().bottom) - topOf(part);
}

/** The number of the landmark at the top of the window, and as its fraction how much of that has been passed. */
function placeRead() {
  const parts = landmarks();
  const number = parts.findLastIndex((part) => part.checkVisibility() && topOf(part) <= readingLine() + 1);
  if (number < 0 || !scrollY) return null;
  const passed = (readingLine() - topOf(parts[number])) / lengthOf(parts[number]);
  return (number + Math.max(0, Math.min(passed, 0.999))).toFixed(3);
}

function addressIn(link) {
  const address = new URL(link.pathname, link.href);
  const now = new URLSearchParams(location.search);
  for (const name of KEPT.filter((one) => now.has(one))) address.searchParams.set(name, now.get(name));
  const place = now.has("slide") ? null : placeRead();
  if (place) address.searchParams.set("at", place);
  if (document.querySelector("#sources")) address.hash = location.hash; // names one of the course's tables
  for (const [i, figure] of [...document.querySelectorAll(".explorer")].entries()) {
    const hash = figure.link ? new URL(figure.link.address).hash : null;
    if (figure.matches(".alone")) address.hash = hash ?? location.hash;
    else if (hash) address.searchParams.set(`figure${i + 1}`, hash);
  }
  return address;
}

/** What scrolls to the place that the other language's page was at, if this page was opened from there. */
function placeCarried() {
  const place = parseFloat(CARRIED.get("at"));
  const part = landmarks()[Math.floor(place)];
  return part && (() => scrollBy(0, topOf(part) + (place % 1) * lengthOf(part) - readingLine()));
}

/** The end of the figure's link, as it stood in the other language. Figures count from 1. */
const settingsCarried = (number) => CARRIED.get(`figure${number}`);

function setUpLanguages() {
  for (const link of document.querySelectorAll("a.language")) {
    const update = () => (link.href = addressIn(link));
    for (const kind of ["pointerdown", "click"]) link.addEventListener(kind, update);
  }
}
