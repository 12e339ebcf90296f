// The page as a practice card's host. The page's Python answers it, and the browser remembers for it.
/* global FROM_A_FOLDER, PracticeCard, python, shelfOfSite */
/* exported showPractice */

const practised = shelfOfSite("practice");

function showPractice(root) {
  if (FROM_A_FOLDER) return;
  const ask = (request) =>
    new Promise((resolve, reject) => {
      const ran = (_, [view, memory]) => {
        practised.set("memory", memory);
        resolve(view);
      };
      const cutShort = (_, words) => reject(new Error(words));
      python.run({ practice: [request, practised.get("memory")], ran, cutShort }, card.news);
    });
  const card = new PracticeCard(root, root.dataset.lesson, { ask, words: JSON.parse(root.dataset.words) });
}
