// A file's words reach the page only through append and Option, so they stay text.

const PIECE = 4_000_000; // bytes

function render({ model, el }) {
  const words = model.get("words");
  el.classList.add("bayes-form");
  el.innerHTML = `
    <div class="bayes-line">
      <button type="button" class="jupyter-button mod-active" name="upload">${words.upload}</button>
      <input type="file" name="file" hidden>
      <input type="text" name="path" aria-label="${words.path}" placeholder="${words.hint}">
      <button type="button" class="jupyter-button" name="open">${words.open}</button>
      <button type="button" class="jupyter-button" name="example">${words.example}</button>
    </div>
    <fieldset class="bayes-line" name="reading"></fieldset>`;
  const part = (name) => el.querySelector(`[name="${name}"]`);

  part("upload").onclick = () => part("file").click();
  part("file").onchange = async () => {
    const [file] = part("file").files;
    if (!file) return;
    const data = file.size > model.get("limit") ? new ArrayBuffer(0) : await file.arrayBuffer();
    for (let start = 0; start < data.byteLength; start += PIECE) {
      model.send({ start }, undefined, [data.slice(start, start + PIECE)]);
    }
    model.send({ upload: file.name, size: file.size });
    part("file").value = ""; // or choosing the same file again, once fixed, would do nothing
  };

  part("open").onclick = () => model.send({ path: part("path").value });
  part("path").onkeydown = (event) => {
    // Safari marks the Enter that ends an input method's word only by this code.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) part("open").click();
  };
  part("example").onclick = () => model.send({ example: true });
  if (!model.get("has_example")) part("example").remove();

  function control({ id, label, choices, value }) {
    const box = document.createElement(choices.length ? "select" : "input");
    const send = (chosen) => model.send({ option: id, value: chosen });
    if (choices.length) {
      const all = [[null, words.automatic], ...choices];
      box.append(...all.map(([choice, text]) => new Option(text, "", false, choice === value)));
      box.onchange = () => send(all[box.selectedIndex][0]);
    } else {
      Object.assign(box, { type: "number", min: 1, placeholder: words.automatic, value });
      box.onchange = () => send(box.value ? Math.round(box.value) : null);
      // In JupyterLab, Enter brings no change event.
      box.onkeydown = (event) => {
        if (event.key === "Enter" && !event.isComposing) box.onchange();
      };
    }
    box.name = id;
    box.dataset.lmSuppressShortcuts = true; // or JupyterLab takes Enter for itself
    const line = document.createElement("label");
    line.append(label, " ", box);
    return line;
  }

  function showOptions() {
    const { title, options } = model.get("reading");
    const focused = part("reading").contains(document.activeElement) && document.activeElement.name;
    const legend = document.createElement("legend");
    legend.append(title);
    part("reading").replaceChildren(legend, ...options.map(control));
    part("reading").style.display = options.length ? "" : "none";
    if (focused) part(focused)?.focus();
  }
  model.on("change:reading", showOptions);
  showOptions();
}

export default { render };
