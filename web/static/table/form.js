// Pass what the reader does to in_page/calls.py, and show what comes back.
/* global RoleGrid, all, loadFontFor, one, pictureOf, save, withItsFont */
/* global showFigures, showLists, showQuestions, showResult, showTables */
/* exported fail, openTable */

let view; // what is on show, if anything is
let tables = 0; // how many have been opened
let latest; // the last request for a view; an earlier one is not shown

const call = async (name, ...values) => JSON.parse(await window.callPython("web.table.in_page.calls", name, ...values));
const step = (name, ...values) => update(call("take_step", name, JSON.stringify(values)));
const lost = () => fail("no-python");

const grid = new RoleGrid(one("#grid"), {
  window: (place) => call("window", ...place).catch(lost),
  find: (text, place) => call("find", text, ...place).catch(lost),
  act: (...values) => step("act", ...values),
});

/** Show one of the page's failures, or none, and no table. So no result is taken for that of another file. */
function fail(id) {
  for (const failure of all("#failures p")) failure.hidden = failure.id !== id;
  view = latest = undefined;
  one("#desk").hidden = true;
  one("#desk").ariaBusy = null;
}

function openTable(name, ...values) {
  fail();
  tables += 1;
  one("#reading").open = false;
  return update(call(name, ...values));
}

async function update(request) {
  latest = request;
  one("#desk").ariaBusy = "true";
  one("#questions").inert = true; // an answer is to the questions as they stood
  const next = await request.catch(() => request === latest && lost());
  if (next?.result) await loadFontFor(next.result.figures);
  if (request !== latest) return;
  view = next;
  show();
  one("#questions").inert = false;
  one("#desk").ariaBusy = null;
}

function show() {
  const { title, problem, result, account, questions } = view;
  one("#desk").hidden = false;
  one("#summary b").textContent = title;
  one("#summary span").textContent = result?.summary ?? "";
  one("#summary a").hidden = !result;
  one("#problem").textContent = problem;
  one("#problem-again").textContent = result || !account ? "" : problem;
  if (!view.step && one("#step").contains(document.activeElement)) one("#summary").focus();
  one("#step").hidden = !view.step;
  one("#step span").textContent = view.step;
  one("#account").hidden = !account;
  one("#reading").open ||= view.isUnread && view.outline.height > 0; // a setting may be the cure
  one("[name=gap_codes]").value = view.codes;
  one("#not-saved").textContent = "";
  one("#result").hidden = !result;
  showTables(one("#account div"), account ?? "");
  showLists(view.lists);
  showQuestions(view, answer, pointAt);
  pointAt(questions[0]?.place);
  if (!result) return;
  showResult(result);
  showFigures(result.figures);
}

function pointAt(place) {
  grid.show({ ...view.outline, table: tables, pointAt: place });
}

/** The button goes, so the focus needs another place. */
function answer(number, clause) {
  one("#summary").focus();
  step("answer", number, clause);
}

/** `make` gives a promise of the file's content, or of nothing. The file is named after the table. */
async function download(ending, make) {
  const stem = view.name.replace(/(?<=.)\.[^.]*$/, "");
  try {
    const blob = await make();
    if (blob) save(blob, `${stem}_${ending}`);
  } catch {
    lost();
  }
}

async function fileOf(name) {
  const { content, problem } = await call("download", name);
  one("#not-saved").textContent = problem ?? "";
  if (!content) return undefined;
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const whole = name.endsWith(".html") ? await withItsFont(new TextDecoder().decode(bytes)) : bytes;
  return new Blob([whole], { type: "application/octet-stream" });
}

for (const select of all("select")) {
  select.onchange = () => step(select.dataset.step, select.name, JSON.parse(select.value));
}
for (const button of all("[data-file]")) {
  const { file } = button.dataset;
  button.onclick = () => download(file, () => fileOf(file));
}
for (const button of all("[data-picture]")) {
  const { figure } = button.closest("figure").dataset;
  const kind = button.dataset.picture;
  button.onclick = () => download(`${figure}.${kind}`, async () => pictureOf(await call("whole_figure", figure), kind));
}
one("[name=gap_codes]").onchange = ({ target }) => step("set_option", target.name, target.value);
one("#flips").onchange = () => step("choose", "flips", all("#flips :checked").map(({ value }) => Number(value)));
one("#rotation").onchange = ({ target }) => step("choose", "is_rotated", target.checked);
one("#step button").onclick = () => step("undo");

let drawnWidth;
new ResizeObserver(([{ contentRect: { width } }]) => {
  const hasChanged = drawnWidth && width !== drawnWidth;
  drawnWidth = width;
  if (hasChanged) requestAnimationFrame(() => view?.result && showFigures(view.result.figures));
}).observe(one("#sources"));
