// What a reader sees of keeping: a button with the size, a bar, and a sentence.
import { askToLast } from "./answers-store.js";
import { element } from "./element.js";
import { button, words } from "./fetching.js";
import { forgetPages, keepPage, keptPages, pagesUpToDate, sweep } from "./offline-keeper.js";
import { pageKey } from "./offline-rules.js";
import { fill } from "./slots.js";

const isShared = (file) => file.startsWith(new URL(".", import.meta.url).href) && !file.endsWith(".zip");
const megabytes = (bytes) => Math.ceil(bytes / 1e6);

/** The place where one lesson, or the whole course, is offered and then counted in. */
export class Keeping {
  constructor(place, addresses, bytes, { offer, done }) {
    Object.assign(this, { addresses, bytes, done, counted: new Map() });
    this.button = button(fill(offer, { size: megabytes(bytes) }), () => (askToLast(), this.keep()));
    this.bar = element("progress", { max: bytes, ariaLabel: this.button.textContent });
    [this.count, this.status] = [element("div"), element("div", { role: "status" })];
    this.show("");
    place.replaceChildren(this.button, this.bar, this.count, this.status);
  }

  show(sentence, { isOffered = false, isBusy = false } = {}) {
    this.status.textContent = sentence;
    this.button.hidden = !isOffered;
    this.bar.hidden = this.count.hidden = !isBusy;
  }

  async isKept() {
    const fresh = await pagesUpToDate();
    return this.addresses.every((address) => fresh.includes(address));
  }

  async offer(sentence = "") {
    const isKept = await this.isKept();
    this.show(isKept ? this.done : sentence, { isOffered: !isKept });
  }

  onFile = (address, bytes) => {
    this.counted.set(address, bytes);
    this.bar.value = [...this.counted.values()].reduce((sum, one) => sum + one);
    const sizes = { done: Math.floor(this.bar.value / 1e6), size: megabytes(this.bytes) };
    this.count.textContent = fill(words.keeping, sizes);
    this.show("", { isBusy: true });
  };

  /** first is anything that must be fetched before the pages are. */
  async keep(first = async () => {}) {
    this.counted.clear();
    this.onFile("", 0);
    try {
      await first();
      // The text of every page comes first. If the reader leaves, ahead.js then finishes them.
      for (const address of this.addresses.slice(1)) await keepPage(address, { choose: isShared, onFile: this.onFile });
      for (const address of this.addresses) await keepPage(address, { onFile: this.onFile });
      this.show(this.done);
      await sweep();
    } catch (error) {
      await this.offer(words[error.name === "QuotaExceededError" ? "no-room" : "keeping-stopped"]);
    }
    showKeptLessons();
  }
}

/** On the map. Gives a sentence that counts them. */
export async function showKeptLessons() {
  const whole = (await keptPages()).filter((page) => page.isWhole).map((page) => page.address);
  const cards = [...document.querySelectorAll(".map [data-lesson]")];
  const kept = cards.filter((card) => whole.includes(pageKey(card.href)));
  for (const card of cards) {
    if (kept.includes(card)) card.dataset.kept = words["works-offline"];
    else delete card.dataset.kept;
  }
  return kept.length ? fill(words["some-kept"], { count: kept.length, all: cards.length }) : "";
}

export async function offerCourse(place) {
  const addresses = place.dataset.pages.split(" ").map((name) => pageKey(new URL(`${name}.html`, location.href)));
  const sentences = { offer: words["keep-course"], done: words["course-kept"] };
  const course = new Keeping(place, addresses, Number(place.dataset.bytes), sentences);
  const forget = document.querySelector(".keeping-forget");
  forget.hidden = false;
  forget.addEventListener("click", async () => {
    await forgetPages();
    course.offer(await showKeptLessons());
  });
  await course.offer(await showKeptLessons());
}
