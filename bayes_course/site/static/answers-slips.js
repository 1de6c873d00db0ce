// The mistakes to practise, by the rules of nbutils/questions/progress.py and learner/standing.py.
// A slip's id is its lesson and its mistake, as in "05.prior-left-out".
import { lessonOf } from "./answers-progress.js";
import { records, slot } from "./answers-store.js";

function noteSlip(lesson, mistake) {
  const slip = slot("slip", `${lesson}.${mistake}`);
  slip.keep({ times: (slip.read()?.times ?? 0) + 1, rightSince: 0 });
}

/** A wrong answer that is only run again counts once. */
export function noteResult(exercise, mistake) {
  const latest = slot("result", exercise);
  if (mistake && mistake !== latest.read()?.mistake) noteSlip(lessonOf(exercise), mistake);
  latest.keep({ mistake });
}

export function noteStep({ kind, right, mistake }) {
  for (const [id, slip] of right ? records("slip") : []) {
    if (lessonOf(id) === lessonOf(kind)) slot("slip", id).keep({ ...slip, rightSince: slip.rightSince + 1 });
  }
  if (mistake) noteSlip(lessonOf(kind), mistake);
}

/** The kinds that practice has yet to make up for, the most frequent first. site/home.py gives the facts. */
export function weaknesses({ kindOf, practice, stepsToClear, mostListed }) {
  const kinds = new Map();
  for (const [id, { times, rightSince }] of [...records("slip")].sort()) {
    const [lesson, kind] = [lessonOf(id), kindOf[id.slice(3)]];
    if (rightSince >= stepsToClear || !(lesson in practice) || typeof kind !== "string") continue;
    const before = kinds.get(kind) ?? { lessons: [], times: 0 };
    kinds.set(kind, { kind, lessons: [...new Set([...before.lessons, lesson])], times: before.times + times });
  }
  return [...kinds.values()].sort((one, other) => other.times - one.times).slice(0, mostListed);
}
