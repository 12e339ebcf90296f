// Messages in the page's language. language.py puts WORDS and formOf in front. A message's id is its English.
/* global WORDS, formOf */

const withValues = (text, values = {}) => text.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

// These are globals, since a page may have a script of its own.
window.pgettext = (context, text, values) => withValues(WORDS[`${context}|${text}`]?.[0] ?? text, values);
window._ = (text, values) => withValues(WORDS[`|${text}`]?.[0] ?? text, values);
window.ngettext = (one, many, count, values) =>
  withValues(WORDS[`|${one}`]?.[formOf(count)] ?? (count === 1 ? one : many), values);
