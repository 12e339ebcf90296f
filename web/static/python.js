// The page's end of Python: it starts the worker, shows its progress, and stops it.
/* global _, ROOT, SETTINGS, element */
/* exported Python */

const STOPPED = _("Stopped. If it would never have ended, look for an endless loop.");
const NO_PYTHON = _("Python could not be loaded. Check the connection and try again, or reload the page.");
const CRASHED = _("Python broke down in this cell, perhaps for lack of memory. It starts afresh at the next run.");

/**
 * A job has `sources` and their `originals`, `ran(i, result)` for each cell that runs, and `cutShort(i, words)`.
 * A job with a `practice` request or a `call` in place of the cells has one result.
 */
class Python {
  jobs = []; // the first is the one that is running
  onready = null;

  constructor() {
    this.status = Object.assign(document.createElement("span"), { className: "python", hidden: true });
    const stop = () => this.end(STOPPED);
    this.stop = element("button", "", this.status, { type: "button", textContent: _("Stop"), onclick: stop });
    this.progress = element("progress", "", this.status, { ariaLabel: _("Python's download") });
    this.words = element("span", "", this.status, { role: "status" });
  }

  /** Have Python ready. What it is doing shows in `bar`, or where it last showed. */
  start(bar) {
    if (bar && this.status.parentNode !== bar) bar.append(this.status);
    if (this.worker) return;
    const root = ROOT.href;
    this.ready = false;
    this.loaded = 0;
    this.worker = new Worker(root + SETTINGS.python.worker, { type: "module" });
    this.worker.onmessage = ({ data, target }) => target === this.worker && this.hear(data);
    this.worker.onerror = () => this.hear({ failed: true });
    this.worker.postMessage({ ...SETTINGS.python, root, language: SETTINGS.language });
    this.show();
  }

  run(job, bar) {
    this.start(bar);
    this.jobs.push(job);
    const { sources, originals, practice, call } = job;
    this.worker.postMessage({ sources, originals, practice, call });
    this.show();
  }

  /** The text that a function of Python returns. Its `values` are strings, numbers, or Uint8Arrays for bytes. */
  call(module, name, values) {
    return new Promise((resolve, reject) => {
      const ran = (_, { text, error }) => (error ? reject(new Error(error)) : resolve(text));
      const cutShort = (_, words) => reject(new Error(words));
      this.run({ call: { module, name, values }, ran, cutShort });
    });
  }

  hear({ failed, result, ...news }) {
    if (failed) return this.end(this.ready ? CRASHED : NO_PYTHON);
    Object.assign(this, news);
    if (news.ready) this.onready?.();
    if (result) {
      const [job] = this.jobs;
      if (!job.sources || this.running === job.sources.length - 1) this.jobs.shift();
      job.ran(this.running, result);
      this.running = undefined;
    }
    this.show();
  }

  /** Nothing can interrupt Python on a static host, so its thread is ended. */
  end(words) {
    this.worker?.terminate();
    this.jobs.splice(0).forEach((job, place) => job.cutShort(place === 0 ? this.running : undefined, words));
    this.worker = undefined;
    this.running = undefined;
    this.show();
  }

  /** Start afresh. Nothing else undoes what a cell did to a library, such as a print option. */
  forget() {
    if (!this.ready || this.jobs.length) return;
    this.end();
    this.status.remove();
    this.start();
  }

  show() {
    const megabytes = Math.round(SETTINGS.python.size / 1e6);
    const loading = this.loaded < 1 ? _("Loading Python ({megabytes} MB)…", { megabytes }) : _("Starting Python…");
    const words = this.ready ? _("Running…") : loading;
    if (this.words.textContent !== words) this.words.textContent = words;
    this.progress.hidden = this.ready;
    this.progress.value = this.loaded;
    this.stop.hidden = !this.jobs.length;
    this.status.hidden = !this.worker || (this.ready && !this.jobs.length);
  }
}
