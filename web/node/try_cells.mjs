// Reads each lesson's code cells, and runs them in the page's own Python.
// Writes their results, and the bytecode of the modules that they used and of the further `modules`.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Node would bury the message under a megabyte of Pyodide's source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { archive, lessons, modules = [] } = await json(process.stdin);
const pyodide = await loadPyodide();
pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "wheel");
const { Session } = pyodide.pyimport("web.session");

function tryCells(sources) {
  const session = Session();
  return sources.map((source) => JSON.parse(session.run(source, source)));
}

const results = lessons.map(tryCells);
for (const name of modules) pyodide.pyimport(name);
const bytecode = JSON.parse(pyodide.pyimport("web.bytecode").of_loaded_modules());
console.log(JSON.stringify({ results, bytecode }));
