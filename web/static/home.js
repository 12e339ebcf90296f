// The home page's progress, and the place to carry on from, which each lesson notes.
/* global _, SETTINGS, onOtherTabs, shelfOfSite, solvedExercises */
/* exported notePlace, setUpHome */

// "last" is { lesson, heading, isAtEnd }. The heading has its English name, which every language knows.
const places = shelfOfSite("place");

/** Note the section that is being read, whenever a scroll comes to rest. */
function notePlace() {
  const isReached = (part) => part.checkVisibility() && part.getBoundingClientRect().top < innerHeight / 2;
  const note = () => {
    const headings = [...document.querySelectorAll("article h2")];
    const reached = headings.findLast(isReached);
    const heading = reached?.dataset.anchor ?? reached?.id ?? "";
    const isAtEnd = document.querySelector("article").getBoundingClientRect().bottom <= innerHeight;
    places.set("last", { lesson: SETTINGS.page, heading, isAtEnd });
  };
  let resting;
  addEventListener("scroll", () => {
    clearTimeout(resting);
    resting = setTimeout(note, 200);
  });
}

/** Lead to the section last read, or to the next lesson if that one was read to its end. */
function showWayOn(cards) {
  const place = places.get("last");
  const last = cards.find((card) => card.dataset.lesson === place?.lesson);
  if (!last) return;
  const next = place.isAtEnd ? last.nextElementSibling : null;
  const lesson = (next ?? last).querySelector("a");
  const wayOn = document.querySelector(".carry-on");
  wayOn.href = next ? lesson.href : `${lesson.href}#${place.heading}`;
  wayOn.textContent = _("Carry on with {lesson}", { lesson: lesson.textContent });
  wayOn.hidden = false;
  document.querySelector(".start").hidden = true;
}

function showProgress() {
  const allSolved = solvedExercises();
  const cards = [...document.querySelectorAll(".lessons > li")];
  for (const card of cards.filter((one) => one.dataset.exercises)) {
    const names = card.dataset.exercises.split(" ");
    const solved = names.filter((name) => allSolved.has(name)).length;
    card.querySelector(".count").textContent = solved;
    card.querySelector("progress").value = solved;
  }
  showWayOn(cards);
}

function setUpHome() {
  showProgress();
  onOtherTabs(showProgress);
}
