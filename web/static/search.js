// Search the sections that search.py lists, and mark the words on the page that a result leads to.
/* global _, SETTINGS, element, load */
/* exported markWords, showResults */

const MOST_RESULTS = 40;
const EXCERPT = 220; // characters
// English words are searched for on every language's pages. A plural finds its singular, and
// a word that starts with one of a group finds them all.
const ENDING = /(?<=...[^s])s$/u;
const SAME_WORDS = [
  ["standardis", "standardiz", "normalis", "normaliz", "z-scor"],
  ["centre", "centri", "center"],
  ["colour", "color"],
  ["analys", "analyz"],
  ["leak"],
  ["matrix", "matrices"],
];

// Writing that has no spaces between its words. A run of it is found anywhere in a sentence.
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]`;
const IS_UNSPACED = new RegExp(`[${UNSPACED}&&\\p{L}]`, "v");
const LETTER = String.raw`[\p{L}--${UNSPACED}]`;
const IN_A_WORD = String.raw`[${LETTER}\p{N}]`;
const WORD = new RegExp(`${IS_UNSPACED.source}+|[${IN_A_WORD}_]+(?:-[${IN_A_WORD}_]+)*`, "gv");
const PAUSE_AFTER = /[ ，。；：？！、]/g; // where an excerpt may start or end

const DASH = "\\s?(?:-|−|–)\\s?"; // so that n-1 finds n − 1
const EXPLAINS = 100; // points, which outweigh any number of mentions

const halfWidth = (text) => text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
const wordsOf = (text) => halfWidth(text).toLowerCase().replace(new RegExp(DASH, "gu"), "-").match(WORD) ?? [];

/** One pattern for each word of the query. It finds the words that start like it. */
function patternsOf(query) {
  return wordsOf(query).map((word) => {
    if (IS_UNSPACED.test(word)) return new RegExp(word, "giv");
    const same = SAME_WORDS.find((group) => group.some((start) => word.startsWith(start)));
    const start = same?.join("|") ?? word.replace(ENDING, "").replaceAll("-", DASH);
    const isWholeWord = word.length <= 2 || /\d$/.test(word);
    const rest = isWholeWord ? `(?!${IN_A_WORD})` : `${LETTER}*`;
    return new RegExp(`(?<!${IN_A_WORD})(?:${start})${rest}`, "giv");
  });
}

/** The query with a space between its words, for when no section has it as it was typed. */
function inWords(query) {
  const parts = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" }).segment(query);
  return [...parts].map(({ segment }) => (IS_UNSPACED.test(segment) ? ` ${segment} ` : segment)).join("");
}

/** How well some words name the query: 1 if they are its words, less if they only end with them, or else 0. */
function fitOf(words, patterns) {
  const all = wordsOf(words);
  const last = all.slice(-patterns.length).join(" ");
  if (!patterns.every((pattern) => last.match(pattern))) return 0;
  const unmatched = patterns.reduce((text, pattern) => text.replace(pattern, " "), last);
  if (IS_UNSPACED.test(unmatched)) return unmatched.endsWith(" ") ? 0.4 : 0;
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
  const length = IS_UNSPACED.test(text) ? EXCERPT / 2 : EXCERPT;
  const pauses = [...text.matchAll(PAUSE_AFTER)].map(({ index }) => index + 1);
  const found = text.search(pattern);
  const from = pauses.findLast((place) => place <= found - length / 3) ?? 0;
  const to = pauses.find((place) => place > Math.max(from + length, found + 1) && place < text.length);
  return `${from ? "… " : ""}${text.slice(from, to).trim()}${to ? " …" : ""}`;
}

/** Wrap the query's words in <mark>, and return the marks. */
function markWords(root, query) {
  const patterns = patternsOf(query);
  if (!patterns.length) return [];
  const any = new RegExp(patterns.map((pattern) => pattern.source).join("|"), "giv");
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
  const sections = patternsOf(query).length ? await load(SETTINGS.index) : [];
  const find = ranked(sections, patternsOf(query)).length ? query : inWords(query);
  const patterns = patternsOf(find);
  const found = ranked(sections, patterns);
  const list = document.getElementById("search-results");
  for (const { page, address, id, heading, text } of found.slice(0, MOST_RESULTS)) {
    const item = element("li", "", list);
    const href = `${address}?${new URLSearchParams({ find })}#${id}`;
    element("a", "", item, { href, textContent: heading === page ? page : `${page} › ${heading}` });
    element("p", "", item, { textContent: excerptOf(text, patterns[0]) });
  }
  markWords(list, find);
  document.querySelector("[name=q]").value = query;
  document.getElementById("search-summary").textContent = found.length
    ? _("Sections with “{query}”, the best first:", { query })
    : _("No section has “{query}”. Try fewer words, or the glossary.", { query });
}
