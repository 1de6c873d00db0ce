// Fetches a view's frames, a pack at a time. views/frames.py writes the packs, and describes them.

import { fetchOk, inForeground, savesData } from "./fetching.js";
import { gunzipSync, strFromU8 } from "./fflate.js";
import { held, hold } from "./player.js";

const PATIENCE = 60e3; // ms, after which a fetch that hangs counts as failed
const MOST_AHEAD = 3e6; // bytes fetched for a slider that has only been pointed at

function get(url) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE);
  return inForeground(fetchOk(url, { signal: waiting.signal }).then((response) => response.blob()));
}

export class Frames {
  constructor(folder, { version, packed, background }) {
    Object.assign(this, { folder, version, packed, backgroundUrl: folder + background });
    this.coming = new Map();
  }

  has(places) {
    return Boolean(this.background && held(this.urlOf(places)));
  }

  /** The frame for the player, or undefined until fetch() has brought it. */
  at(places) {
    if (!this.has(places)) return undefined;
    const pack = held(this.urlOf(places));
    const [caption, tags, webp] = pack.frames[places];
    const svg = tags.map((number) => pack.pieces[number]).join("");
    const overlay = svg ? new Blob([svg], { type: "image/svg+xml" }) : null;
    if (!webp) return { caption, overlay, background: this.background };
    const bytes = Uint8Array.from(atob(webp), (letter) => letter.charCodeAt(0));
    const blob = new Blob([bytes], { type: "image/webp" });
    return { caption, overlay, background: { id: this.folder + places, blob } };
  }

  /** Resolves to the number of bytes that it took. */
  async fetch(places) {
    const url = this.urlOf(places);
    const [bytes] = await Promise.all([
      held(url) ? 0 : this.once(url, () => this.fetchPack(url)),
      this.background ?? this.once(this.backgroundUrl, () => this.fetchBackground()),
    ]);
    return bytes;
  }

  /** One after another, so as not to hold up a frame that is wanted now. A later call ends it. */
  async fetchAhead(settings) {
    this.ahead = settings;
    let bytes = 0;
    try {
      for (const places of settings) {
        if (this.ahead !== settings || bytes > MOST_AHEAD || savesData) return;
        bytes += await this.fetch(places);
      }
    } catch {
      // Nobody has asked for these yet. Whoever does will be told.
    }
  }

  urlOf(places) {
    const others = places.filter((_, which) => !this.packed.includes(which));
    return `${this.folder}${["pack", ...others].join("-")}.bin`;
  }

  once(url, start) {
    if (!this.coming.has(url)) this.coming.set(url, start().finally(() => this.coming.delete(url)));
    return this.coming.get(url);
  }

  async fetchPack(url) {
    const zipped = await get(url);
    const text = strFromU8(gunzipSync(new Uint8Array(await zipped.arrayBuffer())));
    const pack = JSON.parse(text);
    if (pack.version !== this.version) throw new Error(`${url} is of version ${pack.version}`);
    hold(url, { ...pack, bytes: text.length });
    return zipped.size;
  }

  async fetchBackground() {
    const blob = await get(this.backgroundUrl);
    (await createImageBitmap(blob)).close(); // throws if a sign-in page came in its place
    this.background = { id: this.folder, blob };
  }
}
