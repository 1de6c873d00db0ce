// What is fetched before it is asked for, once the first screen is at rest: Python, and then the
// rest of the page, so that it works with no signal. A request to save data stops both.
import { warmUp } from "./answers-python.js";
import { fromDisk, savesData, words } from "./fetching.js";
import { Keeping, offerCourse } from "./offline-buttons.js";
import { filesIn, here, keepFiles, keepPage, keptPages, pagesUpToDate, startWorker, sweep } from "./offline-keeper.js";
import { pageKey } from "./offline-rules.js";

const REST = 1000; // ms after the page has loaded
const [HOME, SEARCH] = ["index", "search"].map((name) => pageKey(new URL(name, location.href)));

/** Enough to read the page again. It costs next to nothing, as the browser has these files. */
function keepWhatIsLoaded() {
  const loaded = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  return keepPage(here.address, { choose: (file) => loaded.has(file) });
}

/** The home page, where progress is saved, the search, and any kept page that is unfinished or out of date. */
async function keepTheOthers() {
  const isBeside = ({ address }) => new URL(".", address).href === new URL(".", HOME).href;
  const kept = (await keptPages()).filter(isBeside);
  const fresh = await pagesUpToDate();
  for (const address of new Set([HOME, SEARCH, ...kept.map((page) => page.address)])) {
    if (!fresh.includes(address)) await keepPage(address).catch(() => {}); // it may have left the course
  }
  await sweep();
}

async function keepAhead() {
  const place = document.getElementById("keep-lesson") ?? document.createElement("div");
  const { python, rest } = await filesIn(here.list);
  const bytes = [...python, ...rest].reduce((sum, [, size]) => sum + size, 0);
  const page = new Keeping(place, [here.address], bytes, { offer: words["keep-lesson"], done: words["lesson-kept"] });
  await page.offer();
  if (!(await page.isKept())) {
    await keepWhatIsLoaded().catch(() => {});
    if (savesData) return;
    await page.keep(async () => {
      await keepFiles(python, page.onFile).finally(warmUp);
      await keepPage(HOME);
    });
  }
  if (savesData) return;
  warmUp();
  await keepTheOthers();
}

async function start() {
  const course = document.getElementById("keep-course");
  if (!(await startWorker())) {
    course?.append(words["cannot-keep"]);
    return savesData || warmUp();
  }
  if (course) offerCourse(course);
  // Nobody has asked for any of this, so a failure is only tried again when the signal returns.
  const attempt = () => keepAhead().catch(() => savesData || warmUp());
  await attempt();
  addEventListener("online", attempt);
}

if (!fromDisk) addEventListener("load", () => setTimeout(start, REST));
