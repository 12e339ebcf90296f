// The contents: what is solved, and the drawer that holds them on a narrow screen.
/* global solvedExercises */
/* exported setUpContents, showSolved */

function showSolved() {
  const allSolved = solvedExercises();
  for (const link of document.querySelectorAll("a[data-exercises]:not([data-exercises=''])")) {
    const names = link.dataset.exercises.split(" ");
    const solved = names.filter((name) => allSolved.has(name)).length;
    link.dataset.solved = solved === names.length ? "✓" : solved ? `${solved}/${names.length}` : "";
  }
}

function setUpContents() {
  const contents = document.getElementById("contents");
  const showPresentPage = () => {
    contents.scrollTop = contents.querySelector("[aria-current]")?.offsetTop - contents.clientHeight / 3;
  };
  contents.onclick = ({ target }) => {
    if (target.closest("a")) contents.togglePopover(false);
  };
  contents.ontoggle = showPresentPage;
  showPresentPage();
  showSolved();
}
