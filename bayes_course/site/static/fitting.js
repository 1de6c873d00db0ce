// What is too wide for the page: a formula shrinks, a table loses its decimals, and what still scrolls takes the keyboard.
const SMALLEST_FORMULA = 0.55; // of its usual size

function fit(box) {
  if (box.matches(".bayes-formula")) {
    const content = box.firstElementChild;
    content.style.fontSize = "";
    const share = box.clientWidth / box.scrollWidth;
    if (share < 1) content.style.fontSize = `${Math.max(0.97 * share, SMALLEST_FORMULA)}em`;
  }
  if (box.querySelector(".decimal")) {
    box.classList.remove("brief");
    box.classList.toggle("brief", box.scrollWidth > box.clientWidth);
  }
  // What scrolls must be within the keyboard's reach, and nothing else should be in its way.
  if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

/** Now, and whenever a box changes its size. Gives the function that ends it. */
export function keepFitted(boxes) {
  const fitAll = () => boxes.forEach(fit);
  const sizes = new ResizeObserver((changes) => requestAnimationFrame(() => changes.forEach(({ target }) => fit(target))));
  boxes.forEach((box) => sizes.observe(box));
  document.fonts.addEventListener("loadingdone", fitAll);
  return () => (sizes.disconnect(), document.fonts.removeEventListener("loadingdone", fitAll));
}
