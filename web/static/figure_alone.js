// A figure on a page of its own: it fills the window, and the address follows its controls.
/* global STACK_BELOW */
/* exported showAlone */

const LEAST_SCALE = 0.7; // in a window too low for this, the page scrolls
const MARGIN = 8; // pixels, as in figures.css

/** Enlarge the whole figure, its controls too, so that the back of a room can read them. */
function fillWindow(place, figure) {
  const { root } = figure;
  const { width } = figure.opening.layout;
  const across = document.documentElement.clientWidth - 2 * MARGIN;
  const isNarrow = across < STACK_BELOW;
  root.style.width = isNarrow ? "" : `${Math.min(width, across)}px`;
  const down = innerHeight - 2 * MARGIN - document.querySelector(".figure-tools").offsetHeight;
  const fitting = Math.min(across / root.offsetWidth, down / root.offsetHeight);
  const scale = isNarrow ? 1 : Math.max(LEAST_SCALE, fitting);
  root.style.scale = scale;
  place.style.height = `${Math.floor(scale * root.offsetHeight)}px`;
  if (scale === figure.magnified) return;
  figure.magnified = scale;
  figure.resize();
}

function setUpSharing(figure, link) {
  const dialog = document.querySelector("dialog");
  const [address, frame] = dialog.querySelectorAll("textarea");
  document.querySelector(".share").onclick = () => {
    const height = Math.ceil(figure.opening.layout.height) + 40 * figure.rows.length + 60;
    const iframe = document.createElement("iframe");
    const title = document.querySelector("h1").textContent;
    Object.assign(iframe, { src: link.address, title, width: "100%", height, allow: "fullscreen" });
    iframe.style.border = "0";
    address.value = link.address;
    frame.value = iframe.outerHTML;
    dialog.showModal();
  };
  for (const box of [address, frame]) box.onfocus = () => box.select();
}

function setUpFullScreen() {
  const button = document.querySelector(".full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  };
}

function showAlone(place, figure, link) {
  const unknown = document.querySelector(".unknown-position");
  const fit = () => fillWindow(place, figure);
  const follow = () => {
    unknown.hidden = link.follow(location.hash);
    fit();
  };
  follow();
  addEventListener("hashchange", follow);
  link.whenChanged(() => {
    history.replaceState(null, "", new URL(link.address).hash || location.pathname);
    unknown.hidden = true;
  });
  addEventListener("resize", fit);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(figure.root);
  setUpSharing(figure, link);
  setUpFullScreen();
}
