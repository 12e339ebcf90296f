// Fetch frames before they are needed, and keep a bounded number of them.
// A position is a list with one index for each control.
/* exported Frames, REST, bytesOf, unpack, withImages */

const MOST_FRAMES = 600;
const MOST_BYTES = 96e6; // in all the frames that one figure keeps
const ANSWER = 20; // milliseconds, roughly, that the host spends on one request
const MOST_BEHIND = 4; // positions of a free drag that one request asks for, and that may wait to be shown
const REST = 250; // milliseconds without a move, after which the hand counts as resting
const GIVE_UP = 5000; // milliseconds; a dropped connection loses its answers

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i); // Uint8Array.from is far slower
  return bytes;
}

/** Open one of the packets that packets.py makes. */
async function unpack(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  const text = await new Response(stream).text();
  return withImages({ ...JSON.parse(text), characters: text.length });
}

/** Decode the pictures among a packet's marks now, and not while a hand waits for them. */
async function withImages(packet) {
  for (const mark of (packet.frame ?? packet).marks ?? []) {
    if (!mark.image) continue;
    // Given as a file, a picture is decoded on another thread, and holds up no key press.
    mark.image = await createImageBitmap(new Blob([bytesOf(mark.image.split(",")[1])]));
  }
  return packet;
}

/** Roughly the memory that a frame takes, in bytes. */
function sizeOf({ characters, marks }) {
  const pixels = marks.reduce((count, { image }) => count + (image ? image.width * image.height : 0), 0);
  return 4 * Math.max(characters, pixels);
}

class Frames {
  kept = new Map();
  requests = new Set();
  trail = []; // the positions that the hand has passed since the one on the screen, oldest first
  moving = []; // the controls that the hand is moving now
  inView = false;
  typicalSize = 1;
  batch = 8; // frames to ask for at once; the host answers with as many as it has time for
  roundTrip = Infinity; // the quickest so far

  /** `onReady()` is called when `next()` has something to give. */
  constructor(opening, host, onReady) {
    Object.assign(this, { host, onReady });
    this.counts = opening.controls.map((control) => control.texts.length);
    this.position = opening.controls.map((control) => control.start);
    this.kept.set(`${this.position}`, { characters: 0, ...opening.frame });
    this.trail.push(this.position);
  }

  moveTo(position, moving) {
    Object.assign(this, { position, moving });
    this.trail.push(position);
    clearTimeout(this.rest);
    this.rest = setTimeout(() => {
      this.moving = [];
      this.fetch();
    }, REST);
    this.announce();
    this.fetch();
  }

  setInView(inView) {
    this.inView = inView;
    this.fetch();
  }

  has(position) {
    return this.kept.has(`${position}`);
  }

  announce() {
    if (this.trail.some((position) => this.has(position))) this.onReady();
  }

  /** What to show at this refresh: the present position if its frame is here, or else the next on the way to it. */
  next() {
    const ready = this.trail.filter((position) => this.has(position));
    if (!ready.length) return null;
    // A free drag's frames come unevenly. One is held in reserve, so that no refresh goes empty.
    const reserve = this.isFreeDrag ? 1 : 0;
    const [position] = ready.slice(this.has(this.position) ? -1 - reserve : -MOST_BEHIND);
    this.trail.splice(0, this.trail.lastIndexOf(position) + 1);
    this.announce();
    return { position, frame: this.kept.get(`${position}`) };
  }

  /** How many frames may be kept. */
  get room() {
    return Math.min(MOST_FRAMES, MOST_BYTES / this.typicalSize);
  }

  get isFreeDrag() {
    return this.moving.length > 1;
  }

  /** The hand's last few positions that nobody has asked for, newest first. */
  behind(lacking) {
    const recent = this.trail.slice(-MOST_BEHIND);
    return recent.slice(recent.findLastIndex((position) => !lacking(position)) + 1).reverse();
  }

  /** The positions along each control through the present one, nearest first. */
  ahead() {
    const controls = this.moving.length ? this.moving : [...this.counts.keys()];
    const most = 0.75 * this.room;
    const positions = [];
    for (let away = 1; away < Math.max(0, ...this.counts) && positions.length < most; away++) {
      for (const control of controls) {
        for (const index of [this.position[control] + away, this.position[control] - away]) {
          if (index >= 0 && index < this.counts[control]) {
            positions.push(this.position.with(control, index));
          }
        }
      }
    }
    return positions;
  }

  /** Just enough requests to keep the host at work, so that a fast hand builds no backlog. */
  get mostRequests() {
    const inTransit = this.roundTrip < Infinity ? Math.min(Math.floor(this.roundTrip / ANSWER), 12) : 0;
    // A message costs Jupyter more than a frame does, so a free drag gathers its positions into few.
    return this.isFreeDrag ? Math.max(1, Math.floor(inTransit / 2)) : Math.max(2, inTransit);
  }

  fetch() {
    if (!this.inView) return;
    const asked = new Set([...this.requests].flatMap((positions) => positions.map(String)));
    const lacking = (position) => !this.has(position) && !asked.has(`${position}`);
    const jumpsQueue = lacking(this.position) && !this.isFreeDrag;
    if (this.requests.size >= this.mostRequests + (jumpsQueue ? 1 : 0)) return;
    // Where a free drag goes next cannot be known, and guesses would only hold it up.
    const wanted = this.isFreeDrag ? this.behind(lacking) : [this.position, ...this.ahead()].filter(lacking);
    const positions = wanted.filter(this.host.offers).slice(0, this.batch);
    if (!positions.length) return;
    this.send(positions);
    this.fetch();
  }

  async send(positions) {
    const finish = () => this.requests.delete(positions) && this.fetch();
    const timer = setTimeout(finish, GIVE_UP);
    this.requests.add(positions);
    const sent = performance.now();
    const packets = await this.host.frames(positions);
    this.roundTrip = Math.min(this.roundTrip, performance.now() - sent);
    if (packets.length < positions.length) this.batch = packets.length + 1;
    else if (packets.length === this.batch) this.batch = Math.min(2 * this.batch, 64);
    const frames = await Promise.all(packets.map(this.host.open));
    frames.forEach((frame, i) => this.kept.set(`${positions[i]}`, frame));
    this.typicalSize = Math.max(1, ...frames.map(sizeOf));
    this.announce();
    this.forgetOldFrames();
    clearTimeout(timer);
    finish();
  }

  forgetOldFrames() {
    if (this.kept.size <= this.room) return;
    const needed = new Set([this.position, ...this.trail, ...this.ahead()].map(String));
    for (const key of this.kept.keys()) {
      if (this.kept.size > this.room && !needed.has(key)) this.kept.delete(key);
    }
  }
}
