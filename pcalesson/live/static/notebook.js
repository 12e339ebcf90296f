// The notebook as a figure's host: ipywidgets hold the controls, and the kernel makes the frames.
/* global LiveFigure, REST, askerOf, keepKeysIn, takeFocus, unpack */

/** Move a widget at once, but tell Python only when it rests: that traffic would slow the frames. */
function setterOf(widget) {
  let resting;
  return (index) => {
    widget.set("continuous_update", false); // or the slider itself would tell Python
    widget.set("index", index);
    clearTimeout(resting);
    resting = setTimeout(() => {
      widget.set("continuous_update", true);
      if (widget.comm) widget.save_changes(); // its cell may have been run again meanwhile
    }, REST);
  };
}

async function render({ model, el, signal }) {
  // anywidget documents no way to show an ipywidgets slider, or to hear of a shutdown: see pyproject.toml.
  const manager = model.widget_manager;
  const words = model.get("words");
  const opening = await unpack(model.get("opening"));
  const widgets = await Promise.all(
    model.get("children").map((reference) => manager.get_model(reference.replace("IPY_MODEL_", ""))),
  );
  const views = await Promise.all(
    widgets.map((widget, i) => opening.controls[i].kind !== "hidden" && manager.create_view(widget)),
  );
  if (signal.aborted) return;

  const ask = askerOf(model, (_, packets) => packets);
  const setters = widgets.map(setterOf);
  const figure = new LiveFigure(el, opening, {
    inputs: views.map((view) => view?.el),
    position: () => widgets.map((widget) => widget.get("index")),
    set(controls, indices) {
      controls.forEach((control, i) => setters[control](indices[i]));
    },
    offers: () => true,
    frames: (positions) => ask({ want: "frames", positions }),
    open: unpack,
    stacked: async () => (await ask({ want: "stacked" }))[0],
    waiting: words.waiting,
    isDark: () => document.body.dataset.jpThemeLight === "false",
  });
  const theme = new MutationObserver(() => figure.followTheme());
  theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });

  for (const view of views.filter(Boolean)) view.trigger("displayed");
  for (const widget of widgets) widget.on("change:index", () => figure.moved(), figure);
  const { root } = figure;
  keepKeysIn(() => root, signal);
  // Jupyter gives the focus to a cell that is pressed, unless something in that cell has it already.
  root.addEventListener("mousedown", () => root.matches(":focus-within") || takeFocus(root), { capture: true });

  // The widgets hear of a restart, but not of a shutdown.
  const { kernel } = manager;
  const shutDown = () => figure.stop(words.shutDown);
  kernel?.disposed.connect(shutDown);
  model.on("comm_live_update", () => figure.stop(words.restarted));
  if (kernel === null) shutDown();
  else if (widgets.some((widget) => !widget.comm_live)) figure.stop(words.restarted);
  signal.addEventListener("abort", () => {
    theme.disconnect();
    kernel?.disposed.disconnect(shutDown);
    for (const widget of widgets) widget.off(null, null, figure);
    for (const view of views.filter(Boolean)) view.remove();
    figure.remove();
  });
}

export default { render };
