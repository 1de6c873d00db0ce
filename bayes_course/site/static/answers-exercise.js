// An exercise: one line for a number, or several for code. site/kernel/exercise.py reads either.
import { isComposing, startEditor } from "./answers-editor.js";
import { language, say, showTrouble } from "./answers-page.js";
import { noteWork } from "./answers-progress.js";
import { Stopped, askPython, loadPython } from "./answers-python.js";
import { noteResult } from "./answers-slips.js";
import { slot } from "./answers-store.js";
import { element } from "./element.js";
import { fetchOk, showFailure } from "./fetching.js";

export function startExercise(form) {
  const { id, name } = form.dataset;
  const part = (kind) => form.querySelector(`.exercise-${kind}`);
  const [wait, verdict] = [".answer-wait", ".answer-reply"].map((kind) => form.querySelector(kind));
  const { plain, lines } = form.elements; // a code exercise has no plain box
  const starter = plain ? "" : part("still").querySelector("pre").textContent;
  const kept = slot("answer", id);
  let box = plain ?? lines;
  let names = null;
  const checking = new Set(); // the texts that are with Python now

  function useBox(wanted, text) {
    box = wanted;
    if (box.value !== text) box.value = text;
    part("lines").hidden = box !== lines;
    if (!plain) return;
    part("plain").hidden = part("more").hidden = box !== plain;
    part("less").hidden = box === plain;
  }

  function show(reply) {
    const said = reply?.language === language.code ? reply : earlier(reply);
    lines.rows = Math.max(3, lines.value.split("\n").length + 1);
    if (plain) part("less").disabled = lines.value.trim().includes("\n");
    for (const kind of ["printed", "error"]) {
      Object.assign(part(kind), { textContent: said?.[kind] ?? "", hidden: !said?.[kind] });
    }
    verdict.dataset.status = said?.status ?? "";
    verdict.replaceChildren();
    if (said) verdict.append(element("b", {}, said.heading), " ", said.message);
    if (said?.note) verdict.append(element("p", {}, said.note));
    showTrouble(form, kept.trouble());
  }

  /** Keep what is in the box, with the reply to that very text or with none. */
  function keep(reply = null) {
    const stamped = reply && { ...reply, language: language.code };
    kept.keep({ text: box.value, reply: stamped });
    show(stamped);
  }

  function change(wanted, text) {
    useBox(wanted, text);
    keep();
    box.focus();
  }

  async function check() {
    const text = box.value;
    if (checking.has(text)) return;
    checking.add(text);
    keep();
    noteWork(id);
    let reply;
    try {
      names ??= await (await fetchOk(form.dataset.names)).json();
      reply = await askPython(
        "exercise",
        { exercise: id, name, is_code: !plain, text, names, earlier: boxesAbove(form) },
        wait,
      );
    } catch (error) {
      if (!(error instanceof Stopped)) return showFailure(wait, check, error);
      reply = { status: "unmarked", heading: "", message: error.message };
    } finally {
      checking.delete(text);
    }
    if (reply.status === "right") slot("solved", id).keep({});
    if (["right", "wrong"].includes(reply.status)) noteResult(id, reply.mistake);
    if (box.value === text) keep(reply);
  }

  startEditor(lines, part("indent"), part("outdent"));
  form.addEventListener("submit", (event) => (event.preventDefault(), check()));
  form.addEventListener("input", () => keep());
  // Where Python was not fetched ahead, it comes now. If it fails to, check tries again, and says so.
  form.addEventListener("input", () => loadPython().catch(() => {}), { once: true });
  plain?.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  plain?.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault(); // or the lines would be run together
    change(
      lines,
      plain.value.slice(0, plain.selectionStart) + text + plain.value.slice(plain.selectionEnd),
    );
  });
  const assignment = `${name} = `;
  const bare = (text) => (text.startsWith(assignment) ? text.slice(assignment.length) : text);
  part("more")?.addEventListener("click", () => change(lines, assignment + bare(plain.value)));
  part("less")?.addEventListener("click", () =>
    change(plain, bare(lines.value.trimStart()).trim()),
  );
  part("restore")?.addEventListener("click", () => {
    if (lines.value === starter || confirm(say("confirm-restore"))) change(lines, starter);
  });

  verdict.after(element("p", { className: "lesson-standing", role: "status" }));
  part("still").hidden = true;
  part("actions").hidden = false;
  kept.follow(() => {
    const { text = starter, reply } = kept.read() ?? {};
    useBox(text.includes("\n") ? lines : box, text);
    show(reply);
  });
}

/** As in a notebook, an answer may use the numbers that were given before it. */
function boxesAbove(form) {
  const forms = [...document.querySelectorAll(".exercise")];
  const above = forms.slice(0, forms.indexOf(form)).filter(({ elements }) => elements.plain?.offsetParent);
  return above.map(({ dataset, elements }) => [dataset.name, elements.plain.value]);
}

/** What can be said of a reply that was given in another language. */
function earlier(reply) {
  if (!["right", "wrong"].includes(reply?.status)) return null;
  return { status: reply.status, heading: "", message: say(`earlier-${reply.status}`) };
}
