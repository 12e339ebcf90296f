// Notes when the hand acts, and when the page has painted a new picture, whoever made it.
{
  const watch = (window.watch = { paints: [], actedAt: 0 });

  // A task that is queued from an animation frame runs once the page has painted that frame.
  const afterPaint = (action) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = action;
    port2.postMessage(null);
  };
  const painted = () => watch.paints.push(performance.now());
  const paintedNext = () => requestAnimationFrame(() => afterPaint(painted));

  for (const kind of ["keydown", "pointerup"]) {
    addEventListener(kind, (event) => (watch.actedAt = event.timeStamp), true);
  }

  // Ours paints within an animation frame, and then names the position that it painted.
  const moved = (change) => change.oldValue !== change.target.dataset.shown;
  new MutationObserver((changes) => changes.some(moved) && afterPaint(painted)).observe(document.body, {
    subtree: true,
    attributeFilter: ["data-shown"],
    attributeOldValue: true,
  });

  // interact loads an image, and ipympl draws one on a canvas.
  const ours = (element) => element.closest(".pca-figure");
  document.addEventListener("load", ({ target }) => ours(target) || target.decode?.().then(paintedNext), true);
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
    drawImage.call(this, source, ...rest);
    if (source instanceof HTMLImageElement && !ours(this.canvas)) paintedNext();
  };

  /** The milliseconds from the last key press to the first picture after it. */
  watch.delay = async () => {
    for (let tries = 0; tries < 500; tries++) {
      const first = watch.paints.find((time) => time > watch.actedAt);
      if (first) return first - watch.actedAt;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error("No new picture came.");
  };

  /** At each refresh until the hand lets go: the time, the slider's index, and the picture's. */
  watch.follow = (slider) => {
    const figure = slider.closest(".pca-figure");
    const began = performance.now();
    watch.refreshes = [];
    const note = () => {
      const indices = [slider.getAttribute("aria-valuenow"), figure.dataset.shown];
      watch.refreshes.push([performance.now(), ...indices.map((text) => parseInt(text))]);
    };
    const look = () => {
      afterPaint(note);
      if (watch.actedAt < began) requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  };

  /** Move the pressed mouse along a path at 60 points a second, as it stands at each refresh. */
  watch.drag = async (path) => {
    const held = document.activeElement;
    const last = path.length - 1;
    const began = performance.now();
    for (let reached = 0; reached < last; ) {
      // Between refreshes, as a real mouse's moves reach a page before its animation frame.
      await new Promise((resolve) => requestAnimationFrame(() => afterPaint(resolve)));
      reached = Math.min((performance.now() - began) * 0.06, last);
      const [from, to] = [path[Math.floor(reached)], path[Math.ceil(reached)]];
      const [clientX, clientY] = from.map((start, axis) => start + (to[axis] - start) * (reached % 1));
      const move = { clientX, clientY, buttons: 1, pointerId: 1, bubbles: true };
      held.dispatchEvent(new PointerEvent("pointermove", move));
      held.dispatchEvent(new MouseEvent("mousemove", move));
    }
  };

  /** From now on, hold up every message to the kernel, and every message from it. */
  watch.slowDown = (socket, milliseconds) => {
    const { send, onmessage } = socket;
    socket.send = (data) => setTimeout(() => send.call(socket, data), milliseconds);
    socket.onmessage = (event) => setTimeout(() => onmessage(event), milliseconds);
  };
}
