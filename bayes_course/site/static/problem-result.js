// Paints what site/kernel/problem.py has found. A visitor's words only ever go in as text.
import { element } from "./element.js";

const MARGIN = 7; // points
const SMALLEST_LETTERING = 11; // px. A crowded picture scrolls sooner than shrink past that
const ANCHORS = { left: "start", center: "middle", right: "end" };

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A scene of nbutils/diagrams/scene.py, as nbutils/plots/scenes.py paints one. */
export function pictureOf({ width, height, description, fills, strokes, texts }) {
  const viewBox = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].join(" ");
  const picture = shape(
    "svg",
    { viewBox, role: "img", "aria-label": description },
    ...fills.map(({ points, colour }) => shape("polygon", { points, fill: colour })),
    ...strokes.map(({ points, colour, width, dotted }) =>
      shape("polyline", { points, fill: "none", stroke: colour, "stroke-width": width, "stroke-dasharray": dotted ? `${width} ${2 * width}` : "none" })),
    ...texts.map(({ x, y, words, size, align, colour, bold }) =>
      shape("text", { x, y: y + 0.35 * size, fill: colour, "font-size": size, "text-anchor": ANCHORS[align], "font-weight": bold ? 700 : 400 }, words)),
  );
  const scale = SMALLEST_LETTERING / Math.min(...texts.map(({ size }) => size));
  picture.style.minWidth = `${scale * (width + 2 * MARGIN)}px`;
  return picture;
}

/** As site/formulas.py writes one. */
export function showWorking(place, lines, options) {
  const side = (latex) => {
    const holder = element("span");
    katex.render(latex, holder, { ...options, displayMode: true, throwOnError: false });
    return holder;
  };
  const formula = (sides) => element("span", { className: "bayes-formula" }, element("span", {}, ...sides.map(side)));
  place.replaceChildren(...lines.map((line) => (line.sides ? formula(line.sides) : element("p", {}, line.remark))));
}
