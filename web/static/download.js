// On file://, a browser shows a linked notebook as text, and will not fetch it. It does load a
// script, so each notebook has a copy that calls saveNotebook.
/* exported saveNotebook */
function saveNotebook(download, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-ipynb+json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}

if (location.protocol === "file:") {
  for (const link of document.querySelectorAll("a.download[href$='.ipynb']")) {
    link.onclick = () => {
      document.head.append(Object.assign(document.createElement("script"), { src: `${link.href}.js` }));
      return false;
    };
  }
}
