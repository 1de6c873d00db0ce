// Looks after one LiveBox: says when Python does not answer, and makes its controls fit every hand.

const PING_AFTER = 250; // ms; a ping queues behind the learner's own move, so let that go first
const PATIENCE = 500;
const PING_AGAIN = 3000;
const GONE = ["restarting", "autorestarting", "terminating", "dead"];

/** Keeps track of the kernel for as long as the widget lives, on screen or not. */
function follow(model) {
  const kernel = model.widget_manager.kernel;
  let stopped = false;
  let pingedAt = null; // when the oldest ping that has no answer was sent
  let sentAt = null;
  function send() {
    sentAt = performance.now();
    pingedAt ??= sentAt;
    model.send({});
  }
  const noteStatus = (_, status) => (stopped ||= GONE.includes(status));
  kernel?.statusChanged.connect(noteStatus);
  model.on("msg:custom", () => (pingedAt = null));
  return {
    ping() {
      if (pingedAt === null && !this.trouble()) send();
    },
    trouble() {
      if (stopped || kernel?.isDisposed) return "stopped";
      if (kernel && kernel.connectionStatus !== "connected") {
        pingedAt = null; // its answer may be lost with the connection
        return "cut-off";
      }
      if (pingedAt === null) return "";
      if (performance.now() - sentAt > PING_AGAIN) send(); // in case the answer was lost
      return performance.now() - pingedAt > PATIENCE ? "waiting" : "";
    },
    close: () => kernel?.statusChanged.disconnect(noteStatus),
  };
}

function nameSliders(box) {
  for (const slider of box.querySelectorAll(".widget-hslider")) {
    const handle = slider.querySelector(".noUi-handle");
    const sources = { "aria-label": ".widget-label", "aria-valuetext": ".widget-readout" };
    for (const [name, source] of Object.entries(sources)) {
      const words = slider.querySelector(source).textContent;
      if (handle && handle.getAttribute(name) !== words) handle.setAttribute(name, words);
    }
  }
}

/** A control that is switched off drops the focus, and then no key works. Pass it on. */
function keepFocus(box, last) {
  if (!last?.disabled || ![last, document.body].includes(document.activeElement)) return;
  const usable = [...box.querySelectorAll("button:enabled, input:enabled")];
  const after = usable.find((it) => last.compareDocumentPosition(it) & it.DOCUMENT_POSITION_FOLLOWING);
  box.tabIndex = -1;
  (after ?? box).focus({ preventScroll: true });
}

function watch(box, notice, python, notices) {
  const stop = new AbortController();
  const on = (type, act, capture = true) => box.addEventListener(type, act, { capture, signal: stop.signal });

  let focused = null;
  on("focusin", (event) => (focused = event.target));
  // JupyterLab takes the arrow keys for moving between cells. Here they are the controls'.
  on("keydown", (event) => event.key?.startsWith("Arrow") && event.stopPropagation(), false);
  // A presenter's clicker sends Page Down, which must scroll and not move a slider.
  on("keydown", (event) => event.key?.startsWith("Page") && event.stopPropagation());
  const mend = () => (nameSliders(box), keepFocus(box, focused));
  const changes = new MutationObserver(mend);
  changes.observe(box, { subtree: true, childList: true, attributeFilter: ["aria-valuetext", "disabled"] });
  mend();

  let soon = null;
  const ping = () => (soon ??= setTimeout(() => ((soon = null), python.ping()), PING_AFTER));
  for (const type of ["pointerdown", "click", "keydown", "input", "change", "drop"]) on(type, ping);
  on("pointermove", (event) => event.buttons && ping());
  const looking = setInterval(() => {
    const trouble = python.trouble();
    if (trouble === box.dataset.trouble) return;
    const presenting = "voila" in document.body.dataset && notices[`${trouble}-presenting`];
    box.dataset.trouble = trouble;
    notice.textContent = presenting || notices[trouble] || "";
  }, 200);

  return () => (stop.abort(), changes.disconnect(), clearInterval(looking));
}

export default () => {
  let python;
  return {
    initialize({ model }) {
      python = follow(model);
      return python.close;
    },
    render({ model, el }) {
      el.classList.add("bayes-notice");
      el.role = "status";
      let unwatch;
      const placed = setInterval(() => {
        const box = el.closest(".bayes-live"); // there is none until this view has been placed
        if (!box) return;
        clearInterval(placed);
        unwatch = watch(box, el, python, model.get("notices"));
      }, 20);
      return () => (clearInterval(placed), unwatch?.());
    },
  };
};
