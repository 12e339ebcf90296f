// The learner's work, in the browser's storage. Each cell has entries of its own, so that two tabs never
// overwrite each other's cells. What the storage refuses is kept in memory for as long as the page is open.
/* global ROOT */
/* exported Shelf, answers, isCurrent, onOtherTabs, results, shelfOfSite, solvedBy, solvedExercises, sourceOf */

const FORMAT = 2;
// A browser has one storage for all the sites of a host name. A USB stick's drive letter may change.
const SITE = ROOT.pathname.replace(/^\/[A-Z]:/i, "");

class Shelf {
  unsaved = new Map();

  constructor(prefix) {
    this.prefix = prefix;
  }

  get(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return JSON.parse(localStorage.getItem(this.prefix + key));
    } catch {
      return null;
    }
  }

  /** A `value` of null removes the entry. */
  set(key, value) {
    try {
      if (value) localStorage.setItem(this.prefix + key, JSON.stringify(value));
      else localStorage.removeItem(this.prefix + key);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }

  keys() {
    return [...new Set([...this.storedKeys(), ...this.unsaved.keys()])];
  }

  storedKeys() {
    try {
      const ours = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      return ours.map((name) => name.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}

const shelfOfSite = (name) => new Shelf(`pcalesson:${FORMAT}:${SITE}:${name}:`);

// { lesson, source }, for each cell that has been edited. An exercise's cell has the exercise's name as its key.
const answers = shelfOfSite("answer");
// { source, language, unedited, status, outputs, solved }: the last run of a cell that is edited or solved something.
// `solved` has each exercise that the run found right, with sourceOf(that exercise) at the time.
const results = shelfOfSite("result");

/** What the learner has written in a cell, or null. */
const sourceOf = (key) => answers.get(key)?.source ?? null;

/** Whether the cell still holds the code that gave this result. */
const isCurrent = (key, result) => Boolean(result) && sourceOf(key) === (result.unedited ? null : result.source);

/** The exercises that a cell's last run solved. A verdict counts until that cell changes, or the exercise's own. */
function solvedBy(key) {
  const result = results.get(key);
  if (!isCurrent(key, result)) return [];
  return Object.keys(result.solved).filter((name) => name === key || result.solved[name] === sourceOf(name));
}

const solvedExercises = () => new Set(results.keys().flatMap(solvedBy));

/** A page that comes back by the Back button has heard of no changes meanwhile. */
function onOtherTabs(action) {
  for (const kind of ["storage", "pageshow", "focus"]) addEventListener(kind, action);
}
