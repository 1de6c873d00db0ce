// The question on the home page. site/door.py has worked it for each stop of the slider.
const door = document.querySelector(".door");
const part = (name) => door.querySelector(`.door-${name}`);
const stops = JSON.parse(door.dataset.stops);
const days = [...part("days").children];
const slider = part("after").querySelector("input");

function show() {
  const { rainy, hits, alarms, prior, posterior, share } = stops[slider.value];
  const [inRain, whenDry] = [part("facts").dataset.hits, part("facts").dataset.alarms];
  // The days with a warning gather at the top, the rainy ones first.
  let [nextWarned, nextOther] = [0, hits + alarms];
  days.forEach((day, number) => {
    const isWarned = number % 10 < (number < rainy ? inRain : whenDry);
    const place = isWarned ? nextWarned++ : nextOther++;
    day.classList.toggle("rainy", number < rainy);
    day.classList.toggle("warned", isWarned);
    day.style.setProperty("--x", place % 10);
    day.style.setProperty("--y", Math.floor(place / 10));
  });
  part("prior").textContent = prior;
  part("posterior").textContent = posterior;
  part("share").lastElementChild.textContent = share;
  part("share").style.setProperty("--share", share);
  slider.setAttribute("aria-valuetext", `${prior} ${posterior}`);
}

part("options").hidden = false;
part("options").addEventListener("click", ({ target }) => {
  if (!target.dataset.reply) return;
  part("reply").textContent = target.dataset.reply;
  part("options").hidden = true;
  part("after").hidden = part("posterior").parentElement.hidden = false;
  door.classList.add("answered");
  part("reply").focus({ preventScroll: true }); // the button that was pressed has gone
  part("after").scrollIntoView({ block: "nearest", behavior: "smooth" });
  show();
});
slider.addEventListener("input", () => {
  // The reply is true only of the first town. It keeps its room, so that the slider stays put.
  part("reply").style.visibility = slider.value === "0" ? "" : "hidden";
  show();
});
