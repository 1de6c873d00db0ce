// Settings in the address: PAGE.html?VIEW.CONTROL=VALUE&VIEW.CONTROL=VALUE#VIEW

const QUIET = 250; // ms; Safari refuses a page that changes its address too often

/** What the address says of a view, as [control, value] pairs. */
export function linked(view) {
  const own = [...new URLSearchParams(location.search)].filter(([key]) => key.startsWith(`${view}.`));
  return own.map(([key, value]) => [key.slice(view.length + 1), value]);
}

/** The address of this page at a view, with its [control, value] pairs and any other keys. */
export function linkTo(view, pairs, others = []) {
  const query = new URLSearchParams([...others, ...pairs.map(([key, value]) => [`${view}.${key}`, value])]);
  return new URL(`?${`${query}`.replaceAll("%2F", "/")}#${view}`, location.href).href;
}

/** Put a view's settings in the address now, beside those of the other views. */
export function remember(view, pairs) {
  const others = [...new URLSearchParams(location.search)].filter(([key]) => !key.startsWith(`${view}.`));
  history.replaceState(history.state, "", linkTo(view, pairs, others));
}

const pauses = new Map();

/** The same, once the hand rests. */
export function rememberSoon(view, pairs) {
  clearTimeout(pauses.get(view));
  pauses.set(view, setTimeout(remember, QUIET, view, pairs));
}

/** Whether two values are the same, as 0.5, 0.50, 1/2 and 50% are. */
export function same(one, other) {
  const [a, b] = [one, other].map(numberIn);
  return one === other || Math.abs(a - b) <= 1e-12 * Math.abs(a);
}

function numberIn(text) {
  const [, top, bottom = 1, percent] = text.trim().match(/^(-?[\d.]+(?:e-?\d+)?)(?:\/(\d+))?(%)?$/) ?? [];
  return top / bottom / (percent ? 100 : 1);
}
