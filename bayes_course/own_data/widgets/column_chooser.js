// A file's words reach the page only through textContent and Option, so they stay text.

function render({ model, el }) {
  el.classList.add("bayes-form");
  el.innerHTML = `
    <label class="bayes-line">Label: the column to predict <select name="label"></select></label>
    <div class="bayes-table"><table>
      <thead><tr><th>Column</th><th>Missing</th><th>Kind</th><th>Why</th></tr></thead>
      <tbody></tbody>
    </table></div>`;
  const [label, body] = ["select", "tbody"].map((tag) => el.querySelector(tag));

  function choose(change) {
    model.set("value", { ...model.get("value"), ...change });
    model.save_changes();
  }

  function build() {
    const columns = model.get("columns");
    label.replaceChildren(...columns.map(({ name }) => new Option(name)));
    body.replaceChildren();
    columns.forEach(({ name, missing, options }, position) => {
      const menu = document.createElement("select");
      menu.append(...options.map((kind) => new Option(kind)));
      menu.setAttribute("aria-label", `Kind of ${name}`);
      menu.onchange = () => choose({ kinds: model.get("value").kinds.with(position, menu.value) });
      const row = body.insertRow();
      for (const content of [name, missing || "", menu, ""]) row.insertCell().append(content);
    });
    show();
  }

  function show() {
    const { label: chosen, kinds } = model.get("value");
    label.selectedIndex = chosen;
    [...body.rows].forEach((row, position) => {
      const { suggested, reason } = model.get("columns")[position];
      const menu = row.querySelector("select");
      menu.value = kinds[position];
      menu.hidden = position === chosen;
      const why = kinds[position] === suggested ? reason : "your choice";
      row.cells[3].textContent = menu.hidden ? "the label" : why;
      row.classList.toggle("bayes-left-out", !menu.hidden && menu.value === "leave out");
    });
  }

  label.onchange = () => choose({ label: label.selectedIndex });
  model.on("change:columns", build);
  model.on("change:value", show);
  build();
  return () => {
    model.off("change:columns", build);
    model.off("change:value", show);
  };
}

export default { render };
