// A file's words reach the page only through textContent, value and Option, so they stay text.

function render({ model, el }) {
  el.classList.add("bayes-form");
  el.innerHTML = `
    <div class="bayes-line">
      <label>Row <input type="number" min="1" aria-label="Row number"></label>
      <button type="button" class="jupyter-button">Next mistake</button>
      or type over any value. An empty box is a missing value.
    </div>
    <div class="bayes-fields"></div>`;
  const [number, next, fields] = ["input", "button", ".bayes-fields"].map((part) =>
    el.querySelector(part),
  );

  function send(value) {
    model.set("value", value);
    model.save_changes();
  }

  function field({ name, hints }) {
    const [label, heading, box, list] = ["label", "span", "input", "datalist"].map((tag) =>
      document.createElement(tag),
    );
    heading.textContent = heading.title = name;
    list.id = `bayes-hints-${Math.random()}`;
    list.append(...hints.map((hint) => new Option(hint, hint)));
    box.setAttribute("list", list.id);
    box.oninput = () => {
      const row = model.get("value");
      send({ ...row, typed: { ...row.typed, [name]: box.value } });
    };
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
    fields.querySelectorAll("input").forEach((box, position) => {
      const { name, text } = model.get("fields")[position];
      box.value = typed.get(name) ?? text;
    });
  }

  number.onchange = () => {
    number.value = Math.min(Math.max(Math.round(number.value), 1), model.get("count"));
    send({ number: Number(number.value), typed: {} });
  };
  next.onclick = () => model.send({});

  model.on("change:fields", build);
  model.on("change:value change:count", show);
  build();
}

export default { render };
