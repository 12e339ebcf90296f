// To Jupyter, a key pressed in a cell's output is a command: X cuts the cell, and M makes it text.
/* exported keepKeysIn */

/** `findRoot()` gives the element whose keys are its own, apart from those that run and save. */
function keepKeysIn(findRoot, signal) {
  const sortKey = ({ target, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    if (!findRoot()?.contains(target)) return;
    const command = ctrlKey || metaKey;
    const runs = key === "Enter" && (shiftKey || altKey || command);
    const saves = key === "s" && command;
    // The mark must be on the focused element itself. On a parent, it stops none of those commands.
    target.toggleAttribute("data-lm-suppress-shortcuts", !runs && !saves);
    if (key === "Escape") target.closest(".jp-Cell")?.focus({ preventScroll: true });
  };
  // Notebook 7 takes keys as they reach the document, so only the window hears of them in time.
  window.addEventListener("keydown", sortKey, { capture: true, signal });
}
