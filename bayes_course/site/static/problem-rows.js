// The rows of the form: a box for each cell, and the buttons that add and remove rows.
import { element } from "./element.js";
import { MOST } from "./problem-link.js";
import { fill } from "./slots.js";

const AS_TYPED = { type: "text", autocomplete: "off", autocapitalize: "none", spellcheck: false, maxLength: MOST.letters };

function headingsOf({ kind, rows, fields }, words) {
  if (kind === "tree") return [words.name, fields.repeat === "draws" ? words.count : words.chance];
  if (kind === "venn") return [words.event, words["chance-or-count"]];
  return [words.hypothesis, words.prior, ...rows[0].slice(2).map((_, at) => fill(words.likelihood, { column: at + 1 }))];
}

export const blankRow = ({ kind, rows }) => rows[0].map((_, column) => (kind === "tree" && !column ? "0" : ""));

/** The place after a tree's row and all the branches that follow it. */
function endOf(rows, place) {
  const next = rows.findIndex((row, at) => at > place && Number(row[0]) <= Number(rows[place][0]));
  return next < 0 ? rows.length : next;
}

/** A branch's first followers take the names that another at its depth has, to save typing. */
function follow({ rows }, place) {
  const [depth, end] = [Number(rows[place][0]), endOf(rows, place)];
  const isFollower = (row) => Number(row[0]) === depth + 1;
  const model = rows.findIndex((row, at) => Number(row[0]) === depth && endOf(rows, at) > at + 1);
  const copied = model < 0 ? ["", ""] : rows.slice(model, endOf(rows, model)).filter(isFollower).map((row) => row[1]);
  const names = (end > place + 1 ? [""] : copied).slice(0, MOST.rows - rows.length);
  rows.splice(end, 0, ...names.map((name) => [`${depth + 1}`, name, ""]));
  return end;
}

function remove(problem, place) {
  const { kind, rows } = problem;
  const blank = blankRow(problem);
  rows.splice(place, kind === "tree" ? endOf(rows, place) - place : 1);
  if (!rows.length) rows.push(blank);
  return Math.min(place, rows.length - 1);
}

/** Typing changes problem itself. A button gives edit a function that does, and gives the row to go to. */
export function rowsOf(problem, words, edit) {
  const headings = headingsOf(problem, words);
  const isTree = problem.kind === "tree";
  const restColumn = isTree ? problem.fields.repeat !== "draws" && 1 : problem.kind === "table" && 1;

  const lines = problem.rows.map((row, place) => {
    const boxes = headings.map((heading, at) =>
      element("input", {
        ...AS_TYPED,
        value: row[at + isTree],
        placeholder: at === restColumn ? words.rest : "",
        "aria-label": fill(words.cell, { heading, row: place + 1 }),
        oninput: ({ target }) => (row[at + isTree] = target.value),
      }),
    );
    const tool = (sign, name, act, disabled = false) => {
      const label = fill(words[name], { row: place + 1 });
      return element("button", { type: "button", title: label, "aria-label": label, disabled, onclick: () => edit(() => act(problem, place)) }, sign);
    };
    const isFull = row[0] >= MOST.depth || problem.rows.length >= MOST.rows;
    const tools = [...(isTree ? [tool("↳", "follow", follow, isFull)] : []), tool("×", "remove", remove)];
    const line = element("div", { className: "problem-row" }, ...boxes, element("span", {}, ...tools));
    line.style.setProperty("--depth", isTree ? row[0] : 0);
    return line;
  });
  const head = element("div", { className: "problem-heads", "aria-hidden": "true" }, ...headings.map((one) => element("span", {}, one)));
  const grid = element("div", { className: `problem-grid of-${problem.kind}` }, head, ...lines);
  grid.style.setProperty("--numbers", headings.length - 1);
  return grid;
}
