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

/** How well some words name the query: 1 if they are its words, less if they only end with them, or else 0. */
function fitOf(words, patterns) {
  const all = wordsOf(words);
  const last = all.slice(-patterns.length).join(" ");
  if (!patterns.every((pattern) => last.match(pattern))) return 0;
  return all.length === patterns.length ? 1 : 0.6;
}

const countIn = (text, pattern) => text.match(pattern)?.length ?? 0;

/** A lesson's section explains a term if it has it in bold, or failing that as its heading. An exercise does not. */
function scoreOf({ page, heading, text, terms, isLesson, isExercise }, patterns) {
  let score = 0;
  for (const pattern of patterns) {
    const [inTitle, inHeading, inText] = [page, heading, text].map((part) => countIn(part, pattern));
    if (!inHeading && !inText) return 0;
    score += 4 * inTitle + 5 * inHeading + Math.min(inText, 5);
  }
  if (!isLesson || isExercise) return score;
  const inBold = Math.max(0, ...terms.map((term) => fitOf(term, patterns)));
  return 3 * score + EXPLAINS * (inBold + fitOf(heading, patterns) / 2);
}

/** The sections that have every word, the best first. Of two as good, the page that says more on the subject wins. */
function ranked(sections, patterns) {
  const found = sections.map((one) => ({ ...one, score: scoreOf(one, patterns) })).filter(({ score }) => score);
  const byPage = Object.groupBy(found, ({ address }) => address);
  const worth = ({ score, address }) => score + byPage[address].length;
  return found.sort((a, b) => worth(b) - worth(a));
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
  const found = patterns.length ? ranked(await load(SETTINGS.index), patterns) : [];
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
