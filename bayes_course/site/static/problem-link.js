// A problem in an address: JSON after the #, which a browser sends to no server.
// It is { v, kind, story, rows, fields, event, slider }. site/kernel/problem_form.py describes the rows.
const VERSION = 1;
export const MOST = { rows: 60, columns: 8, depth: 8, letters: 200, story: 1000 };

export const hashOf = (problem) => `#${encodeURIComponent(JSON.stringify({ v: VERSION, ...problem }))}`;

const isText = (value, most = MOST.letters) => typeof value === "string" && value.length <= most;

function areRows(kind, rows) {
  if (!Array.isArray(rows) || !rows.length || rows.length > MOST.rows) return false;
  const width = { tree: 3, venn: 2 }[kind] ?? Math.min(Math.max(rows[0]?.length, 3), MOST.columns);
  if (!rows.every((row) => Array.isArray(row) && row.length === width && row.every((cell) => isText(cell)))) return false;
  const follows = ([depth], at) => /^\d$/.test(depth) && depth <= (at ? Number(rows[at - 1][0]) + 1 : 0);
  return kind !== "tree" || rows.every(follows);
}

/** Gives { problem }, or { trouble } with the name of a sentence. The examples show each kind's fields. */
export function readHash(hash, examples) {
  let given;
  try {
    given = JSON.parse(decodeURIComponent(hash.slice(1)));
  } catch {
    return { trouble: "bad-link" };
  }
  if (given?.v > VERSION) return { trouble: "newer-link" };
  if (given?.v !== VERSION || !Object.keys(examples).includes(given.kind)) return { trouble: "bad-link" };
  const { kind, story, rows, event, slider = "" } = given;
  const fields = Object.fromEntries(Object.keys(examples[kind].fields).map((name) => [name, given.fields?.[name]]));
  const isWhole =
    isText(story, MOST.story) &&
    areRows(kind, rows) &&
    [event, slider, ...Object.values(fields)].every((text) => isText(text)) &&
    [undefined, "", "steps", "draws"].includes(fields.repeat);
  return isWhole ? { problem: { kind, story, rows, fields, event, slider } } : { trouble: "bad-link" };
}
