// A file's cells, with the role of each row and column. tables/grid_model.py decides; this paints and points.
//
// Rows and columns count from 1, and 0 is the heading. The host provides:
//   window([top, left, height, width])  a promise of those cells
//   find(text, [row, column])           a promise of the next place with this text
//   act(action, axis, spans)            give a role to the lines in these [first, last] spans
/* exported RoleGrid */

const AXES = ["row", "column"];
const CELL = [24, 104]; // pixels down and across
const HEADING = [44, 132];
const MOST_ROWS_IN_VIEW = 12;
const TILE = [48, 24]; // cells that are fetched at once
const MOST_TILES = 60;
const LONGEST_SCROLL = 5e6; // pixels; browsers refuse much more

function add(tag, className, parent, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }, properties));
}

const within = (value, low, high) => Math.max(low, Math.min(value, high));
const withValues = (words, values) => words.replace(/\{(\w+)\}/g, (whole, name) => values[name]);

class RoleGrid {
  tiles = new Map();
  stale = new Map(); // the tiles from before the last change, shown until the new ones come
  size = [0, 0];

  constructor(parent, host) {
    this.host = host;
    this.id = `pca-cell-${Math.random()}`;
    this.root = add("div", "pca-roles", parent);
    this.bars = AXES.map(() => add("div", "pca-role-bar", this.root, { role: "group" }));
    this.scroller = add("div", "pca-cells", this.root, { role: "grid", tabIndex: 0, ariaMultiSelectable: "true" });
    this.extent = add("div", "pca-extent", this.scroller, { role: "presentation" });
    this.body = add("div", "pca-in-view", this.extent, { role: "rowgroup" });
    const below = add("div", "pca-role-bar", this.root);
    this.search = add("input", "", below, { type: "search" });
    this.hint = add("span", "pca-role-hint", below, { role: "status" });

    this.scroller.onscroll = () => {
      if (`${this.corner}` !== `${this.painted}`) this.paint();
    };
    this.scroller.onkeydown = (event) => this.onKey(event);
    this.scroller.onpointerdown = (event) => this.onPress(event);
    this.search.onkeydown = ({ key }) => key === "Enter" && this.find();
    this.watcher = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    this.watcher.observe(this.root);
    this.select([0, 0]);
  }

  remove() {
    this.watcher.disconnect();
  }

  show(outline) {
    const isNew = outline.table !== this.outline?.table;
    this.outline = outline;
    this.size = [outline.height, outline.width];
    this.root.hidden = !outline.height;
    this.stale = isNew ? new Map() : new Map([...this.tiles].filter(([, tile]) => tile));
    this.tiles = new Map();
    if (outline.words) this.useWords(outline.words);
    this.makeButtons();
    if (isNew || this.cursor.some((at, axis) => at > this.size[axis])) {
      this.select([0, 0]);
      this.scroller.scrollTo(0, 0);
    }
    if (outline.pointAt) this.select(outline.pointAt);
    this.mustReveal = Boolean(outline.pointAt);
    this.fit();
  }

  /** They come with the outline, in the reader's language. */
  useWords(words) {
    this.words = words;
    this.scroller.ariaLabel = words.cells;
    Object.assign(this.search, { placeholder: words.find, ariaLabel: words.find });
    write(this.hint, words.hint);
    AXES.forEach((name, axis) => change(this.bars[axis], { ariaLabel: words[name].bar }));
  }

  /** The buttons stay while they are the same, so that the one that was pressed keeps the focus. */
  makeButtons() {
    const { roles = {}, roleNames, featureAxis } = this.outline;
    AXES.forEach((name, axis) => {
      const actions = Object.fromEntries((roles[name] ?? []).map((role) => [role, roleNames[role]]));
      if (name === featureAxis && roles[name]?.length) Object.assign(actions, this.words.actions);
      const bar = this.bars[axis];
      if (bar.dataset.actions === `${Object.keys(actions)}`) return;
      bar.dataset.actions = Object.keys(actions);
      bar.replaceChildren();
      add("b", "", bar);
      for (const [action, textContent] of Object.entries(actions)) {
        const onclick = () => {
          this.isUsed = true;
          this.host.act(action, name, this.spans[axis]);
        };
        add("button", "", bar, { type: "button", textContent, value: action, onclick });
      }
    });
  }

  // The selection

  /** `extend` reaches from the last place to this one. `more` adds to a selection that is not yet used. */
  select(place, { extend = false, more = false } = {}) {
    more &&= !this.isUsed; // or a line that has just got its role, and is out of view, would get the next too
    this.isUsed = false;
    write(this.hint, this.words?.hint ?? "");
    if (!extend) this.anchor = place;
    this.cursor = place;
    this.spans = place.map((at, axis) => {
      const from = this.anchor[axis] || at;
      const earlier = more || extend ? this.spans[axis].slice(0, extend ? -1 : undefined) : [];
      return at ? [...earlier, [Math.min(from, at), Math.max(from, at)]] : earlier;
    });
  }

  isSelected(axis, number) {
    return this.spans[axis].some(([first, last]) => first <= number && number <= last);
  }

  onPress({ target, shiftKey, ctrlKey, metaKey }) {
    const place = target.closest("[data-place]")?.dataset.place;
    if (!place) return;
    this.select(place.split(",").map(Number), { extend: shiftKey, more: ctrlKey || metaKey });
    this.paint();
  }

  /** With Ctrl, the arrow keys leave the selection alone, and Space adds to it. */
  onKey(event) {
    const { key, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const page = this.inView[0];
    const steps = {
      ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
      PageUp: [-page, 0], PageDown: [page, 0], " ": [0, 0],
      Home: isCommand ? [-Infinity, 0] : [0, -Infinity], End: isCommand ? [Infinity, 0] : [0, Infinity],
    };
    if (!(key in steps)) return;
    event.preventDefault();
    event.stopPropagation();
    const place = this.cursor.map((at, axis) => within(at + steps[key][axis], 0, this.size[axis]));
    if (isCommand && key.startsWith("Arrow")) this.cursor = place;
    else this.select(place, { extend: shiftKey, more: key === " " });
    this.reveal();
  }

  async find() {
    const place = await this.host.find(this.search.value, this.cursor);
    if (!place) {
      this.hint.textContent = withValues(this.words.notFound, { text: this.search.value });
      return;
    }
    this.select(place);
    this.reveal();
  }

  // Scrolling, which moves by whole cells

  fit() {
    if (!this.root.clientWidth) return; // its page is not on show
    const across = Math.max(1, Math.floor((this.root.clientWidth - HEADING[1] - 18) / CELL[1]));
    this.inView = [Math.min(MOST_ROWS_IN_VIEW, this.size[0]), Math.min(across, this.size[1])];
    this.steps = this.size.map((count, axis) => Math.min(CELL[axis], LONGEST_SCROLL / count));
    const [down, right] = this.size.map((count, axis) => (count - this.inView[axis]) * this.steps[axis]);
    const height = HEADING[0] + this.inView[0] * CELL[0];
    this.scroller.style.height = `${height + (right ? 18 : 2)}px`;
    this.extent.style.height = `calc(100% + ${down}px)`;
    this.extent.style.width = `calc(100% + ${right}px)`;
    this.body.style.width = `${this.scroller.clientWidth}px`;
    if (this.mustReveal) this.reveal(2);
    else this.paint();
    this.mustReveal = false;
  }

  /** The first row and the first column in view. */
  get corner() {
    const offsets = [this.scroller.scrollTop, this.scroller.scrollLeft];
    return offsets.map((offset, axis) => {
      const last = this.size[axis] - this.inView[axis];
      return 1 + within(Math.round(offset / this.steps[axis]), 0, last);
    });
  }

  reveal(margin = 0) {
    const [top, left] = this.corner.map((first, axis) => {
      const at = this.cursor[axis];
      const room = Math.min(margin, Math.floor((this.inView[axis] - 1) / 2));
      return at ? within(first, at + room - this.inView[axis] + 1, at - room) : first;
    });
    this.scroller.scrollTo((left - 1) * this.steps[1], (top - 1) * this.steps[0]);
    this.paint();
  }

  // Painting

  /** The tile that holds a cell, and the cell's place in it. It is fetched if it is not here. */
  tileOf(place) {
    const start = place.map((at, axis) => at - ((at - 1) % TILE[axis]));
    const key = `${start}`;
    const { tiles } = this;
    if (!tiles.has(key)) {
      if (tiles.size >= MOST_TILES) tiles.delete(tiles.keys().next().value);
      tiles.set(key, null);
      this.host.window([...start, ...TILE]).then((tile) => {
        tiles.set(key, tile);
        this.paint();
      });
    }
    return [tiles.get(key) ?? this.stale.get(key), place[0] - start[0], place[1] - start[1]];
  }

  /** What is known of a row or a column. */
  line(axis, number) {
    const [tile, ...inTile] = this.tileOf(this.painted.with(axis, number));
    return tile?.[AXES[axis]][inTile[axis]] ?? {};
  }

  paint() {
    if (!this.inView || !this.size[0] || !this.root.clientWidth) return;
    const { corner } = this; // read once: each reading after a change would lay the page out again
    this.painted = corner;
    const [rows, columns] = corner.map((first, axis) => Array.from({ length: this.inView[axis] }, (_, i) => first + i));
    const across = columns.map((number) => this.line(1, number));
    // The elements stay, so that a press and its release meet the same one.
    fill(this.body, rows.length + 1, "row").forEach((element, i) => {
      const row = i ? rows[i - 1] : 0;
      const down = row ? this.line(0, row) : {};
      element.ariaRowIndex = row + 1;
      fill(element, columns.length + 1, "gridcell").forEach((cell, j) => {
        this.paintCell(cell, [row, j ? columns[j - 1] : 0], [down, across[j - 1] ?? {}]);
      });
    });
    Object.assign(this.scroller, { ariaRowCount: this.size[0] + 1, ariaColCount: this.size[1] + 1 });
    this.scroller.setAttribute("aria-activedescendant", this.id);
    this.bars.forEach((bar, axis) => this.paintBar(bar, axis));
    // Fetch ahead of the arrow keys.
    for (const axis of [0, 1]) {
      for (const ahead of [-this.inView[axis], 2 * this.inView[axis]]) {
        this.tileOf(corner.with(axis, within(corner[axis] + ahead, 1, this.size[axis])));
      }
    }
  }

  paintCell(cell, place, lines) {
    const [row, column] = place;
    const roleOf = ({ role, hasGap }) => (hasGap ? this.words.hasGap : (this.outline.roleNames[role] ?? ""));
    const [tile, i, j] = row && column ? this.tileOf(place) : [];
    let text = tile?.cells[i]?.[j] ?? "";
    if (!column && row) text = `${row}  ${roleOf(lines[0])}`;
    if (!row && column) text = `${lines[1].name || column}\n${roleOf(lines[1])}`;
    if (!row && !column) text = this.words.row.none;
    const isSelected = place.some((at, axis) => at && this.isSelected(axis, at));
    const looks = lines.flatMap(({ role, hasGap }) => [role, hasGap && "LEFT_OUT"]);
    if (tile?.asked[i]?.[j]) looks.push("asked");
    const isCursor = `${place}` === `${this.cursor}`;
    write(cell, text);
    change(cell, {
      title: text,
      className: [...looks, isCursor && "cursor"].filter(Boolean).join(" "),
      id: isCursor ? this.id : "",
      role: !row ? "columnheader" : column ? "gridcell" : "rowheader",
      ariaSelected: `${isSelected}`,
      ariaColIndex: `${column + 1}`,
    });
    cell.dataset.place = place;
  }

  paintBar(bar, axis) {
    const spans = this.spans[axis];
    const count = spans.reduce((sum, [first, last]) => sum + last - first + 1, 0);
    const { none, one, named, many } = this.words[AXES[axis]];
    const line = count === 1 ? this.line(axis, spans[0][0]) : {};
    const title = count === 1 ? (line.name ? named : one) : count ? many : none;
    const values = { name: line.name, number: spans[0]?.[0], count: count.toLocaleString("en") };
    write(bar.firstChild, withValues(title, values));
    for (const button of bar.querySelectorAll("button")) {
      button.disabled = !count || (count > 1 && ["SAMPLE_NAME", "colour"].includes(button.value));
      if (!(button.value in this.words.actions)) button.ariaPressed = `${button.value === line.role}`;
    }
  }
}

/** Set only what differs, since each change makes the browser work out styles anew. */
function change(element, properties) {
  for (const [name, value] of Object.entries(properties)) if (element[name] !== value) element[name] = value;
}

/** The text node stays, for the same reason. */
function write(element, text) {
  change(element.firstChild ?? element.appendChild(new Text()), { data: text });
}

/** Give `parent` exactly `count` children. */
function fill(parent, count, role) {
  while (parent.children.length > count) parent.lastChild.remove();
  while (parent.children.length < count) add("div", "", parent, { role });
  return [...parent.children];
}
