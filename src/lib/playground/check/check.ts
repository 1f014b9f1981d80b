import { randomLcg } from 'd3';
import type { Input } from '../../input/read-input';
import type { Value } from '../../trace/step';
import { type Ask, type Fault, makeCalls, type Outcome } from '../protocol';
import type { Judge } from './judge';

const SEED = 0.494;
const BATCH = 250;
/** Shrinking is a courtesy, so it gives up after this long. */
const SHRINK_MS = 10_000;

export interface Failure {
  input: Input;
  theirs: Outcome;
  right: bigint;
}

export type CheckResult =
  | { kind: 'pass'; tried: number }
  | { kind: 'unloadable'; fault: Fault }
  /** `leaks` means that the input fails only after other calls. */
  | { kind: 'fail'; passed: number; failure: Failure; leaks: boolean };

export interface CheckProgress {
  done: number;
  total: number;
  shrinking: boolean;
}

/** As Python's `==` would have it: True is 1, and 3.0 is 3. */
export function asCount(value: Value | undefined): bigint | undefined {
  if (value === 'True' || value === 'False') return BigInt(value === 'True');
  if (typeof value === 'number' && Number.isInteger(value)) return BigInt(value);
  return typeof value === 'bigint' ? value : undefined;
}

/** Compares a solution with the reference, and shrinks the first input on which they differ. */
export async function check(
  ask: Ask,
  source: string,
  judge: Judge,
  onprogress: (progress: CheckProgress) => void,
): Promise<CheckResult> {
  /** Goes through the inputs on freshly loaded code, and stops at the first failure. */
  async function firstFailure(
    inputs: Input[],
    onpassed: (count: number) => void = () => {},
  ): Promise<{ passed: number; failure?: Failure; fault?: Fault }> {
    let passed = 0;
    while (passed < inputs.length) {
      const calls = inputs.slice(passed, passed + BATCH).map((input) => judge.argumentsOf(input));
      const { fault, outcomes } = await makeCalls(ask, source, calls, judge, passed === 0);
      if (fault) return { passed, fault };
      for (const theirs of outcomes) {
        const [input, right] = [inputs[passed], judge.answer(inputs[passed])];
        if (asCount(theirs.value) !== right) return { passed, failure: { input, theirs, right } };
        passed++;
      }
      onpassed(passed);
    }
    return { passed };
  }

  const cases = judge.cases(randomLcg(SEED));
  const total = cases.length;
  const {
    passed,
    failure: first,
    fault,
  } = await firstFailure(cases, (done) => onprogress({ done, total, shrinking: false }));
  if (fault) return { kind: 'unloadable', fault };
  if (!first) return { kind: 'pass', tried: passed };

  onprogress({ done: passed, total, shrinking: true });
  let { failure } = await firstFailure([first.input]);
  if (!failure) return { kind: 'fail', passed, failure: first, leaks: true };

  for (const deadline = performance.now() + SHRINK_MS; performance.now() < deadline;) {
    const smaller: Failure | undefined = (await firstFailure(judge.simpler(failure.input))).failure;
    const alone: Failure | undefined = smaller && (await firstFailure([smaller.input])).failure;
    if (!alone) break;
    failure = alone;
  }
  return { kind: 'fail', passed, failure, leaks: false };
}
