// Take over the work that sites up to version 0.3.0 stored under keys that all of a host name's sites shared.
// Each site copies it once. The old entries stay, since another site may still use them or have yet to copy them.
/* global ROOT, Shelf, answers, results, shelfOfSite, sourceOf */
/* exported stopWaitingFor, takeOverEarlierWork */

const CHECK = /^[^#\n]*?\bcheck\(\s*(?:name\s*=\s*)?["']([^"'\n]+)["']/gm;

const earlierAnswers = new Shelf("pcalesson:answer:");
const earlierResults = new Shelf("pcalesson:result:");
const takeover = shelfOfSite("takeover"); // "waiting": the keys not yet copied, which is none unless storage is full

/** An earlier result has only the status of its last verdict, which is about the exercise that was checked last. */
function converted(key, result) {
  if (typeof result?.source !== "string") return null;
  const name = [...result.source.matchAll(CHECK)].at(-1)?.[1] ?? key;
  return { ...result, solved: result.status === "right" ? { [name]: sourceOf(name) } : {} };
}

function takeOverEarlierWork() {
  const keys = takeover.get("waiting") ?? earlierAnswers.keys();
  takeover.set("waiting", keys); // first, while there is room for it
  for (const key of keys) answers.set(key, answers.get(key) ?? earlierAnswers.get(key));
  for (const key of keys) results.set(key, results.get(key) ?? converted(key, earlierResults.get(key)));
  takeover.set("waiting", keys.filter((key) => answers.unsaved.has(key) || results.unsaved.has(key)));
  addEventListener("storage", followEarlierTab);
}

/** The learner has changed this cell, so its earlier answer must not be copied in later. */
function stopWaitingFor(key) {
  const keys = takeover.get("waiting") ?? [];
  if (keys.includes(key)) takeover.set("waiting", keys.filter((other) => other !== key));
}

/** A tab that was opened before this site was rebuilt still writes the old entries. */
function followEarlierTab({ key: entry, oldValue, newValue, url }) {
  if (!entry || !url.startsWith(`${ROOT}notebooks/`)) return;
  if (entry.startsWith(earlierAnswers.prefix)) {
    const key = entry.slice(earlierAnswers.prefix.length);
    const wasInStep = sourceOf(key) === (JSON.parse(oldValue)?.source ?? null);
    if (wasInStep) answers.set(key, JSON.parse(newValue));
  } else if (entry.startsWith(earlierResults.prefix)) {
    const key = entry.slice(earlierResults.prefix.length);
    const result = converted(key, JSON.parse(newValue));
    if (result?.source === sourceOf(key)) results.set(key, result);
  }
}
