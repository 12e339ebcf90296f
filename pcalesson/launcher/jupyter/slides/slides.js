// A slide show for JupyterLab and Notebook 7, which load this file as it stands.
// It also brings the workbench and the practice cards back after a reload, and adds a font for Chinese.
//
// The notebook's own cells are the slides, so figures and exercises stay live. The show only sets
// classes, with which slides.css fills the screen, and it takes the keys before Jupyter sees them.
(() => {
  const STYLE_SHEET = new URL("slides.css", document.currentScript.src);
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const CARD = "pcalesson-practice"; // as in launcher/stills.py
  const PAGE_KEYS = { PageDown: 1, PageUp: -1 }; // what a clicker sends
  const OTHER_KEYS = {
    ArrowRight: 1, ArrowDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, End: Infinity, Home: -Infinity,
  };
  const SETTLING = 8; // frames in which Jupyter may still be guessing the cells' heights
  const CONTROLS = ".pca-figure *, [role=slider], input, select, textarea";
  const POP_UPS = ".jp-Dialog, .lm-Menu, .jp-Completer:not(.lm-mod-hidden)";
  const CHINESE = "U+2E80-9FFF, U+FF00-FFEF"; // the browser fetches the font for these alone

  // From launcher/page_words.py. A server that was started before the course was installed has none.
  const { pcalesson: course } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  /** In the language of Jupyter's own menus. */
  const word = (name) => (course?.words[document.documentElement.lang] ?? course?.words.en)?.[name] ?? name;

  function element(tag, parent, properties) {
    return parent.appendChild(Object.assign(document.createElement(tag), properties));
  }

  const slideType = (cell) => cell.model.getMetadata("slideshow")?.slide_type;
  const startsSlide = (cell) => ["slide", "subslide"].includes(slideType(cell));
  const isTextOrFigure = ({ model }) => model.type === "markdown" || model.getMetadata("tags")?.includes("explorer");

  /** A list of cells for each slide. If the notebook marks none, each text and each figure starts one. */
  function slidesOf({ widgets: cells }) {
    const starts = cells.some(startsSlide) ? startsSlide : isTextOrFigure;
    const slides = [];
    for (const cell of cells) {
      if (["skip", "notes"].includes(slideType(cell))) continue;
      if (starts(cell) || !slides.length) slides.push([]);
      slides.at(-1).push(cell);
    }
    return slides;
  }

  /** Would Jupyter take this key out of the editor and into the next cell, or split the cell? */
  function leavesCell({ key, shiftKey, ctrlKey }, editor) {
    const { line, column } = editor.getCursorPosition();
    const atEnd = line === editor.lineCount - 1 && column === editor.getLine(line).length;
    if (key === "ArrowUp") return !shiftKey && line === 0 && column === 0;
    if (key === "ArrowDown") return !shiftKey && atEnd;
    return ctrlKey && shiftKey && ["-", "_"].includes(key);
  }

  class Show {
    ending = new AbortController();
    cells = [];

    constructor(app, notebook) {
      Object.assign(this, { app, notebook, scroller: notebook.outerNode, config: notebook.notebookConfig });
      const { widgets: cells, activeCell, activeCellIndex } = notebook;
      const first = slidesOf(notebook).findLastIndex(([cell]) => cells.indexOf(cell) <= activeCellIndex);
      const inView = cells.find((cell) => this.heightOf(cell) >= 0) ?? activeCell;
      this.before = { number: Math.max(first, 0), activeCell, inView, height: this.heightOf(inView) };

      const { signal } = this.ending;
      this.addBar();
      this.fillScreen(true);
      this.goTo(first);
      window.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
      // A double click would turn text back into Markdown.
      notebook.node.addEventListener("dblclick", (event) => event.stopPropagation(), { capture: true, signal });
      const bringIntoView = ({ target }) => target.open && target.scrollIntoView({ block: "nearest" });
      notebook.node.addEventListener("toggle", bringIntoView, { capture: true, signal });
      // A link opens its page in Jupyter, where the show would cover it.
      const followLink = ({ target }) => target.closest("a[href]") && this.leave();
      notebook.node.addEventListener("click", followLink, { capture: true, signal });
      app.shell.currentChanged.connect(this.leave, this);

      // In full screen, the browser keeps Escape to itself. If it refuses, the show fills the window.
      document.addEventListener("fullscreenchange", () => document.fullscreenElement || this.leave(), { signal });
      document.documentElement.requestFullscreen?.().catch(() => {});
    }

    addBar() {
      this.bar = element("nav", document.body, { className: "pca-show-bar", ariaLabel: word("name") });
      const button = (textContent, onclick) => element("button", this.bar, { textContent, onclick });
      button(word("leave"), () => this.leave());
      this.previous = button(word("previous"), () => this.goTo(this.number - 1));
      this.counter = element("span", this.bar, { role: "status" });
      this.next = button(word("next"), () => this.goTo(this.number + 1));
    }

    fillScreen(on) {
      const { notebook, config } = this;
      // Jupyter would leave cells off the page until it is idle, or until they are scrolled to.
      notebook.notebookConfig = on ? { ...config, windowingMode: "none" } : config;
      notebook.update();
      notebook.toggleClass("pca-show", on);
      for (let above = notebook.node.parentElement; above; above = above.parentElement) {
        above.classList.toggle("pca-behind-show", on);
      }
    }

    /** How far below the top of the notebook's window a cell starts. */
    heightOf(cell) {
      return cell.node.getBoundingClientRect().top - this.scroller.getBoundingClientRect().top;
    }

    display(cells) {
      for (const cell of this.cells) cell.removeClass("pca-on-slide");
      for (const cell of cells) cell.addClass("pca-on-slide");
      this.cells = cells;
    }

    activate(cell) {
      const { notebook } = this;
      notebook.mode = "command";
      notebook.activeCellIndex = notebook.widgets.indexOf(cell);
      cell.node.focus({ preventScroll: true });
    }

    goTo(number) {
      const slides = slidesOf(this.notebook);
      this.number = Math.max(0, Math.min(number, slides.length - 1));
      this.display(slides[this.number]);
      this.activate(this.cells.find((cell) => cell.model.type === "code") ?? this.cells[0]); // for Shift+Enter
      this.scroller.scrollTop = 0;
      this.counter.textContent = `${this.number + 1} / ${slides.length}`;
      this.previous.disabled = this.number === 0;
      this.next.disabled = this.number === slides.length - 1;
    }

    onKey(event) {
      const { key, target, shiftKey } = event;
      const command = event.ctrlKey || event.metaKey;
      const modified = command || event.altKey;
      const editing = target.closest(".jp-Cell-inputArea .cm-editor");
      const take = (action) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        action?.();
      };
      if (key in PAGE_KEYS && !modified) return take(() => this.goTo(this.number + PAGE_KEYS[key]));
      if (document.querySelector(POP_UPS) || (key === "s" && command)) return;
      if (key === "Escape") return take(() => this.leave());
      if (key === "Enter" && (shiftKey || modified)) return take(() => this.app.commands.execute("notebook:run-cell"));
      if (editing) return leavesCell(event, this.notebook.activeCell.editor) && take();
      if (target.matches(CONTROLS)) return;
      if (key in OTHER_KEYS && !modified) {
        const step = OTHER_KEYS[key];
        if (shiftKey && /Up|Down/.test(key)) return take(() => this.scroller.scrollBy(0, (step * innerHeight) / 4));
        return take(() => this.goTo(this.number + (shiftKey && key === " " ? -1 : step)));
      }
      event.stopPropagation(); // to Jupyter, X would cut the cell; the browser's own keys still work
    }

    /** The notebook is as it was, and at the slide that was reached if that is another one. */
    async leave() {
      const [top] = this.cells;
      const { activeCell, inView, height } =
        this.number === this.before.number ? this.before : { activeCell: top, inView: top, height: 0 };
      this.ending.abort();
      this.app.shell.currentChanged.disconnect(this.leave, this);
      if (document.fullscreenElement) document.exitFullscreen();
      this.bar.remove();
      this.display([]);
      this.fillScreen(false);
      if (!this.notebook.isVisible) return;
      this.activate(activeCell);
      for (let frame = 0; frame < SETTLING; frame++) {
        this.scroller.scrollTop += this.heightOf(inView) - height;
        await new Promise(requestAnimationFrame);
      }
    }
  }

  /** A notebook is saved with a still of the workbench or of a card. While its kernel has the real one, show that. */
  async function bringBackWidgets({ context, sessionContext, model }) {
    await Promise.all([context.ready, sessionContext.ready]);
    const reply = await sessionContext.session?.kernel?.requestCommInfo({ target_name: "jupyter.widget" });
    for (const id of Object.keys(reply?.content.comms ?? {})) {
      const cellId = id.match(/^pcalesson:\w+:(.+)/)?.[1]; // as live/showing.py makes it
      const outputs = [...model.cells].find((cell) => cell.id === cellId)?.outputs;
      if (!outputs) continue;
      const saved = outputs.toJSON();
      if (saved.some(({ data }) => data?.[WIDGET_VIEW]?.model_id === id)) continue;
      // Only the picture and its words are taken from the file, since the output must be trusted.
      const still = saved.findLast(({ metadata }) => metadata?.["image/png"]?.alt || metadata?.[CARD]);
      const data = { [WIDGET_VIEW]: { version_major: 2, version_minor: 0, model_id: id } };
      for (const type of ["image/png", "text/plain"]) if (still?.data[type]) data[type] = still.data[type];
      outputs.clear();
      outputs.trusted = true;
      outputs.add({ output_type: "display_data", data, metadata: still?.metadata ?? {} });
    }
  }

  /** In code, a character is as wide as two letters, so that printed tables line up. */
  function addFont({ family, url }) {
    const add = (name, sizeAdjust) => {
      const face = new FontFace(name, `url("${url}")`, { unicodeRange: CHINESE, sizeAdjust });
      document.fonts.add(face);
      face.loaded.then(() => document.body.classList.add("pca-han")); // once some text has needed it
    };
    add(family, "100%");
    add(`${family} in code`, "120.4%");
  }

  function activate(app) {
    const seen = new WeakSet();
    const onNotebook = () => {
      const panel = app.shell.currentWidget;
      if (!panel?.content?.hasClass?.("jp-Notebook") || seen.has(panel)) return;
      seen.add(panel);
      bringBackWidgets(panel).catch(() => {}); // its kernel went away meanwhile
    };
    app.shell.currentChanged?.connect(onNotebook);
    app.restored.then(onNotebook);
    element("link", document.head, { rel: "stylesheet", href: STYLE_SHEET });
    if (course) addFont(course.font);
    const notebook = () => app.shell.currentWidget?.content;
    const canStart = () =>
      Boolean(notebook()?.hasClass?.("jp-Notebook") && !notebook().hasClass("pca-show") && slidesOf(notebook()).length);
    app.commands.addCommand("pcalesson:slide-show", {
      label: ({ toolbar }) => word(toolbar ? "name" : "start"),
      caption: () => word("caption"),
      describedBy: { args: {} },
      isEnabled: ({ toolbar }) => toolbar || canStart(), // a button is asked before its notebook has loaded
      execute: () => void (canStart() && new Show(app, notebook())),
    });
  }

  // What JupyterLab 4 asks of a prebuilt extension, as is `_build` in package.json. Its builder
  // would write both, and neither is documented, so pyproject.toml keeps JupyterLab at 4.7.
  // This extension imports nothing, so it shares nothing.
  const plugin = { id: "pcalesson-slides:plugin", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["pcalesson-slides"] = { init() {}, get: async () => () => plugin };
})();
