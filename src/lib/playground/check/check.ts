import { randomLcg } from 'd3';
import type { Input } from '../../input/read-input';
import { type Ask, type Fault, Stopped, type Trial, tryCases, UNRUNNABLE } from '../protocol';
import type { Judge } from './judge';

const SEED = 0.494;
const BATCH = 250;
/** Working out the answers for a batch must not pause the page. */
const BATCH_MS = 25;
/** A check that has taken less than this goes on with more random inputs. */
const SPARE_MS = 3000;
const MOST_EXTRA = 5000;
/** Shrinking is a courtesy, so it gives up after this long. */
const SHRINK_MS = 10_000;
/** LeetCode's template for Python 2 has these. */
const PYTHON_2_SIGNS = /\(object\)|:rtype:/;

export interface Failure {
  input: Input;
  theirs: Trial;
  /** Set if Python had to be ended from outside. */
  stopped?: Stopped['reason'];
}

export type CheckResult =
  | { kind: 'pass'; tried: number }
  | { kind: 'unrunnable'; fault: Fault }
  /** `leaks` means that the input fails only after other calls. */
  | { kind: 'fail'; passed: number; failure: Failure; leaks: boolean };

export interface CheckProgress {
  done: number;
  total: number;
  shrinking: boolean;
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
  onprogress: (progress: CheckProgress) => void,
  spareMs: number = SPARE_MS,
): Promise<CheckResult> {
  /** Goes through the inputs on freshly loaded code, and stops at the first failure. */
  async function firstFailure(
    inputs: Iterable<Input>,
    onpassed: (count: number) => void = () => {},
    asPython2: boolean = false,
  ): Promise<{ passed: number; failure?: Failure; fault?: Fault }> {
    const rest = inputs[Symbol.iterator]();
    const queue: { input: Input; text: [string, string] }[] = [];
    for (let passed = 0; ;) {
      for (const until = performance.now() + BATCH_MS; queue.length < BATCH;) {
        const { value: input, done } = rest.next();
        if (done) break;
        queue.push({ input, text: [judge.argumentsOf(input), judge.answer(input)] });
        if (performance.now() > until) break;
      }
      if (queue.length === 0) return { passed };

      const cases = queue.map(({ text }) => text);
      try {
        const options = { fresh: passed === 0, asPython2 };
        const { fault, outcomes } = await tryCases(ask, source, cases, judge, options);
        if (fault) return { passed, fault };
        for (const theirs of outcomes) {
          const [{ input }] = queue.splice(0, 1);
          if (!theirs.isRight) return { passed, failure: { input, theirs } };
          passed++;
        }
      } catch (error) {
        // Python stops at a failure, so every call but the last to begin has passed.
        const before = error instanceof Stopped ? error.heard.calls - 1 : -1;
        if (!(error instanceof Stopped) || !queue[before]) throw error;
        onpassed(passed + before);
        if (error.reason === 'user') throw error;
        const failure = {
          input: queue[before].input,
          theirs: { isRight: false },
          stopped: error.reason,
        };
        return { passed: passed + before, failure };
      }
      onpassed(passed);
    }
  }

  const draw = randomLcg(SEED);
  const usual = judge.cases(draw);
  let spare = Infinity;
  function* all(): Generator<Input> {
    yield* usual;
    for (let count = 0; count < MOST_EXTRA && performance.now() < spare; count++)
      yield judge.extra(draw);
  }

  const total = usual.length;
  const {
    passed,
    failure: first,
    fault,
  } = await firstFailure(all(), (done) => {
    // The clock starts with the first reply, because Python itself may have been starting.
    spare = Math.min(spare, performance.now() + spareMs);
    onprogress({ done, total, shrinking: false });
  });
  if (fault) return { kind: 'unrunnable', fault };
  if (!first) return { kind: 'pass', tried: passed };
  if (isHang(first)) return { kind: 'fail', passed, failure: first, leaks: false };

  onprogress({ done: passed, total, shrinking: true });
  const raised = first.theirs.fault;
  if (raised && UNRUNNABLE.some((cause) => cause === raised.cause))
    return { kind: 'unrunnable', fault: raised };
  if (PYTHON_2_SIGNS.test(source) && source.includes('/')) {
    const { failure } = await firstFailure(usual, undefined, true);
    if (!failure)
      return { kind: 'unrunnable', fault: { cause: 'python2', line: null, detail: '/' } };
  }

  let { failure } = await firstFailure([first.input]);
  if (!failure) return { kind: 'fail', passed, failure: first, leaks: true };
  for (const deadline = performance.now() + SHRINK_MS; performance.now() < deadline;) {
    const smaller: Failure | undefined = (await firstFailure(judge.simpler(failure.input))).failure;
    if (!smaller || isHang(smaller)) break;
    const alone: Failure | undefined = (await firstFailure([smaller.input])).failure;
    if (!alone) break;
    failure = alone;
  }
  return { kind: 'fail', passed, failure, leaks: false };
}
