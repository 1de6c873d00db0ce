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
  const boxes = () => [...fields.querySelectorAll("input")];

  function send(name, value) {
    model.set(name, value);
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
    box.oninput = () => send("texts", boxes().map(({ value }) => value));
    label.append(heading, box, list);
    return label;
  }

  function build() {
    fields.replaceChildren(...model.get("fields").map(field));
    show();
  }

  function show() {
    number.max = model.get("count");
    number.value = model.get("number");
    boxes().forEach((box, position) => (box.value = model.get("texts")[position] ?? ""));
  }

  number.onchange = () => {
    number.value = Math.min(Math.max(Math.round(number.value), 1), model.get("count"));
    send("number", Number(number.value));
  };
  next.onclick = () => model.send({});

  const listeners = { fields: build, texts: show, number: show, count: show };
  for (const name in listeners) model.on(`change:${name}`, listeners[name]);
  build();
  return () => {
    for (const name in listeners) model.off(`change:${name}`, listeners[name]);
  };
}

export default { render };
