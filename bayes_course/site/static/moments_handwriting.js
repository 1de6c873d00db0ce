// Pen strokes as an MNIST image: the steps of bayes_course/controls/handwriting.py, pixel for pixel.

import { sum } from "./moments_parts.js";

export const SIDE = 28;
const [BOX, PEN, FINE] = [20, 2.5, 8];
const [WIDE, RADIUS] = [BOX * FINE, (PEN * FINE) / 2];

/** The 784 pixels of strokes, or null if there are none. */
export function asMnist(strokes) {
  const paths = strokes.filter((stroke) => stroke.length);
  return paths.length ? centred(inked(fitted(paths))) : null;
}

function span(points, axis) {
  const along = points.map((point) => point[axis]);
  return [along.reduce((a, b) => Math.min(a, b)), along.reduce((a, b) => Math.max(a, b))];
}

function fitted(paths) {
  const spans = [0, 1].map((axis) => span(paths.flat(), axis));
  const extent = Math.max(...spans.map(([low, high]) => high - low)) || 1;
  const fit = (point) =>
    spans.map(([low, high], axis) => ((point[axis] - (low + high) / 2) / extent) * (BOX - PEN) + BOX / 2);
  return paths.map((path) => path.map(fit));
}

/** [row, column, darkness] for each pixel of the box that has any ink. */
function inked(paths) {
  const paper = new Uint8Array(WIDE * WIDE);
  for (const path of paths) {
    for (const [x, y] of trail(path.map((point) => point.map((at) => Math.round(at * FINE))))) {
      for (let down = -RADIUS; down < RADIUS; down++) {
        const half = Math.round(Math.sqrt(RADIUS ** 2 - (down + 0.5) ** 2));
        const middle = (y + down) * WIDE + x;
        paper.fill(1, middle - half, middle + half);
      }
    }
  }
  const covered = new Array(BOX * BOX).fill(0);
  paper.forEach((ink, at) => {
    covered[Math.floor(at / WIDE / FINE) * BOX + Math.floor((at % WIDE) / FINE)] += ink;
  });
  return covered
    .map((count, at) => [Math.floor(at / BOX), at % BOX, Math.round((255 * count) / FINE ** 2)])
    .filter(([, , darkness]) => darkness);
}

function* trail(points) {
  let [x, y] = points[0];
  for (const [toX, toY] of points) {
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
    for (let step = 1; step <= steps; step++) {
      yield [x + Math.floor(((toX - x) * step) / steps), y + Math.floor(((toY - y) * step) / steps)];
    }
    [x, y] = [toX, toY];
  }
}

function centred(ink) {
  const mass = sum(ink.map((pixel) => pixel[2]));
  const [down, across] = [0, 1].map((axis) => {
    const centre = sum(ink.map((pixel) => pixel[axis] * pixel[2])) / mass;
    const [first, last] = span(ink, axis);
    return Math.min(Math.max(Math.round(SIDE / 2 - centre), -first), SIDE - 1 - last);
  });
  const image = new Array(SIDE * SIDE).fill(0);
  for (const [row, column, darkness] of ink) image[(row + down) * SIDE + column + across] = darkness;
  return image;
}
