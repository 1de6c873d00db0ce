// Holds a view's frames and shows them. It knows nothing of Jupyter, so any page can use it.
//
// A frame is { caption, background: { id, blob }, overlay, bytes }. The background is a JPEG that
// many frames share, and the overlay, if there is one, is an SVG of what the view drew on it.

const MOST_BYTES = 24e6;
const MOST_FRAMES = 2000;

/** The frames of every view on the page, the least recently used first, so that one limit holds. */
const store = (globalThis.bayesFrames ??= { frames: new Map(), bytes: 0 });

function held(key) {
  const frame = store.frames.get(key);
  if (frame) hold(key, frame);
  return frame;
}

function hold(key, frame) {
  drop(key);
  store.frames.set(key, frame);
  store.bytes += frame.bytes;
  while (store.bytes > MOST_BYTES || store.frames.size > MOST_FRAMES) {
    drop(store.frames.keys().next().value);
  }
}

function drop(key) {
  store.bytes -= store.frames.get(key)?.bytes ?? 0;
  store.frames.delete(key);
}

function dropAll(prefix) {
  for (const key of [...store.frames.keys()]) if (key.startsWith(prefix)) drop(key);
}

const imageAt = (src) => Object.assign(new Image(), { src });
const decoded = (images) => Promise.allSettled(images.map((image) => image.decode()));

/** A picture and its caption, which only ever change together. */
class Screen {
  constructor(el, description) {
    el.classList.add("bayes-player");
    el.innerHTML = `<img class="bayes-picture"><div class="bayes-caption" role="status"></div>`;
    [this.picture, this.caption] = el.children;
    this.picture.alt = description;
    this.urls = new Map();
    this.ready = new Map();
    this.turn = 0;
  }

  /** Resolves to false if a later frame overtook this one while it was being decoded. */
  async show(frame) {
    const turn = ++this.turn;
    const [front, back = front] = this.urlsOf(frame);
    if (!this.ready.get(frame)?.every((image) => image.complete)) {
      await decoded((back === this.back ? [front] : [front, back]).map(imageAt));
    }
    if (turn !== this.turn) return false;
    this.picture.src = front;
    this.picture.style.backgroundImage = frame.overlay ? `url(${back})` : "";
    this.caption.textContent = frame.caption;
    this.back = back;
    this.release([front, back]);
    return true;
  }

  /** Decode a frame now, so that show need not wait for it. It stays so until ready is cleared. */
  prepare(frame) {
    this.ready.set(frame, this.urlsOf(frame).map(imageAt));
    return decoded(this.ready.get(frame));
  }

  fail(report) {
    this.turn++;
    this.caption.textContent = report;
  }

  /** The topmost first. */
  urlsOf({ background, overlay }) {
    const back = this.url(background.id, background.blob);
    return overlay ? [this.url(overlay, overlay), back] : [back];
  }

  url(name, blob) {
    if (!this.urls.has(name)) this.urls.set(name, URL.createObjectURL(blob));
    return this.urls.get(name);
  }

  release(shown = []) {
    const kept = [...shown, ...[...this.ready.values()].flat().map((image) => image.src)];
    for (const [name, url] of this.urls) {
      if (kept.includes(url)) continue;
      URL.revokeObjectURL(url);
      this.urls.delete(name);
    }
  }
}
