// The search page. site/search.py writes the sections that it searches.
import { element } from "./element.js";
import { fetchOk, showFailure, words } from "./fetching.js";
import MiniSearch from "./minisearch.js";
import { fill } from "./slots.js";

const [MOST_SHOWN, AROUND, LONGEST_QUERY] = [30, 70, 200];
const form = document.querySelector("form.search");
const [summary, list] = [".search-summary", "#search-results"].map((one) => document.querySelector(one));

const plain = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
const singular = (word) => word.replace(/(\w\w[^s])s$/, "$1");

/** Chinese has no spaces, and a dictionary would split a query and a page in different ways.
 * So each pair of neighbours is a word. A page has each character too, for a query of one. */
function wordsIn(text, isQuery) {
  const runs = plain(text).match(/\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];
  return runs.flatMap((run) => {
    if (!/\p{sc=Han}/u.test(run)) return singular(run);
    const pairs = [...run].slice(1).map((_, at) => run.slice(at, at + 2));
    return isQuery && pairs.length ? pairs : [...pairs, ...run];
  });
}

function indexOf(sections) {
  const index = new MiniSearch({
    fields: ["names", "heading", "text"],
    tokenize: (text) => wordsIn(text, false),
    searchOptions: {
      tokenize: (query) => wordsIn(query, true),
      boost: { names: 4, heading: 3 },
      combineWith: "AND",
      prefix: (word) => word.length > 3,
      fuzzy: (word) => word.length > 5 && 1,
    },
  });
  index.addAll(sections.map((section, id) => ({ ...section, id, names: section.terms.flatMap(({ names }) => names).join(" ") })));
  return index;
}

const key = (text) => wordsIn(text, true).join(" ");

/** "What is a prior?" and 什么是先验概率 ask for the term that they hold. */
const withoutAsking = (query) =>
  query.replace(/^(what( is| are|'s| does)|define)( an?| the)? | mean\??$|^(什么是|什么叫|何为)|(是什么意思|是什么|是啥)?[?？]*$/gi, "") || query;

/** First the section that teaches the term, then those with the very phrase, then the rest. */
function ranked(sections, index, query) {
  const found = index.search(query).map(({ id, terms: matched }) => {
    const section = sections[id];
    const taught = section.terms.find(({ names }) => names.some((name) => key(name) === key(query)));
    const near = section.terms.find(({ names }) => key(names.join(" ")).includes(matched[0]));
    const has = (phrase) => phrase && plain(`${section.heading} ${section.text}`).includes(plain(phrase));
    const phrase = [taught?.phrase, query, ...matched, near?.phrase].find(has) ?? "";
    return { section, phrase, rank: taught ? 0 : has(query) ? 1 : 2 };
  });
  return found.sort((one, other) => one.rank - other.rank);
}

function result({ section: { page, anchor, title, heading, text }, phrase }) {
  const at = text.toLowerCase().indexOf(phrase.toLowerCase());
  const [start, end] = at < 0 ? [0, 0] : [at, at + phrase.length];
  const before = start > AROUND ? text.slice(start - AROUND, start).replace(/^\w*/, "…") : text.slice(0, start);
  const excerpt = [before, end > start ? element("mark", {}, text.slice(start, end)) : "", text.slice(end, end + AROUND).replace(/\w*$/, "…")];
  const href = phrase ? `${page}.html?${new URLSearchParams({ highlight: phrase, in: anchor })}` : `${page}.html#${anchor}`;
  const names = [element("small", {}, title), element("b", {}, heading)];
  return element("li", {}, element("a", { href, className: "card" }, ...names, element("p", {}, ...excerpt)));
}

async function start() {
  let sections;
  try {
    sections = await (await fetchOk(form.dataset.index)).json();
  } catch (error) {
    return showFailure(summary, start, error);
  }
  const index = indexOf(sections);
  form.oninput = () => {
    const query = form.q.value.slice(0, LONGEST_QUERY).replace(/["“”]/g, "").trim();
    const found = ranked(sections, index, withoutAsking(query));
    list.replaceChildren(...found.slice(0, MOST_SHOWN).map(result));
    summary.textContent = !query ? "" : found.length ? fill(words.found, { count: found.length }) : words["not-found"];
    history.replaceState(null, "", `?${new URLSearchParams({ q: query })}`);
  };
  form.oninput();
}

form.q.value = new URLSearchParams(location.search).get("q") ?? "";
form.addEventListener("submit", (event) => (event.preventDefault(), form.q.blur()));
if (!form.q.value) form.q.focus();
start();
