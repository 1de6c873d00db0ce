// Joins the player to its kernel, and to the controls beside it. player.py is the other end.

const QUIET = 400; // ms; while a hand is waiting for the kernel, nothing is drawn ahead
const MOST_AT_ONCE = 150; // stops of one slider

function unpack({ caption, backgroundId }, jpeg, svg, background) {
  if (jpeg) background = { id: backgroundId, blob: new Blob([jpeg], { type: "image/jpeg" }) };
  const overlay = svg?.byteLength ? new Blob([svg], { type: "image/svg+xml" }) : null;
  return { caption, background, overlay, bytes: (jpeg?.byteLength ?? 0) + (overlay?.size ?? 0) };
}

/** Where a slider can go, the nearest stops first. */
function stopsOf({ model, trait }) {
  const [low, high, step] =
    trait === "index"
      ? [0, model.get("_options_labels").length - 1, 1]
      : ["min", "max", "step"].map((name) => model.get(name));
  const away = Array.from({ length: MOST_AT_ONCE }, (_, i) => step * (i % 2 ? 1 : -1) * Math.ceil(i / 2));
  return away.map((by) => model.get(trait) + by).filter((stop) => low <= stop && stop <= high);
}

async function render({ model, el }) {
  const controls = await Promise.all(
    model.get("controls").map(async ([id, trait]) => ({ model: await model.widget_manager.get_model(id), trait })),
  );
  const screen = new Screen(el, model.get("description"));
  const settings = () => controls.map((control) => control.model.get(control.trait));
  const keyOf = (places, edition = model.get("edition")) => `${model.get("name")} ${edition} ${places}`;
  let shown = null; // the key of the frame on the screen

  function mark() {
    const live = model.get("frame");
    const failed = live.failure && (!controls.length || `${live.places}` === `${settings()}`);
    const behind = controls.length && shown?.split(" ")[2] !== `${settings()}`;
    el.dataset.state = failed ? "failed" : behind ? "behind" : shown === keyOf(settings()) && controls.length ? "right" : "";
    if (failed) (screen.fail(live.failure), (shown = null));
  }

  async function show(frame, key) {
    if (await screen.show(frame)) shown = key;
    mark();
  }

  function showHeld() {
    const key = keyOf(settings());
    const frame = held(key);
    if (frame) show(frame, key);
    return frame;
  }

  function receiveLive() {
    const live = model.get("frame");
    if (live.failure) return mark();
    if (live.held) return showHeld() || (`${live.places}` === `${settings()}` && model.send({ lost: true }));
    const key = keyOf(live.places, live.edition);
    const frame = unpack(live, model.get("background").jpeg, live.overlay);
    if (!controls.length) return show(frame, key);
    hold(key, frame);
    showHeld() || show(frame, key); // in a fast drag, the latest that there is
  }

  let background = null;
  function receiveAhead(message, [svg, jpeg]) {
    const frame = unpack(message, jpeg, svg, background);
    background = frame.background;
    if (background?.id !== message.backgroundId) return; // this view missed the start of the batch
    const key = keyOf(message.places, message.edition);
    hold(key, frame);
    if (key === keyOf(settings()) && key !== shown) showHeld();
  }

  let reached = -1; // the control that the pointer or the focus is on
  let pause = null;
  let asked = false;
  function ask(wanted) {
    if (wanted.length || asked) model.send({ wanted });
    asked = wanted.length > 0;
  }
  function askAhead() {
    const stops = reached < 0 ? [] : stopsOf(controls[reached]);
    const each = stops.map((stop) => settings().with(reached, stop));
    ask(each.filter((places) => !store.frames.has(keyOf(places))));
  }
  function askSoon() {
    clearTimeout(pause);
    pause = setTimeout(askAhead, QUIET);
  }
  function reach(event) {
    const panel = el.parentElement?.querySelector(":scope > .bayes-controls");
    const index = [...(panel?.children ?? [])].findIndex((control) => control.contains(event.target));
    if (event.type === "pointerdown") return index >= 0 && (ask([]), askSoon());
    if (index === reached || event.buttons) return;
    if (index < 0 && panel?.children[reached]?.contains(document.activeElement)) return;
    reached = index;
    askAhead();
  }
  function move() {
    if (!showHeld()) mark();
    askSoon();
  }

  const stop = new AbortController();
  for (const type of controls.length ? ["pointerover", "focusin", "pointerdown"] : []) {
    document.addEventListener(type, reach, { capture: true, signal: stop.signal });
  }
  for (const control of controls) control.model.on(`change:${control.trait}`, move);
  model.on("change:frame", receiveLive);
  model.on("msg:custom", receiveAhead);
  model.on("change:edition", () => (dropAll(keyOf("", model.get("edition") - 1)), askSoon()));
  receiveLive();

  return () => {
    stop.abort();
    clearTimeout(pause);
    for (const control of controls) control.model.off(`change:${control.trait}`, move);
    dropAll(model.get("name"));
    screen.release();
  };
}

export default { render };
