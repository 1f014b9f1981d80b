import { inSlicesUntil } from '../../trace/slices';
import { type Ask, type Fault, findEntry, UNRUNNABLE } from '../protocol';
import { answered, type Case, casesOf, isSmall, type Stage, STAGES } from './cases';
import type { Judge } from './judge';
import { type Ending, type Failure, isHang, isUnfinished, Trials } from './trials';

/** Shrinking is a courtesy, so it gives up after this long. */
const SHRINK_MS = 10_000;
/** LeetCode's template for Python 2 has these. */
const PYTHON_2_SIGNS = /\(object\)|:rtype:/;

export type CheckResult =
  /** `unfinished` counts the inputs at the limits that ran out of time or of stack. */
  | { kind: 'pass'; tried: number; unfinished: number }
  | { kind: 'unrunnable'; fault: Fault }
  /** Right so far, but a larger input ran out of time, or of the browser's stack. */
  | { kind: 'slow'; passed: number; failure: Failure }
  /** `name` is the function that was called. Each `note` has the message `verdict.<note>`. */
  | { kind: 'fail'; name: string; passed: number; failure: Failure; note?: Note };

/** It has been shrunk, it fails only after other calls, or it is the input on screen. */
type Note = 'smallest' | 'leaks' | 'onScreen';

export interface CheckProgress {
  done: number;
  shrinking: boolean;
}

export interface Options {
  /** The input on screen. */
  own?: Case;
  onprogress?: (progress: CheckProgress) => void;
  signal?: AbortSignal;
  /** In place of the problem's own cases. */
  casesIn?: (stage: Stage) => Promise<Case[]>;
}

/** Tries each stage in turn, until an input fails. */
export async function tryStages(
  trials: Trials,
  judge: Judge,
  { signal, casesIn = (stage) => casesOf(judge, stage, signal) }: Options,
): Promise<Ending & { stage?: Stage }> {
  for (const stage of STAGES) {
    const cases = await casesIn(stage);
    const ending = await (stage === 'largest'
      ? trials.runPatiently(cases)
      : trials.run(cases, { isLarge: stage === 'middling' }));
    if (ending.failure || ending.fault) return { ...ending, stage };
  }
  return {};
}

/** It comes last and is never shrunk, because it may lie outside the problem's constraints. */
export function tryOwn(trials: Trials, judge: Judge, own: Case | undefined): Promise<Ending> {
  return own && isSmall(judge, own.input)
    ? trials.run([own])
    : trials.runPatiently(own ? [own] : []);
}

/** Compares a solution with the reference, and shrinks the first input on which they differ. */
export async function check(
  ask: Ask,
  source: string,
  judge: Judge,
  options: Options = {},
): Promise<CheckResult> {
  const { own, signal, onprogress = () => {} } = options;
  const found = await findEntry(ask, source, judge);
  if ('fault' in found) return { kind: 'unrunnable', fault: found.fault };
  const { name } = found;

  const trials = new Trials(ask, source, judge, (done) => onprogress({ done, shrinking: false }));
  const { failure, fault, stage } = await tryStages(trials, judge, options);
  if (fault) return { kind: 'unrunnable', fault };

  const isLarge = stage !== 'small';
  if (!failure || (isLarge && isUnfinished(failure))) {
    const mine = own?.call === failure?.call ? {} : await tryOwn(trials, judge, own);
    const { passed, unfinished } = trials;
    if (mine.failure)
      return { kind: 'fail', name, passed, failure: mine.failure, note: 'onScreen' };
    return failure
      ? { kind: 'slow', passed, failure }
      : { kind: 'pass', tried: passed, unfinished };
  }

  const failed = { kind: 'fail', name, passed: trials.passed, failure } as const;
  if (isHang(failure) || failure.stopped) return failed;
  onprogress({ done: trials.passed, shrinking: true });
  const raised = failure.theirs.fault;
  if (raised && UNRUNNABLE.some((cause) => cause === raised.cause))
    return { kind: 'unrunnable', fault: raised };

  const afresh = (cases: Case[], asPython2 = false): Promise<Ending> =>
    new Trials(ask, source, judge).run(cases, { isLarge, asPython2 });
  if (PYTHON_2_SIGNS.test(source) && source.includes('/')) {
    const old = await afresh([...(await casesOf(judge, 'small', signal)), failure], true);
    if (!old.failure)
      return { kind: 'unrunnable', fault: { cause: 'python2', line: null, detail: '/' } };
  }

  const { failure: alone } = await afresh([failure]);
  if (!alone) return { ...failed, note: 'leaks' };
  return { ...failed, failure: await shrink(alone, judge, afresh, signal), note: 'smallest' };
}

/** Each input is tried in a module of its own, so that what is reported fails by itself. */
async function shrink(
  failure: Failure,
  judge: Judge,
  afresh: (cases: Case[]) => Promise<Ending>,
  signal?: AbortSignal,
): Promise<Failure> {
  const deadline = performance.now() + SHRINK_MS;
  let waiting = judge.domain.simpler(failure.input);
  for (let count = 1; waiting.length > 0 && performance.now() < deadline; count *= 2) {
    const cases = await inSlicesUntil(answered(judge, waiting.splice(0, count)), signal);
    const found = (await afresh(cases)).failure;
    if (!found) continue;
    const alone = isHang(found) || found.stopped ? undefined : (await afresh([found])).failure;
    if (!alone || isHang(alone)) break;
    [failure, waiting, count] = [alone, judge.domain.simpler(alone.input), 1];
  }
  return failure;
}
