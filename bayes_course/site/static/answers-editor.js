// Enough of an editor for a few lines of Python, in a plain textarea.
const STEP = "    ";

/** An input method uses Enter to end its composition. Safari marks that only by the code. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

export function startEditor(area, indentButton, outdentButton) {
  let takesTab = false; // not until the box is typed or clicked in, so that Tab can pass through it

  const lineStart = () => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;
  // Unlike setRangeText, this can be undone.
  const insert = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

  function shiftLines(change) {
    const { selectionStart, selectionEnd, value } = area;
    const from = lineStart();
    const to = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
    const before = value.slice(from, to);
    const after = before.split("\n").map(change).join("\n");
    area.focus();
    if (after === before) return;
    area.setSelectionRange(from, to);
    insert(after);
    const end = Math.max(from, selectionEnd + after.length - before.length);
    area.setSelectionRange(selectionStart === selectionEnd ? end : from, end);
  }
  const indent = () => shiftLines((line) => STEP + line);
  const outdent = () => shiftLines((line) => line.replace(/^( {1,4}|\t)/, ""));

  area.addEventListener("keydown", (event) => {
    if (isComposing(event)) return;
    if (event.key === "Escape") takesTab = false;
    else if (event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      area.form.requestSubmit();
    } else if (event.key === "Tab" && takesTab) {
      event.preventDefault();
      (event.shiftKey ? outdent : indent)();
    }
  });
  // A phone's keyboard names no keys, so a new line is known by what it does.
  area.addEventListener("input", ({ inputType }) => {
    takesTab = true;
    if (inputType !== "insertLineBreak") return;
    const above = area.value
      .slice(0, area.selectionStart - 1)
      .split("\n")
      .at(-1);
    const spaces = above.match(/^ */)[0] + (/^[^#]*:\s*(#.*)?$/.test(above) ? STEP : "");
    if (spaces) queueMicrotask(() => insert(spaces));
  });
  area.addEventListener("click", () => (takesTab = true));
  area.addEventListener("blur", () => (takesTab = false));
  indentButton.addEventListener("click", indent);
  outdentButton.addEventListener("click", outdent);
  for (const button of [indentButton, outdentButton]) {
    button.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the keyboard up
  }
}
