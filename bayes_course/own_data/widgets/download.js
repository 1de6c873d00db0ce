function render({ model, el }) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "jupyter-button mod-active" });
  button.textContent = model.get("words").button;
  el.append(button);

  let asked = false; // the answer reaches every view of this widget
  button.onclick = () => {
    asked = true;
    model.send({});
  };
  model.on("msg:custom", ({ name }, [content]) => {
    if (!asked) return;
    asked = false;
    const href = URL.createObjectURL(new Blob([content], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export default { render };
