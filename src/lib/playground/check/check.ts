import { inSlicesUntil } from '../../trace/slices';
import { type Ask, type Fault, findEntry, UNRUNNABLE } from '../protocol';
import { type Inputs, inputsOf } from './inputs';
import type { Judge } from './judge';
import { type Ending, type Failure, Trials } from './trials';

/** A check that has taken less than this goes on with more random inputs. */
const SPARE_MS = 3000;
/** Shrinking is a courtesy, so it gives up after this long. */
const SHRINK_MS = 10_000;
/** Code that gets through this much work is no brute force, and its pace can be measured. */
const TELLING_WORK = 50_000;
/** An input that would take longer at that pace is left out: the device is slow, not the method. */
const LONGEST_WAIT_MS = 4000;
/** LeetCode's template for Python 2 has these. */
const PYTHON_2_SIGNS = /\(object\)|:rtype:/;

export type CheckResult =
  | { kind: 'pass'; tried: number }
  | { kind: 'unrunnable'; fault: Fault }
  /** Right so far, but a large input ran out of time, or of the browser's stack. */
  | { kind: 'slow'; passed: number; failure: Failure }
  /** `name` is the function that was called. `leaks` means that it fails only after other calls. */
  | { kind: 'fail'; name: string; passed: number; failure: Failure; leaks: boolean };

export interface CheckProgress {
  done: number;
  total: number;
  shrinking: boolean;
}

interface Options {
  onprogress?: (progress: CheckProgress) => void;
  signal?: AbortSignal;
  spareMs?: number;
  /** In place of the problem's own. */
  inputs?: Inputs;
}

/** Whether running the input again would mean another long wait, or another restart. */
export function isHang({ stopped, theirs }: Failure): boolean {
  return Boolean(stopped) || theirs.fault?.cause === 'time';
}

/** Compares a solution with the reference, and shrinks the first input on which they differ. */
export async function check(
  ask: Ask,
  source: string,
  judge: Judge,
  { onprogress = () => {}, signal, spareMs = SPARE_MS, inputs }: Options = {},
): Promise<CheckResult> {
  const found = await findEntry(ask, source, judge);
  if ('fault' in found) return { kind: 'unrunnable', fault: found.fault };
  const { name } = found;

  const { quick, growing, spare } = inputs ?? (await inSlicesUntil(inputsOf(judge), signal));
  const total = quick.length + growing.length;
  const afresh = (): Trials => new Trials(ask, source, judge, signal);

  let spareEnd = Infinity;
  const trials = new Trials(ask, source, judge, signal, (done) => {
    // The clock starts with the first reply, because Python itself may have been starting.
    spareEnd = Math.min(spareEnd, performance.now() + spareMs);
    onprogress({ done, total, shrinking: false });
  });

  let { failure, fault } = await trials.all(quick);
  const isLarge = !failure && !fault;
  if (isLarge) ({ failure, fault } = await grow(trials, growing));
  if (!failure && !fault) ({ failure, fault } = await trials.all(spare, { isLarge }, spareEnd));

  const { passed } = trials;
  if (fault) return { kind: 'unrunnable', fault };
  if (!failure) return { kind: 'pass', tried: passed };
  if (isHang(failure)) {
    return isLarge && failure.stopped !== 'crash'
      ? { kind: 'slow', passed, failure }
      : { kind: 'fail', name, passed, failure, leaks: false };
  }

  onprogress({ done: passed, total, shrinking: true });
  const raised = failure.theirs.fault;
  if (raised && UNRUNNABLE.some((cause) => cause === raised.cause))
    return { kind: 'unrunnable', fault: raised };
  if (PYTHON_2_SIGNS.test(source) && source.includes('/')) {
    const old = await afresh().all([...quick, failure.input], { isLarge, asPython2: true });
    if (!old.failure)
      return { kind: 'unrunnable', fault: { cause: 'python2', line: null, detail: '/' } };
  }

  const { failure: alone } = await afresh().run([failure], { isLarge });
  if (!alone) return { kind: 'fail', name, passed, failure, leaks: true };
  return {
    kind: 'fail',
    name,
    passed,
    failure: await shrink(alone, judge, afresh, isLarge),
    leaks: false,
  };
}

/** Tries large inputs one at a time, each with the time that its size deserves. */
async function grow(trials: Trials, inputs: Inputs['growing']): Promise<Ending> {
  let msPerWork = 0;
  for await (const cases of trials.batches(inputs)) {
    for (const each of cases) {
      const { work } = each.answer;
      if (work * msPerWork > LONGEST_WAIT_MS) continue;
      const began = performance.now();
      const ending = await trials.run([each], { isLarge: true });
      if (ending.failure || ending.fault) return ending;
      if (work >= TELLING_WORK) msPerWork = (performance.now() - began) / work;
    }
  }
  return {};
}

async function shrink(
  first: Failure,
  { domain }: Judge,
  afresh: () => Trials,
  isLarge: boolean,
): Promise<Failure> {
  const deadline = performance.now() + SHRINK_MS;
  for (let failure = first; ;) {
    const found = await afresh().all(domain.simpler(failure.input), { isLarge }, deadline);
    if (!found.failure || isHang(found.failure)) return failure;
    const { failure: alone } = await afresh().run([found.failure], { isLarge });
    if (!alone || isHang(alone)) return failure;
    failure = alone;
  }
}
