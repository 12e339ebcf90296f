// To Jupyter, a key pressed in a cell's output is a command: an arrow goes to another cell, and X cuts this one.
/* global window */

function render({ el, signal }) {
  const keepKey = ({ target, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    const bench = el.closest(".pca-bench");
    if (!bench?.contains(target)) return;
    const command = ctrlKey || metaKey;
    const runs = key === "Enter" && (shiftKey || altKey || command);
    const saves = key === "s" && command;
    target.toggleAttribute("data-lm-suppress-shortcuts", !runs && !saves);
    if (key === "Escape") bench.closest(".jp-Cell")?.focus({ preventScroll: true });
  };
  window.addEventListener("keydown", keepKey, { capture: true, signal });
}

export default { render };
