// Brings each view to life: its controls choose among frames that were drawn when the site was built.

import { element } from "./element.js";
import { button, showFailure } from "./fetching.js";
import { Screen } from "./player.js";
import { fill } from "./slots.js";
import { linked, linkTo, remember, rememberSoon, same } from "./views-address.js";
import { Controls } from "./views-controls.js";
import { Frames } from "./views-frames.js";
import { makeReady, readyFrame } from "./views-ready.js";

const NEAR = "400px"; // how far from the screen a view is when its frames are fetched
const SLOW = 100; // ms for which the last picture may stay while the next is decoded

class View {
  constructor(figure) {
    const plan = JSON.parse(figure.dataset.plan);
    this.figure = figure;
    this.words = plan.words;
    const names = ["notice", "body", "controls", "failure", "screen", "enlarge", "link", "copied"];
    this.parts = Object.fromEntries(names.map((name) => [name, figure.querySelector(`.view-${name}`)]));
    this.controls = new Controls(this.parts.controls, plan.controls);
    this.takeOverPicture(plan);
    this.followLink();
    this.listen();
  }

  /** A view has a wide form and a stacked one, and follows the screen as its poster would. */
  takeOverPicture(plan) {
    const [source, poster, caption] = this.parts.screen.querySelectorAll("source, img, .bayes-caption");
    const upright = matchMedia(source.media);
    this.screen = new Screen(this.parts.screen, poster.alt);
    const takeForm = () => {
      const { folder, size: [width, height] } = plan.forms[Number(upright.matches)];
      this.frames = new Frames(folder, plan);
      this.figure.dataset.form = upright.matches ? "stacked" : "wide";
      Object.assign(this.screen.picture, { width, height });
    };
    takeForm();
    upright.addEventListener("change", () => (takeForm(), this.blank("fetching"), this.update()));
    Object.assign(this.screen.picture, { loading: "lazy", src: upright.matches ? source.srcset : poster.src });
    this.screen.caption.textContent = caption.textContent;
    this.pane = element("div", { className: "view-pane" });
    this.screen.picture.replaceWith(this.pane);
    this.pane.append(this.screen.picture);
    this.pane.dataset.fetching = this.words.fetching;
    this.shown = `${this.controls.setting()}`;
    this.screen.picture.addEventListener("error", () => (this.blank("fetching"), this.update()), { once: true });
  }

  followLink() {
    const { controls } = this;
    const asked = new Map(linked(this.figure.id));
    this.inAddress = `${linked(this.figure.id)}`;
    this.parts.notice.replaceChildren();
    this.parts.notice.classList.remove("view-heeded");
    controls.reset();
    controls.plans.forEach(({ name, label, stops }, which) => {
      if (!asked.has(name)) return;
      const value = asked.get(name);
      asked.delete(name);
      const place = stops.find((stop) => same(stop.value, value))?.place;
      if (controls.offered(controls.setting().slice(0, which)).includes(place)) controls.chosen[which] = place;
      else this.say("no-such-value", { label, value, readout: controls.stop(which, controls.setting()[which]).readout });
    });
    for (const name of asked.keys()) this.say("no-such-control", { name });
    this.place();
    if (this.behind()) this.blank("fetching");
    else this.figure.dataset.state = "right";
  }

  listen() {
    const { controls, enlarge, link } = this.parts;
    controls.addEventListener("input", (event) => this.move(event.target));
    for (const type of ["pointerover", "focusin"]) {
      controls.addEventListener(type, ({ target }) => target.type === "range" && this.expectMoves(target));
    }
    addEventListener("popstate", () => {
      if (this.inAddress === `${linked(this.figure.id)}`) return;
      this.followLink();
      this.update();
    });
    enlarge.addEventListener("click", () => this.enlarge());
    this.pane.addEventListener("click", () => this.pane.closest("dialog") ?? this.enlarge());
    link.addEventListener("click", (event) => (event.preventDefault(), this.copyLink()));
    enlarge.hidden = link.hidden = false;
    const watch = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && (watch.disconnect(), this.fetch()),
      { rootMargin: NEAR },
    );
    watch.observe(this.figure);
  }

  async expectMoves(slider) {
    const sweep = this.controls.sweep(this.controls.holding(slider));
    await this.frames.fetchAhead(sweep);
    if (this.frames.ahead === sweep) makeReady(this.screen, this.frames, sweep);
  }

  move(field) {
    this.controls.read(field);
    this.place();
    this.parts.copied.textContent = "";
    this.parts.notice.classList.add("view-heeded"); // hidden in place, so that no slider jumps
    this.inAddress = `${this.controls.pairs()}`;
    rememberSoon(this.figure.id, this.controls.pairs());
    this.update();
  }

  place() {
    this.controls.place();
    this.parts.link.href = linkTo(this.figure.id, this.controls.pairs());
  }

  behind() {
    return this.shown !== `${this.controls.setting()}`;
  }

  /** Show the present setting's frame or, until it is here, nothing. */
  async update() {
    const setting = this.controls.setting();
    if (!this.behind() && !this.showing) return void (this.figure.dataset.state = "right");
    const frame = readyFrame(this.frames, setting) ?? this.frames.at(setting);
    if (!frame) return (this.blank("fetching"), this.fetch());
    if (this.figure.dataset.state === "right") this.figure.dataset.state = "drawing";
    else if (!this.shown) this.controls.label(setting);
    // One at a time: on a slow phone, a drag would overtake every frame before it was decoded.
    if (this.showing) return;
    this.showing = true;
    const late = setTimeout(() => this.figure.classList.add("view-late"), SLOW);
    const { frames } = this;
    const seen = (await this.screen.show(frame)) && frames === this.frames;
    clearTimeout(late);
    this.figure.classList.remove("view-late");
    this.showing = false;
    if (seen) {
      this.shown = `${setting}`;
      this.controls.label(setting);
      this.parts.failure.replaceChildren();
      this.figure.dataset.state = "right";
    }
    this.update();
  }

  blank(state) {
    this.shown = null;
    this.screen.fail("");
    this.controls.label(this.controls.setting());
    this.figure.dataset.state = state;
  }

  async fetch() {
    this.screen.picture.loading = "eager";
    const setting = this.controls.setting();
    const stillWanted = () => this.frames.urlOf(setting) === this.frames.urlOf(this.controls.setting());
    try {
      await this.frames.fetch(setting);
    } catch (error) {
      if (!stillWanted()) return;
      if (this.behind()) this.blank("failed");
      showFailure(this.parts.failure, () => this.retry(), error);
      return;
    }
    if (!stillWanted()) return;
    this.parts.failure.replaceChildren();
    this.update();
  }

  retry() {
    this.parts.controls.querySelector("[type=range], select, :checked").focus(); // its button has gone
    if (this.behind()) this.blank("fetching");
    this.fetch();
  }

  say(id, slots) {
    const shortened = Object.entries(slots).map(([name, text]) => [name, text.slice(0, 80)]);
    this.parts.notice.append(element("p", {}, fill(this.words[id], Object.fromEntries(shortened))));
  }

  async copyLink() {
    remember(this.figure.id, this.controls.pairs());
    try {
      await navigator.clipboard.writeText(this.parts.link.href);
      this.parts.copied.textContent = this.words.copied;
    } catch {
      this.parts.copied.textContent = this.words["not-copied"]; // as on any page served without https
    }
  }

  /** The picture, large enough to read, in a pane that scrolls under the controls. */
  enlarge() {
    const { body } = this.parts;
    const dialog = element("dialog", { "aria-label": this.screen.picture.alt });
    const close = button(this.words.close, () => dialog.close());
    const gap = element("div", { style: `height: ${body.offsetHeight}px` });
    Object.assign(this.pane, { tabIndex: 0, role: "group", ariaLabel: this.words.enlarged });
    body.replaceWith(gap, dialog);
    dialog.append(close, body);
    dialog.addEventListener("close", () => {
      for (const name of ["tabindex", "role", "aria-label"]) this.pane.removeAttribute(name);
      gap.replaceWith(body);
      dialog.remove();
    });
    dialog.showModal();
  }
}

/** Go to the view that a link names, as soon as no guess hides it. */
function arrive(views) {
  const named = [...new URLSearchParams(location.search).keys()].filter((key) => /^show_\w*\./.test(key));
  const homeOf = (key) => document.getElementById(key.split(".")[0]);
  const strays = named.filter((key) => !homeOf(key));
  const pointed = document.getElementById(location.hash.slice(1));
  const target = pointed ?? named.map(homeOf).find(Boolean) ?? (strays.length ? views[0].figure : null);
  const speaker = views.find((view) => view.figure === target) ?? views[0];
  for (const name of strays) speaker.say("no-such-control", { name });

  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") return; // a reload keeps its place
  if (!target?.matches(".view")) return;
  if (!pointed) location.replace(`#${target.id}`);
  const watch = new ResizeObserver(() => target.offsetHeight && (watch.disconnect(), target.scrollIntoView({ behavior: "instant" })));
  watch.observe(target);
}

const views = [...document.querySelectorAll("figure.view")].map((figure) => new View(figure));
if (views.length) arrive(views);
