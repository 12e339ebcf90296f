// A notebook as a practice card's host.
/* global PracticeCard, askerOf, keepKeysIn */

const WAITING = "Waiting for Python. If no cell is running, choose Run ▸ Run All Cells.";

function render({ model, el, signal }) {
  const lesson = model.get("lesson");
  const card = new PracticeCard(el, lesson, { ask: askerOf(model, ({ view }) => view), waiting: WAITING });
  keepKeysIn(() => card.root, signal);
  if (!lesson) card.send("open");
}

export default { render };
