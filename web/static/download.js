// Take a lesson away with the learner's work in it, and keep hold of work whose cell has left the course.
/* global _, Cell, SETTINGS, VERDICT, answers, element, isCurrent, load, results, solvedBy, sourceOf */
/* exported downloadLesson, showLeftovers */

const NO_DOWNLOAD = _("The lesson could not be fetched. Check the connection and try again, or reload the page.");
const LEFTOVERS = _("The course has changed, and no longer has the cells in which you wrote this.");

/** The keys of saved work that has no cell. It belongs to its old lesson's page, or else to the home page. */
function leftovers() {
  const parts = [...document.querySelectorAll("[data-key], [data-exercises]")];
  const known = parts.flatMap(({ dataset }) => (dataset.key ?? dataset.exercises).split(" "));
  const homeOf = (lesson) => (SETTINGS.lessons.includes(lesson) ? lesson : "index");
  const belongsHere = (answer) => answer && homeOf(answer.lesson) === SETTINGS.page;
  return answers.keys().filter((key) => !known.includes(key) && belongsHere(answers.get(key)));
}

function showLeftovers() {
  const keys = leftovers();
  if (!keys.length) return;
  const section = element("section", "leftovers", document.querySelector("article"));
  element("h2", "", section, { textContent: _("Your earlier work") });
  element("p", "", section, { textContent: LEFTOVERS });
  for (const key of keys) element("pre", "", section, { textContent: answers.get(key).source });
}

/** A cell's outputs, without any that would count as solved what the page no longer does. */
function outputsOf(key) {
  const result = results.get(key);
  if (!isCurrent(key, result)) return [];
  const solved = solvedBy(key);
  if (solved.length === Object.keys(result.solved).length) return result.outputs;
  return result.outputs.filter(({ data }) => solved.includes(data?.[VERDICT]?.exercise));
}

/** Returns whether the lesson came. */
async function downloadLesson(button) {
  const content = await load(button.dataset.notebook).catch(() => alert(NO_DOWNLOAD));
  if (!content) return false;
  const notebook = JSON.parse(content.notebook);
  const work = (key) => ({ source: sourceOf(key), outputs: outputsOf(key), execution_count: null });
  const shown = new Map([...Cell.bySource.values()].map((cell) => [cell.key, cell]));
  const first = content.keys.find(Boolean); // in the page, it goes without the lines that choose the language
  for (const [i, key] of content.keys.entries()) {
    const cell = notebook.cells[i];
    if (answers.get(key)) {
      const lines = [...(key === first ? content.languageLines : []), shown.get(key)?.editor.value ?? sourceOf(key)];
      Object.assign(cell, work(key), { source: lines.join("\n") });
    } else if (shown.has(key) && results.get(key)?.source === shown.get(key).source) cell.outputs = outputsOf(key);
  }
  for (const [i, key] of leftovers().entries()) {
    notebook.cells.push({ cell_type: "code", id: `earlier-work-${i}`, metadata: {}, ...work(key) });
  }
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  const link = { href: URL.createObjectURL(file), download: `${SETTINGS.page}.ipynb` };
  Object.assign(document.createElement("a"), link).click();
  return true;
}
