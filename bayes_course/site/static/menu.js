// The bar and its menu: where the reader is, the language switch, and the theme.
import { showBadges } from "./answers-progress.js";

const bar = document.querySelector(".bar");
const menu = bar.querySelector(".menu");
const root = document.documentElement;
const sections = [...menu.querySelectorAll(".menu-sections a")];

/** The last of these that starts above this height on the screen. What a guess hides has no box. */
const lastAbove = (parts, height) =>
  parts.filter((part) => part.offsetParent && part.getBoundingClientRect().top < height).pop();

menu.addEventListener("toggle", () => {
  if (!menu.open) return;
  const heading = lastAbove([...document.querySelectorAll("article h2")], innerHeight / 3);
  for (const link of sections) {
    if (link.hash === `#${heading?.id}`) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
  const list = menu.querySelector(".menu-lessons");
  const [lesson, section = lesson] = list.querySelectorAll("[aria-current]");
  if (!lesson) return;
  const row = lesson.offsetHeight;
  list.scrollTop = Math.max(lesson.offsetTop - 2 * row, section.offsetTop + 2 * row - list.clientHeight);
});
document.addEventListener("click", ({ target }) => {
  if (!menu.contains(target) || target.closest("a")) menu.open = false;
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// A cell has the same id in every language, and a view's settings are in the address.
for (const link of bar.querySelectorAll(".bayes-switch")) {
  link.classList.toggle("wanted", navigator.language.startsWith(link.lang.split("-")[0]));
  link.addEventListener("click", () => {
    const query = new URLSearchParams(location.search);
    ["highlight", "in"].forEach((name) => query.delete(name));
    const places = [...document.querySelectorAll("article .cell, article h2, main > section[id], .ways > [id]")];
    const here = scrollY > 0 && lastAbove(places, innerHeight / 4);
    Object.assign(link, { search: `${query}`, hash: here ? here.id : places.length ? "" : location.hash });
  });
}

const theme = menu.querySelector(".menu-theme");
theme.hidden = false;
theme.addEventListener("click", () => {
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  try {
    localStorage.theme = root.dataset.theme;
  } catch {
    // Then it lasts as long as the page does.
  }
});

const cells = [...document.querySelectorAll(".cell")];
let before = scrollY;
addEventListener("scroll", () => {
  // The page ends early while a guess holds the rest back, and the lesson does not.
  const shown = cells.filter((cell) => cell.offsetParent).length / cells.length || 1;
  bar.style.setProperty("--read", (shown * scrollY) / (root.scrollHeight - innerHeight || 1));
  if (Math.abs(scrollY - before) < 8) return;
  bar.classList.toggle("gone", scrollY > Math.max(before, bar.offsetHeight) && !menu.open);
  before = scrollY;
}, { passive: true });

// pip needs the package's whole address, which only a browser knows.
for (const place of document.querySelectorAll(".package-address")) {
  place.textContent = `bayes-notebooks[present] @ ${new URL(place.dataset.address, location.href)}`;
}

addEventListener("DOMContentLoaded", showBadges); // once the exercises have their places for it
