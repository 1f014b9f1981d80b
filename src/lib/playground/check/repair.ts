// Looks for one small change to the learner's code with which every input of Check passes.
import { range, sort } from 'd3';
import { type Ask, type Edit, listEdits, siftSources, Stopped } from '../protocol';
import { type Case, casesOf } from './cases';
import { type Options, tryOwn, tryStages } from './check';
import type { Judge } from './judge';
import { Trials } from './trials';

/** A change first meets the failing input and a few quick ones. Most fail there at once. */
const SIFT = { edits: 60, cases: 60, work: 80, seconds: 0.02, secondsPerWork: 5e-6 };

export interface Repair extends Edit {
  /** The lines that the change replaces. */
  before: string;
  /** How many inputs pass with it. */
  passed: number;
}

/** Gives at most one repair for each line, each as soon as it is proved. */
export async function* repairs(
  ask: Ask,
  code: string,
  judge: Judge,
  failure: Case,
  options: Options = {},
): AsyncGenerator<Repair, void, void> {
  const { source: tidied, edits } = await listEdits(ask, code);
  const lines = tidied.split('\n');
  const changed = ({ line, last, text }: Edit): string =>
    lines.toSpliced(line - 1, last - line + 1, text).join('\n');

  const small = await casesOf(judge, 'small', options.signal);
  const quick = small.filter(({ answer }) => answer.work <= SIFT.work);
  const spread = range(SIFT.cases).map((k) => quick[Math.floor((k * quick.length) / SIFT.cases)]);
  let cases = [failure, ...sort(spread, ({ answer }) => -answer.work)];

  /** Which of the first few edits get through those cases. */
  async function sift(some: Edit[]): Promise<boolean[]> {
    const seconds = SIFT.seconds + failure.answer.work * SIFT.secondsPerWork;
    try {
      return await siftSources(ask, some.map(changed), cases, judge, seconds);
    } catch (error) {
      // One change hung inside a built-in, or crashed Python. Those before it are sifted again.
      const culprit = error instanceof Stopped && error.reason !== 'user' ? error.heard.calls : 0;
      if (culprit === 0) throw error;
      const before = culprit > 1 ? await sift(some.slice(0, culprit - 1)) : [];
      return before.length === culprit - 1 ? [...before, false] : before;
    }
  }

  const mended = new Set<number>();
  while (edits.length > 0) {
    const survived = await sift(edits.slice(0, SIFT.edits));
    for (const edit of edits.splice(0, survived.length).filter((_, at) => survived[at])) {
      if (mended.has(edit.line)) continue;
      const source = changed(edit);
      // The sift passes over a failing input that goes too deep for it.
      const again = await new Trials(ask, source, judge).run([failure], { isLarge: true });
      if (again.failure || again.fault) continue;
      const trials = new Trials(ask, source, judge);
      const ending = await tryStages(trials, judge, options);
      // An input that catches one near miss is likely to catch the next.
      if (ending.failure && ending.stage === 'small') cases = [...cases, ending.failure];
      if (ending.stage || (await tryOwn(trials, judge, options.own)).failure) continue;
      if (trials.unfinished > 0) continue;
      mended.add(edit.line);
      const before = lines.slice(edit.line - 1, edit.last).join('\n');
      yield { ...edit, before, passed: trials.passed };
    }
  }
}
