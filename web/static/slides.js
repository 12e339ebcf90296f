// A lesson as slides. Its cells stay where they are, so figures and exercises work as ever.
/* exported setUpSlides */

const STARTS = ["slide", "subslide"];
const LEFT_OUT = ["skip", "notes"];
const UNDER_A_FIGURE = 70; // pixels, for the slides' buttons
const TYPING = "input, textarea, select, [contenteditable], [role=slider], .pca-figure";

/** The cells of each slide, by the notebook's slide types. */
function slidesOf(article) {
  const slides = [];
  for (const cell of article.querySelectorAll(":scope > [data-slide]")) {
    if (LEFT_OUT.includes(cell.dataset.slide)) continue;
    if (STARTS.includes(cell.dataset.slide) || !slides.length) slides.push([]);
    slides.at(-1).push(cell);
  }
  return slides;
}

/** Enlarge a figure, its controls too, to fill the room under it. Off the slides it has its own size. */
function fitFigure(place) {
  const figure = place.liveFigure;
  if (!figure) return;
  const { root } = figure;
  const { width, height } = figure.opening.layout;
  let scale = 1;
  if (place.closest(".slides .on-show") && place.clientWidth >= width) {
    root.style.zoom = "";
    const room = innerHeight - (place.getBoundingClientRect().top + scrollY) - UNDER_A_FIGURE;
    scale = Math.max(1, Math.min(place.clientWidth / width, room / Math.max(height, root.offsetHeight)));
  }
  root.style.zoom = scale;
  if (scale === figure.magnified) return;
  figure.magnified = scale;
  figure.resize();
}

class SlideShow {
  place = null; // of the slide that is shown, from 0

  constructor(bar, article) {
    this.bar = bar;
    this.slides = slidesOf(article);
    bar.querySelector(".previous").onclick = () => this.show(this.place - 1);
    bar.querySelector(".next").onclick = () => this.show(this.place + 1);
    bar.querySelector(".leave").onclick = () => this.leave();
    addEventListener("keydown", (event) => this.hear(event), { capture: true });
  }

  /** Start at the slide that the reader has scrolled to. */
  start() {
    this.show(this.slides.findIndex((cells) => cells.at(-1).getBoundingClientRect().bottom > innerHeight / 5));
    document.querySelector("main").focus({ preventScroll: true });
  }

  show(place) {
    this.place = Math.max(0, Math.min(place, this.slides.length - 1));
    this.slides.forEach((cells, i) => cells.forEach((cell) => cell.classList.toggle("on-show", i === this.place)));
    this.bar.querySelector("output").value = `${this.place + 1} / ${this.slides.length}`;
    this.update();
    scrollTo(0, 0);
  }

  leave() {
    const [cell] = this.slides[this.place];
    this.place = null;
    this.update();
    document.querySelector(".show-slides").focus({ preventScroll: true });
    cell.scrollIntoView();
  }

  /** The address names the slide, so that it can be reloaded or passed on. */
  update() {
    const isOn = this.place !== null;
    document.documentElement.classList.toggle("slides", isOn);
    this.bar.hidden = !isOn;
    const address = new URL(location.pathname, location);
    if (isOn) address.searchParams.set("slide", this.place + 1);
    history.replaceState(null, "", address);
  }

  /** A clicker's keys always change the slide. The others do unless a control has a use for them. */
  hear(event) {
    if (this.place === null || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [previous, next] = [this.place - 1, this.place + 1];
    const places = { PageUp: previous, PageDown: next };
    const isTyping = event.target.closest(TYPING);
    if (!isTyping) Object.assign(places, { ArrowLeft: previous, ArrowRight: next, Home: 0, End: Infinity });
    if (!isTyping && !event.target.closest("button, summary")) places[" "] = next;
    // In the editor, Escape frees the Tab key.
    if (event.key === "Escape" && !event.target.closest("textarea, [contenteditable]")) this.leave();
    else if (event.key in places) this.show(places[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function setUpSlides(article) {
  const bar = document.getElementById("slide-bar");
  if (!bar) return;
  const slideShow = new SlideShow(bar, article);
  document.querySelector(".show-slides").onclick = () => slideShow.start();
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) requestAnimationFrame(() => fitFigure(target));
  });
  for (const place of article.querySelectorAll(".explorer")) watcher.observe(place);
  const wanted = new URLSearchParams(location.search).get("slide");
  if (wanted !== null) slideShow.show((parseInt(wanted) || 1) - 1);
}
