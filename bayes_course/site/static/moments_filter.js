// Lesson 09's spam filter, and the rows and sentences that its show_message makes of a text.

import { decimal, grouped, sum } from "./moments_parts.js";
import { fill } from "./slots.js";

const WORD = /[\p{L}\p{N}_]{2,}/gu; // Python's \w\w+, since JavaScript's \w is only ASCII
const PIECE = /[^\p{White_Space}\x1c-\x1f]+/gu; // as str.split finds them
const LISTED = 40; // characters of the unknown words

const wordsOf = (text) => text.toLowerCase().match(WORD);

/** A function from a text and the sliders' values to { rows, title, caption }. */
export function filter({ counts, room, verdicts, words }) {
  const known = new Map(counts.map(([word, ...seen]) => [word, seen]));
  const totals = [0, 1].map((side) => sum([...known.values()].map((seen) => seen[side])));

  function logRatio(word, alpha) {
    const likelihood = (seen, side) => (seen + alpha) / (totals[side] + alpha * known.size);
    const [ham, spam] = known.get(word).map(likelihood);
    return Math.log(spam) - Math.log(ham);
  }

  return (text, { alpha, base_rate: baseRate }) => {
    const bag = new Map();
    for (const word of (text.match(PIECE) ?? []).flatMap((piece) => wordsOf(piece) ?? [piece])) {
      bag.set(word, (bag.get(word) ?? 0) + 1);
    }
    const rows = [...bag].map(([word, times]) => ({
      name: times > 1 ? fill(words.repeated, { times: grouped(times), word }) : word,
      ...(known.has(word) ? { push: times * logRatio(word, alpha) } : { note: words.skipped }),
    }));
    const prior = Math.log(baseRate / (1 - baseRate));
    const logOdds = prior + sum(rows.map(({ push = 0 }) => push));
    const { title, caption } = verdict(logOdds, verdicts);
    const unknown = [...bag.keys()].filter((word) => !known.has(word));
    const letters = [...unknown.join(" ")];
    const listed = letters.slice(0, LISTED).join("") + (letters.length > LISTED ? "…" : "");
    return {
      rows: [
        { name: words.prior, push: prior },
        ...gather(rows, room, words),
        { name: words.posterior, push: logOdds, note: Number.isNaN(logOdds) ? words.impossible : "" },
      ],
      title: unknown.length < bag.size ? title : words.noKnownWord,
      caption: listed ? fill(words.withUnknown, { caption, unknown: listed }) : caption,
    };
  };
}

function verdict(logOdds, verdicts) {
  if (Number.isNaN(logOdds)) return verdicts.neither;
  if (!Number.isFinite(logOdds)) return logOdds > 0 ? verdicts.onlySpam : verdicts.onlyHam;
  if (logOdds === 0) return verdicts.even;
  const odds = Math.exp(Math.min(logOdds, 700));
  const p = odds / (1 + odds);
  const kind = p > 0.999 ? "surelySpam" : p < 0.001 ? "surelyHam" : logOdds > 0 ? "spam" : "ham";
  const numbers = { logOdds: (logOdds > 0 ? "+" : "") + grouped(logOdds, 1), p: decimal(p) };
  return { title: verdicts[kind].title, caption: fill(verdicts[kind].caption, numbers) };
}

/** At most room rows with the same sum. The unknown share a row first, and then the weakest. */
function gather(rows, room, words) {
  if (rows.length <= room) return rows;
  let last = rows.filter((row) => row.push === undefined);
  if (last.length > 1) {
    const note = last.map((row) => row.name).join(words.comma);
    last = [{ name: fill(words.unknowns, { count: grouped(last.length) }), note }];
  }
  const used = rows.filter((row) => row.push !== undefined);
  if (used.length + last.length <= room) return [...used, ...last];
  const ranked = [...used].sort((a, b) => Math.abs(b.push) - Math.abs(a.push));
  const weak = ranked.splice(room - last.length - 1);
  const others = {
    name: fill(words.others, { count: grouped(weak.length) }),
    push: sum(weak.map((row) => row.push)),
  };
  return [...used.filter((row) => ranked.includes(row)), others, ...last];
}
