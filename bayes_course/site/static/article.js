// Around the prose: larger figures, the phrase that was searched for, and sliders under a finger.

import { element } from "./element.js";
import { button, words } from "./fetching.js";
import { keepFitted } from "./fitting.js";

function enlarge(picture) {
  const dialog = element("dialog", { className: "bayes-enlarged", "aria-label": picture.alt });
  const pane = element("div", { tabIndex: 0 }, element("img", { src: picture.currentSrc, alt: picture.alt }));
  dialog.append(button(words.close, () => dialog.close()), pane);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

document.addEventListener("click", event => {
  const figure = event.target.closest("a.bayes-figure");
  if (figure && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    enlarge(figure.querySelector("img"));
  }
});

/** Mark the phrase where a section first has it, in bold if it has it so, and go there. */
function showFound(phrase, heading) {
  const walker = document.createTreeWalker(heading.closest("section"), NodeFilter.SHOW_TEXT);
  const placeIn = (text) => text.data.replace(/\s/g, " ").toLowerCase().indexOf(phrase.toLowerCase());
  const found = [];
  while (walker.nextNode()) {
    const { parentElement } = walker.currentNode;
    const isProse = parentElement.closest(".markdown-cell") && !parentElement.closest("details, .katex");
    if (isProse && placeIn(walker.currentNode) >= 0) found.push(walker.currentNode);
  }
  const text = found.find((one) => one.parentElement.closest("strong")) ?? found[0];
  if (text) {
    const range = new Range();
    range.setStart(text, placeIn(text));
    range.setEnd(text, placeIn(text) + phrase.length);
    range.surroundContents(element("mark", { id: "found", className: "highlighted" }));
  }
  if (!location.hash) location.replace(`#${text ? "found" : heading.id}`);
}

const query = new URLSearchParams(location.search);
const heading = [...document.querySelectorAll("article :is(h1, h2)")].find(({ id }) => id === query.get("in"));
if (heading && query.get("highlight")) showFound(query.get("highlight"), heading);

keepFitted(document.querySelectorAll("article :is(.code pre, .bayes-printed, .table-wrapper, .bayes-formula)"));

// A slider jumps to a finger as it lands. If the finger only goes on to scroll the page, put it back.
document.addEventListener("pointerdown", ({ target }) => {
  if (target.type !== "range") return;
  const before = target.value;
  target.onpointercancel = () => {
    if (target.value === before) return;
    target.value = before;
    target.dispatchEvent(new Event("input", { bubbles: true }));
  };
});
