// A file's words reach the page only through textContent, value and Option, so they stay text.

function render({ model, el }) {
  const words = model.get("words");
  el.classList.add("bayes-form");
  el.innerHTML = `
    <div class="bayes-line">
      <label>${words.row} <input type="number" min="1" data-lm-suppress-shortcuts="true"></label>
      <button type="button" class="jupyter-button">${words.next}</button>
      ${words.hint}
    </div>
    <div class="bayes-fields"></div>`;
  const [number, next, fields] = ["input", "button", ".bayes-fields"].map((part) =>
    el.querySelector(part),
  );

  let composing = null; // the box in which an input method holds an unfinished word

  function send(value) {
    model.set("value", value);
    model.save_changes();
  }

  function field({ name, hints, is_text }) {
    const tags = ["label", "span", is_text ? "textarea" : "input", "datalist"];
    const [label, heading, box, list] = tags.map((tag) => document.createElement(tag));
    heading.textContent = heading.title = name;
    list.id = `bayes-hints-${Math.random()}`;
    list.append(...hints.map((hint) => new Option(hint, hint)));
    box.setAttribute("list", list.id);
    function report() {
      const row = model.get("value");
      send({ ...row, typed: { ...row.typed, [name]: box.value } });
    }
    box.oninput = (event) => event.isComposing || report();
    box.addEventListener("compositionstart", () => (composing = box));
    box.addEventListener("compositionend", () => {
      composing = null;
      report();
    });
    label.append(heading, box, list);
    return label;
  }

  function build() {
    fields.replaceChildren(...model.get("fields").map(field));
    show();
  }

  function show() {
    const typed = new Map(Object.entries(model.get("value").typed));
    Object.assign(number, { max: model.get("count"), value: model.get("value").number });
    fields.querySelectorAll("input, textarea").forEach((box, position) => {
      const { name, text } = model.get("fields")[position];
      const wanted = typed.get(name) ?? text;
      if (box !== composing && box.value !== wanted) box.value = wanted;
    });
  }

  number.onchange = () => {
    number.value = Math.min(Math.max(Math.round(number.value), 1), model.get("count"));
    send({ number: Number(number.value), typed: {} });
  };
  // Enter brings the row back even if the number is unchanged, when no change event comes.
  number.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) number.onchange();
  };
  next.onclick = () => model.send({});

  model.on("change:fields", build);
  model.on("change:value change:count", show);
  build();
}

export default { render };
