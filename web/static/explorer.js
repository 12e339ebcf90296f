// A frame's file is named after its controls' positions, such as 3-0-1.webp.
for (const explorer of document.querySelectorAll(".explorer")) {
  const form = explorer.querySelector("form");
  const failure = explorer.querySelector("[role=alert]");
  const controls = [...form.querySelectorAll(".control")];
  const stops = controls.map((control) => JSON.parse(control.dataset.stops));
  const position = () => controls.map((c) => +c.querySelector("[type=range], :checked").value);
  const address = (at) => `${explorer.dataset.frames}${at.join("-")}.webp`;
  const patch = Object.assign(new Image(), { alt: "", className: "dark-light", decoding: "sync" });
  const fetched = new Map(); // holding an image keeps it in the browser's memory cache

  const fetchNeighbours = () => {
    const at = position();
    at.forEach((index, i) => {
      for (const near of [index + 1, index - 1, index + 2, index - 2]) {
        const src = address(at.map((other, j) => (i === j ? near : other)));
        if (near in stops[i] && !fetched.has(src)) fetched.set(src, Object.assign(new Image(), { src }));
      }
    });
  };

  const label = () =>
    position().forEach((index, i) => {
      const slider = controls[i].querySelector("[type=range]");
      if (!slider) return;
      slider.nextElementSibling.textContent = stops[i][index];
      slider.setAttribute("aria-valuetext", stops[i][index]);
    });

  patch.onload = () => {
    failure.hidden = true;
    fetchNeighbours();
  };
  patch.onerror = () => (failure.hidden = false);
  form.oninput = () => {
    patch.src = address(position());
    if (!patch.isConnected) explorer.querySelector(".picture").append(patch);
    label();
  };
  form.onsubmit = () => false;
  form.addEventListener("focusin", fetchNeighbours);
  label();
  form.hidden = false;
}
