// A learner's work, in localStorage. Each record has its own key, so that two tabs never undo each
// other's work, and holds its format's version. One that cannot be read is never written over.
const FORMAT = 2;

// Sites on one host share their storage. This path is the same for every language and every build.
const PREFIX = `bayes-course ${new URL("../..", import.meta.url).pathname} `;

const isText = (value) => typeof value === "string";
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
const isFlag = (value) => typeof value === "boolean";
const areTexts = (value) => Array.isArray(value) && value.every(isText);
const orNull = (test) => (value) => value === null || test(value);
const hasTexts =
  (...names) =>
  (value) =>
    names.every((name) => isText(value?.[name]));

const isHeard = (pair) => pair?.length === 2 && isCount(pair[0]) && isText(pair[1]);

const PLACE = { seed: isCount, number: (n) => isCount(n) && n > 0, typed: areTexts, checked: areTexts, worked: isFlag };
const FIELDS = {
  guess: { option: orNull(isText) }, // null once it is skipped or reset
  answer: { text: isText, reply: orNull(hasTexts("language", "status", "heading", "message")) },
  solved: {},
  done: {},
  practice: { ...PLACE, problem: Boolean, language: isText, heard: (all) => Array.isArray(all) && all.every(isHeard) },
  steps: { steps: isCount, right: isCount },
  last: { lesson: isText },
  result: { mistake: orNull(isText) },
  slip: { times: isCount, rightSince: isCount },
  problem: { link: isText, at: isCount },
};
const FORMATS = { 1: { ...FIELDS, practice: PLACE }, [FORMAT]: FIELDS };

const refused = new Set(); // the texts of records that look whole here, but that Python cannot read
const unsaved = new Map(); // what could not be written lasts as long as the page does
const watchers = [];

/** name is a record's kind and id, as in "guess 05.second". Gives nothing if the record is whole. */
export function troubleWith(name, record) {
  if (record?.format > FORMAT) return "newer";
  const [, fields] = Object.entries(FORMATS[record?.format] ?? {}).find(([kind]) => name.startsWith(`${kind} `)) ?? [];
  if (!fields || !Object.entries(fields).every(([field, test]) => test(record[field]))) return "damaged";
}

function stored(key) {
  let text, record;
  try {
    text = localStorage.getItem(key);
  } catch {
    return { trouble: "blocked" };
  }
  if (text === null) return {};
  try {
    record = JSON.parse(text);
  } catch {
    return { trouble: "damaged" };
  }
  const trouble = refused.has(text) ? "damaged" : troubleWith(key.slice(PREFIX.length), record);
  return trouble ? { trouble } : { record };
}

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}

const latest = (key) => unsaved.get(key)?.record ?? stored(key).record;

function announce(key, isFromElsewhere) {
  for (const watcher of watchers) watcher(key, isFromElsewhere);
}

/** The place for one record, such as ("guess", "05.second"). */
export function slot(kind, id) {
  const key = `${PREFIX}${kind} ${id}`;
  return {
    read: () => latest(key),
    trouble: () => unsaved.get(key)?.trouble ?? stored(key).trouble,
    keep(fields) {
      const record = { ...fields, format: FORMAT };
      let { trouble } = stored(key);
      try {
        if (!trouble) localStorage.setItem(key, JSON.stringify(record));
      } catch (error) {
        trouble = error.name === "QuotaExceededError" ? "full" : "blocked";
      }
      if (trouble) unsaved.set(key, { record, trouble });
      else unsaved.delete(key);
      announce(key, false);
    },
    refuse: () => refused.add(localStorage.getItem(key)),
    /** Call show now, and whenever something else, such as another tab, changes the record. */
    follow(show) {
      watchers.push((changed, isFromElsewhere) => {
        if (isFromElsewhere && (changed === null || changed === key)) show();
      });
      show();
    },
  };
}

function startingWith(start) {
  const keys = [...storedKeys(), ...unsaved.keys()].filter((key) => key.startsWith(start));
  const pairs = keys.map((key) => [key.slice(start.length), latest(key)]);
  return new Map(pairs.filter(([, record]) => record));
}

/** Every record of a kind, by its id. */
export const records = (kind) => startingWith(`${PREFIX}${kind} `);

/** Every record, by its name. */
export const everything = () => startingWith(PREFIX);

/** Write all of these [name, record] pairs, or none. Gives whether it could. */
export function keepAll(named) {
  const written = [];
  try {
    for (const [name, record] of named.filter(([name]) => stored(PREFIX + name).trouble !== "newer")) {
      const before = localStorage.getItem(PREFIX + name);
      localStorage.setItem(PREFIX + name, JSON.stringify(record));
      written.unshift([PREFIX + name, before]);
    }
  } catch {
    for (const [key, before] of written) before === null ? localStorage.removeItem(key) : localStorage.setItem(key, before);
    return false;
  }
  for (const [key] of written) unsaved.delete(key);
  askToLast();
  announce(null, false);
  return true;
}

let hasAsked = false;

/** Ask the browser not to delete the site's storage. Firefox asks the learner, so only once there is work. */
export function askToLast() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function anyTrouble() {
  const found = [stored(PREFIX), ...storedKeys().map(stored), ...unsaved.values()];
  return found.find(({ trouble }) => trouble)?.trouble;
}

export const isEmpty = () => storedKeys().length + unsaved.size === 0;

export const onAnyChange = (watcher) => watchers.push(watcher);

export function forgetAll() {
  for (const key of storedKeys()) {
    if (stored(key).trouble !== "newer") localStorage.removeItem(key);
  }
  unsaved.clear();
  announce(null, true);
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) announce(key, true);
});
// A page that the Back button restores has missed those events.
addEventListener("pageshow", ({ persisted }) => persisted && announce(null, true));
