// Set a page going.
/* global Cell, FROM_A_FOLDER, SETTINGS, answers, downloadLesson, getReady, markWords, notePlace, onOtherTabs, python,
   placeCarried, setUpContents, setUpHome, setUpLanguages, setUpSlides,
   setUpHidingCode, showExplorer, showLeftovers, showPractice, showResults, showSolved, takeOverEarlierWork */

const every = (selector) => [...document.querySelectorAll(selector)];
const article = document.querySelector("article");

function setUpWork() {
  takeOverEarlierWork();
  setUpHidingCode();
  const cells = every(".cell[data-key]").map((root) => new Cell(root));
  onOtherTabs(() => {
    for (const cell of cells) cell.restore();
    showSolved();
  });
  showLeftovers();

  const unsavedWork = () => JSON.stringify([...answers.unsaved.values()].filter(Boolean));
  let downloaded = "[]";
  for (const button of every(".download")) {
    button.onclick = async () => (await downloadLesson(button)) && (downloaded = unsavedWork());
  }
  addEventListener("beforeunload", (event) => ["[]", downloaded].includes(unsavedWork()) || event.preventDefault());
}

/** Figures push the text down as they come, so the place is held until the reader moves. */
function hold(scrollThere) {
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return;
  const holder = new ResizeObserver(scrollThere);
  holder.observe(article);
  for (const kind of ["wheel", "pointerdown", "keydown", "focusin"]) addEventListener(kind, () => holder.disconnect());
}

/** Go to the address's heading, or to the first word in its section that was searched for. */
function goToPlace(query) {
  const marks = markWords(article, query);
  const name = new URLSearchParams(`name=${location.hash.slice(1)}`).get("name");
  const heading = document.getElementById(name) ?? every("[data-anchor]").find((one) => one.dataset.anchor === name);
  if (!heading) return;
  const isAfter = (a, b) => b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = every("article :is(h1, h2, h3, h4)").find((other) => isAfter(other, heading));
  const mark = marks.find((one) => isAfter(one, heading) && !(next && isAfter(one, next)));
  mark?.closest("details")?.setAttribute("open", "");
  hold(() => (mark ?? heading).scrollIntoView({ block: mark ? "center" : "start" }));
}

/** On paper, folded text is unfolded. The style leaves the solutions out. */
function setUpPrinting() {
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = every("article details:not([open])");
    for (const details of folded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of folded) details.open = false;
  });
}

/** What is too wide for the screen takes the focus, so that the arrow keys can scroll it. */
function setUpSideScrolling() {
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  for (const part of every("article :is(.scrolls, pre, .math):not([tabindex])")) watcher.observe(part);
}

const parameters = new URLSearchParams(location.search);
for (const words of every(".from-a-folder")) words.hidden = !FROM_A_FOLDER;
for (const words of every(".from-a-host")) words.hidden = FROM_A_FOLDER;
every(".explorer").forEach(showExplorer);
if (!document.body.matches(".bare")) {
  // For a page that has a script of its own.
  window.callPython = (module, name, ...values) => python.call(module, name, values);
  window.pagePython = python;
  setUpWork();
  every(".practice").forEach(showPractice);
  setUpContents();
  setUpSlides(article);
  if (SETTINGS.page === "index") setUpHome();
  if (SETTINGS.lessons.includes(SETTINGS.page)) notePlace();
  getReady();
}
setUpPrinting();
setUpSideScrolling();
setUpLanguages();
const scrollToCarried = placeCarried();
if (scrollToCarried) hold(scrollToCarried);
else goToPlace(parameters.get("find") ?? "");
if (SETTINGS.page === "search" && parameters.get("q")) showResults(parameters.get("q"));
