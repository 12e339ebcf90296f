// Search the sections that search.py lists, and mark the words on the page that a result leads to.
/* global SETTINGS, element, load */
/* exported markWords, showResults */

const MOST_RESULTS = 40;
const EXCERPT = 220; // characters
const ENDING = new RegExp(SETTINGS.search.ending, "u");

const DASH = "\\s?[-−–]\\s?"; // so that n-1 finds n − 1
const EXPLAINS = 100; // points, which outweigh any number of mentions

const wordsOf = (text) =>
  text.toLowerCase().replace(new RegExp(DASH, "gu"), "-").match(/[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*/gu) ?? [];

/** One pattern for each word of the query. It finds the words that start like it, as languages/ says. */
function patternsOf(query) {
  return wordsOf(query).map((word) => {
    const same = SETTINGS.search.sameWords.find((group) => group.some((start) => word.startsWith(start)));
    const start = same?.join("|") ?? word.replace(ENDING, "").replaceAll("-", DASH);
    const isWholeWord = word.length <= 2 || /\d$/.test(word);
    const rest = isWholeWord ? "(?![\\p{L}\\p{N}])" : "[\\p{L}]*";
    return new RegExp(`(?<![\\p{L}\\p{N}])(?:${start})${rest}`, "giu");
  });
}

/** Whether these words are the query's, and no more. */
function isNameFor(words, patterns) {
  return wordsOf(words).length === patterns.length && patterns.every((pattern) => words.match(pattern));
}

/** A lesson's section explains a term if it has it in bold, or failing that as its heading. */
function scoreOf({ page, heading, text, terms, isLesson }, patterns) {
  if (!patterns.length) return 0;
  let score = 0;
  if (isLesson && terms.some((term) => isNameFor(term, patterns))) score += EXPLAINS;
  if (isNameFor(heading, patterns)) score += EXPLAINS / 2;
  for (const pattern of patterns) {
    const [inTitle, inHeading, inText] = [page, heading, text].map((part) => part.match(pattern)?.length ?? 0);
    if (!inHeading && !inText) return 0;
    score += 2 * inTitle + 5 * inHeading + Math.min(inText, 5);
  }
  return isLesson ? 3 * score : score;
}

function excerptOf(text, pattern) {
  const from = text.lastIndexOf(" ", text.search(pattern) - EXCERPT / 3) + 1;
  const to = text.indexOf(" ", from + EXCERPT);
  return `${from ? "… " : ""}${to < 0 ? text.slice(from) : `${text.slice(from, to)} …`}`;
}

/** Wrap the query's words in <mark>, and return the marks. */
function markWords(root, query) {
  const patterns = patternsOf(query);
  if (!patterns.length) return [];
  const any = new RegExp(patterns.map((pattern) => pattern.source).join("|"), "giu");
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    if (node.parentElement.closest("textarea, style, .math, .solution, .on-paper, .about-the-page")) continue;
    for (const { 0: word, index } of [...node.data.matchAll(any)].reverse()) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      range.surroundContents(document.createElement("mark"));
    }
  }
  return [...root.querySelectorAll("mark")];
}

async function showResults(query) {
  const patterns = patternsOf(query);
  const scored = (await load(SETTINGS.index)).map((section) => ({ ...section, score: scoreOf(section, patterns) }));
  const found = scored.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  const list = document.getElementById("search-results");
  for (const { page, address, id, heading, text } of found.slice(0, MOST_RESULTS)) {
    const item = element("li", "", list);
    const href = `${address}?${new URLSearchParams({ find: query })}#${id}`;
    element("a", "", item, { href, textContent: heading === page ? page : `${page} › ${heading}` });
    element("p", "", item, { textContent: excerptOf(text, patterns[0]) });
  }
  markWords(list, query);
  document.querySelector("[name=q]").value = query;
  document.getElementById("search-summary").textContent = found.length
    ? `Sections with “${query}”, the best first:`
    : `No section has “${query}”. Try fewer words, or the glossary.`;
}
