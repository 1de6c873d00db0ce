// A guess's reply. A screen reader announces a change only in a region that was there before it.

function render({ model, el }) {
  el.classList.add("bayes-guess-reply");
  el.role = "status";
  el.style.cssText = "margin: 2px; line-height: 1.45; color: var(--jp-content-font-color1)";
  const show = () => (el.innerHTML = model.get("value"));
  model.on("change:value", show);
  show();
  return () => model.off("change:value", show);
}

export default { render };
