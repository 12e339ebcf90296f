// Put the parts of a view, from in_page/view.py, into the page. Names from the file are only ever set as text.
/* global ON_SCREEN, add, drawFigure */
/* exported all, one, showFigures, showLists, showQuestions, showResult, showTables */

const one = (selector) => document.querySelector(`#your-table ${selector}`);
const all = (selector) => [...document.querySelectorAll(`#your-table ${selector}`)];

/** A list that is right already is left alone, since the reader may be moving through it. */
function showLists(lists) {
  for (const select of all("select")) {
    const list = lists[select.name];
    select.parentNode.hidden = !list;
    if (!list) continue;
    const choices = JSON.stringify(list.choices);
    if (select.choices !== choices) {
      select.replaceChildren(...list.choices.map(([words, value]) => new Option(words, JSON.stringify(value))));
    }
    select.choices = choices;
    select.value = JSON.stringify(list.value);
  }
}

function showQuestions({ questions, further }, answer, pointAt) {
  const parent = one("#questions");
  parent.replaceChildren();
  questions.forEach(({ problem, answers, place }, number) => {
    const question = add("div", "question", parent);
    add("p", "", question, { role: "alert", textContent: problem });
    for (const [textContent, clause] of answers) {
      add("button", "answer", question, { type: "button", textContent, onclick: () => answer(number, clause) });
    }
    if (!place) return;
    question.appendChild(one("#show-me").content.firstChild.cloneNode(true)).onclick = () => pointAt(place);
  });
  if (further) add("p", "", parent, { textContent: further });
}

/** `html` is from the package, which has escaped every name. A table that scrolls must take the focus. */
function showTables(parent, html) {
  parent.innerHTML = html;
  for (const table of parent.querySelectorAll("div[style] > table")) table.parentNode.tabIndex = 0;
}

function showResult({ flips, rotation, tooFew, report }) {
  all("#flips input").forEach((box, i) => {
    box.parentNode.hidden = i >= flips.length;
    box.checked = Boolean(flips[i]);
  });
  Object.assign(one("#rotation input"), { checked: rotation.isOn, disabled: !rotation.isPossible });
  one("#rotation span").textContent = rotation.words;
  one("#too-few").textContent = tooFew;
  showTables(one("#report-text"), report);
}

function showFigures(figures) {
  for (const place of all("[data-figure]")) {
    const figure = figures[place.dataset.figure];
    const drawing = place.querySelector(".drawing");
    place.hidden = !figure;
    drawing.replaceChildren(figure ? drawFigure(figure, drawing.clientWidth, ON_SCREEN) : "");
  }
}
