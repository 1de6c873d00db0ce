const PIECE = 4_000_000; // bytes

function render({ model, el }) {
  el.classList.add("bayes-form");
  el.innerHTML = `
    <div class="bayes-line">
      <button type="button" class="jupyter-button mod-active" name="upload">Upload a file</button>
      <input type="file" name="file" hidden>
      or
      <input type="text" name="path" aria-label="Path" placeholder="type a path: data/survey.csv">
      <button type="button" class="jupyter-button" name="open">Open</button>
    </div>
    <div class="bayes-line">
      <label><input type="checkbox" name="header"> Header: the first row holds names</label>
      <button type="button" class="jupyter-button" name="example">Back to the penguins</button>
    </div>`;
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
    part("file").value = ""; // or choosing the same file again, once mended, would do nothing
  };

  part("open").onclick = () => model.send({ path: part("path").value });
  part("path").onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) part("open").click();
  };
  part("example").onclick = () => model.send({ example: true });

  const showHeader = () => (part("header").checked = model.get("header"));
  part("header").onchange = () => model.send({ header: part("header").checked });
  model.on("change:header", showHeader);
  showHeader();
}

export default { render };
