// A file's words reach the page only through append and Option, so they stay text.

function render({ model, el }) {
  const words = model.get("words");
  el.classList.add("bayes-form");
  el.innerHTML = `
    <label class="bayes-line">${words.label} <select name="label"></select></label>
    <div class="bayes-table"><table>
      <thead><tr><th>${words.headings.join("</th><th>")}</th></tr></thead>
      <tbody></tbody>
    </table></div>`;
  const [label, body] = ["select", "tbody"].map((tag) => el.querySelector(tag));
  const menus = () => [...body.querySelectorAll("select")];

  function show() {
    const columns = model.get("columns");
    const focused = menus().indexOf(document.activeElement);
    label.replaceChildren(...columns.map((c) => new Option(c.heading, c.name, false, c.is_label)));
    body.replaceChildren();
    for (const column of columns) {
      const menu = document.createElement("select");
      menu.append(...column.options.map(([words, kind]) => new Option(words, kind)));
      Object.assign(menu, { value: column.kind, hidden: column.is_label });
      menu.setAttribute("aria-label", column.spoken);
      menu.onchange = () => model.send({ kinds: [[column.name, menu.value]] });
      const row = body.insertRow();
      row.classList.toggle("bayes-left-out", column.is_unused);
      for (const content of [column.heading, column.missing || "", menu, column.why]) {
        row.insertCell().append(content);
      }
    }
    menus()[focused]?.focus();
  }

  label.onchange = () => model.send({ label: label.value });
  model.on("change:columns", show);
  show();
}

export default { render };
