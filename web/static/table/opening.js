// The ways in which a table arrives: chosen, dropped, pasted, or as an example.
/* global all, fail, one, openTable */

const MOST_BYTES = Number(document.getElementById("your-table").dataset.mostBytes);

const startPython = () => window.pagePython.start(one("#python-status"));

/** A file that is too large is refused before it is read, and without Python. */
async function openBlob(blob, ...request) {
  if (blob.size > MOST_BYTES) return fail("too-large");
  const content = await blob.arrayBuffer().catch(() => fail("not-a-file"));
  if (!content) return;
  startPython();
  openTable(...request, new Uint8Array(content));
}

function openFiles(files) {
  if (files.length > 1) fail("several-files");
  else if (files.length) openBlob(files[0], "open_file", files[0].name);
}

const openCells = (text) => openBlob(new Blob([text]), "open_pasted");

function listen() {
  const sources = one("#sources");
  const holdsFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  one("[type=file]").onchange = ({ target }) => {
    openFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again, once it has changed
  };
  one("textarea").onchange = ({ target }) => {
    if (target.value.trim()) openCells(target.value);
    target.value = "";
  };
  // The cells never go into the box, where many thousands of lines would hold the page up.
  document.addEventListener("paste", (event) => {
    if (event.target.matches?.("input:not([type=file])")) return;
    event.preventDefault();
    const text = event.clipboardData.getData("text/plain");
    if (text.trim()) openCells(text);
    else openFiles([...event.clipboardData.files]);
  });
  document.addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    sources.classList.add("awaits");
  });
  document.addEventListener("dragleave", () => sources.classList.remove("awaits"));
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    sources.classList.remove("awaits");
    openFiles([...event.dataTransfer.files]);
  });
  for (const button of all("[data-example]")) {
    button.onclick = () => {
      startPython();
      openTable("open_example", button.id);
    };
    if (location.hash === `#${button.id}`) button.click();
  }
  if (!navigator.connection?.saveData) startPython();
}

if (location.protocol === "file:") {
  document.getElementById("needs-a-host").hidden = false;
  one("#sources").disabled = true;
} else listen();
