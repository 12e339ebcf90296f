// What the build tells a page, and the data that it has stored.
/* global element */
/* exported FROM_A_FOLDER, ROOT, SETTINGS, load */

const SETTINGS = JSON.parse(document.getElementById("settings").textContent);
const ROOT = new URL(`./${SETTINGS.root}`, location);
const FROM_A_FOLDER = location.protocol === "file:";

/** The content of one of the scripts that files.py writes. `address` is from the site's root. */
function load(address) {
  return new Promise((resolve, onerror) => {
    const onload = ({ target }) => {
      target.remove();
      resolve(target.content);
    };
    element("script", "", document.head, { src: SETTINGS.root + address, onload, onerror });
  });
}
