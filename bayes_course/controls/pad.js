// The pad's browser side, in Jupyter and in the web edition. It is an SVG, so its ink is sharp at
// any zoom and on any screen.

const SIDE = 200; // the pad's own units, whatever its size on the screen

function render({ model, el }) {
  el.classList.add("bayes-pad");
  el.innerHTML = `
    <svg viewBox="0 0 ${SIDE} ${SIDE}" role="img"><path /></svg>
    <div><p></p><button type="button" class="jupyter-button"></button></div>`;
  const [paper, ink, prompt, clear] = el.querySelectorAll("svg, path, p, button");
  const words = model.get("words");
  paper.setAttribute("aria-label", words.name);
  prompt.textContent = words.prompt;
  clear.textContent = words.clear;
  let pen = null; // the pointer that is drawing, so that a second finger is ignored

  function paint() {
    // Going to the first point twice makes a stroke of one point show as a dot.
    const lines = model.get("strokes").map((stroke) => `M${stroke[0]}L${stroke.join(" ")}`);
    ink.setAttribute("d", lines.join(""));
  }

  function send(strokes) {
    model.set("strokes", strokes);
    // While the kernel is busy with one update, ipywidgets holds back all but the newest.
    model.save_changes();
  }

  function place(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      paper.getScreenCTM().inverse(),
    );
    return [x, y].map((along) => Math.round(Math.min(Math.max(along, 0), SIDE)));
  }

  paper.addEventListener("pointerdown", (event) => {
    if (pen !== null || event.button !== 0) return;
    event.preventDefault();
    pen = event.pointerId;
    paper.setPointerCapture(pen);
    send([...model.get("strokes"), [place(event)]]);
  });
  paper.addEventListener("pointermove", (event) => {
    if (event.pointerId !== pen) return;
    const strokes = model.get("strokes");
    send([...strokes.slice(0, -1), [...(strokes.at(-1) ?? []), place(event)]]);
  });
  paper.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId === pen) pen = null;
  });
  clear.addEventListener("click", () => send([]));

  model.on("change:strokes", paint);
  paint();
  return () => model.off("change:strokes", paint);
}

export default { render };
