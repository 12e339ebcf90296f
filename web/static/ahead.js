// Getting ready before the learner asks: Python starts while they read, and offline.js keeps what has come.
/* global FROM_A_FOLDER, ROOT, SETTINGS, python */
/* exported getReady */

const READING = 1000; // milliseconds from the first scroll, which leave the network to the figures

function startPythonAhead() {
  const savesData = navigator.connection?.saveData || matchMedia("(prefers-reduced-data: reduce)").matches;
  if (savesData) return;
  if (SETTINGS.page === "your-table") python.start();
  else if (document.querySelector(".cell .run, .practice")) {
    addEventListener("scroll", () => setTimeout(() => python.start(), READING), { once: true });
  }
}

/** A browser has service workers only on HTTPS and localhost, and may refuse one even there. */
function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const nameWhatHasCome = () => {
    const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
    const ofPython = python.ready ? SETTINGS.python.files.map((address) => ROOT.href + address) : [];
    workers.controller?.postMessage([location.href, ...fetched, ...ofPython]);
  };
  python.onready = nameWhatHasCome;
  workers.addEventListener("controllerchange", nameWhatHasCome);
  addEventListener("load", nameWhatHasCome);
  // Files that were on their way when the worker took over have passed it by.
  new PerformanceObserver((list) => {
    const missed = list.getEntries().filter((entry) => !entry.workerStart);
    if (missed.length) workers.controller?.postMessage(missed.map((entry) => entry.name));
  }).observe({ type: "resource" });
  workers.register(`${ROOT.href}offline.js`, { updateViaCache: "none" }).catch(() => {});
}

function getReady() {
  if (FROM_A_FOLDER) return;
  keepForOffline();
  startPythonAhead();
}
