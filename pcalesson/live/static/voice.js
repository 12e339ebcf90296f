// What a screen reader hears of a figure. speech.py chooses the words.
/* global element */
/* exported Voice */

const PAUSE = 400; // milliseconds without a new frame, so that a drag is reported once

class Voice {
  constructor(figure) {
    this.figure = figure;
    this.region = element("p", "pca-spoken", figure.root, { ariaLive: "polite", ariaAtomic: "true" });
    this.describe();
  }

  /** A description goes on to say what the figure shows. So while an answer is kept back, it stops after a sentence. */
  describe() {
    const { opening, cover, backdrop } = this.figure;
    const [first] = new Intl.Segmenter(undefined, { granularity: "sentence" }).segment(opening.description);
    backdrop.image.alt = cover && first ? first.segment.trim() : opening.description;
  }

  /** Say what is painted, once the learner has stopped moving it. */
  follow() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.speak(), PAUSE);
  }

  speak() {
    const { marks, rows } = this.figure;
    if (rows.some((row) => row.timer)) return; // a story is reported where it stops
    const words = [...new Set(marks.map((mark) => mark.spoken).filter(Boolean))].join("; ");
    if (words !== this.region.textContent) this.region.textContent = words;
  }
}
