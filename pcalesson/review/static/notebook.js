// A notebook as a practice card's host.
/* global PracticeCard, askerOf, keepKeysIn */

function render({ model, el, signal }) {
  const lesson = model.get("lesson");
  const ask = askerOf(model, ({ view }) => view);
  const card = new PracticeCard(el, lesson, { ask, words: model.get("words") });
  keepKeysIn(() => card.root, signal);
  if (!lesson) card.send("open");
}

export default { render };
