// Runs a recurrence on a problem's inputs, smallest first, and compares its answers with the right ones.
import { greatest, sum } from 'd3';
import type { Input, InputRules } from '../../input/read-input';
import { Fault, orFaultIn } from '../../notation/fault';
import type { Formula } from '../../notation/formula';
import { isEqual } from '../../notation/run/comparison';
import { type Datum, whole } from '../../notation/run/datum';
import { type Run, solve } from '../../notation/run/solve';
import { answered, type Case, casesOf } from '../../playground/check/cases';
import type { Judge } from '../../playground/check/judge';
import { rightsOf } from '../../playground/check/reference';
import { inSlicesUntil } from '../../trace/slices';
import { inputsFrom } from '../../lesson/inputs';

/** Work is counted in the machine's operations, so that every device gives the same verdict. */
const ENOUGH_WORK = 10_000_000;
/** A run pauses after about this much work. */
const BETWEEN_PAUSES = 50_000;
/** The most work for one of the larger inputs. */
const PATIENCE = 2_000_000;
/** Another right state may well have a few times as many cells as ours. */
const FAR_MORE = 10;
/** Where the input and our table are no larger than this, only a search of every possibility takes too long. */
const FEW_CELLS = 200;
const MOST_SHRINKS = 100;

export interface Failure {
  input: Input;
  /** Every right answer. The first is that of our own table. */
  rights: Datum[];
  theirs: Datum | Fault;
}

/** How many cells the reader's run and the problem's own table have on one input. */
export interface Sizes {
  input: Input;
  theirs: number;
  ours: number;
}

export interface Outcome {
  passed: number;
  /** How many larger inputs were left out, because they would take too long. */
  untried: number;
  failure?: Failure;
  /** An input that took too long, although our table for it is small. */
  stopped?: Omit<Sizes, 'theirs'>;
  /** The run with the most cells, where the reader's tables are far larger than ours. */
  excess?: Sizes;
}

type Work<T> = Generator<number, T, void>;

export async function check(
  formula: Formula,
  judge: Judge,
  rules: InputRules,
  signal?: AbortSignal,
): Promise<Outcome> {
  const checking = new Checking(formula, judge, rules);
  const { outcome } = checking;
  await inSlicesUntil(checking.trySmall(await casesOf(judge, 'small', signal)), signal);
  if (outcome.failure) return outcome;
  await inSlicesUntil(checking.tryLarger(await casesOf(judge, 'brief', signal)), signal);
  return outcome;
}

class Checking {
  readonly outcome: Outcome = { passed: 0, untried: 0 };
  private readonly tried = new Set<string>();
  private work = 0;

  constructor(
    private readonly formula: Formula,
    private readonly judge: Judge,
    private readonly rules: InputRules,
  ) {}

  /** Here a limit is a failure: on so small an input, it means that the recurrence never ends. */
  *trySmall(cases: Case[]): Work<void> {
    const { outcome } = this;
    for (const each of cases) {
      if (this.work > ENOUGH_WORK) break;
      outcome.failure = failureIn(each, yield* orFaultIn(this.solving(each)));
      if (outcome.failure) return;
      outcome.passed = this.tried.add(each.call).size;
    }
    outcome.untried = cases.length - outcome.passed;
  }

  *tryLarger(cases: Case[]): Work<void> {
    const { outcome } = this;
    const sizes: Sizes[] = [];
    /** The least work that our table took on an input where the reader's took too long. */
    let tooLarge = Infinity;
    this.work = 0;

    for (const each of cases.filter(({ call }) => !this.tried.has(call))) {
      const { input, answer } = each;
      if (this.work > ENOUGH_WORK || answer.work >= tooLarge) {
        outcome.untried++;
        continue;
      }
      const run = yield* this.patiently(each);
      const ours = answer.cells;
      const failure = run && failureIn(each, run);
      if (failure) return void (outcome.failure = yield* this.shrunk(failure));
      if (run) {
        outcome.passed = this.tried.add(each.call).size;
        sizes.push({ input, theirs: (run as Run).store.count, ours });
        continue;
      }
      outcome.untried++;
      // Our table has no cells where the answer is plain at once, as with an odd total.
      if (ours > 0) tooLarge = answer.work;
      // A long list may have few values, and then a table over its positions is larger than ours.
      const items = Object.values(input).flat(2).length;
      if (ours > 0 && Math.max(ours, items) <= FEW_CELLS) outcome.stopped = { input, ours };
    }

    outcome.excess = excessIn(sizes, Boolean(outcome.stopped));
  }

  /** Takes a simpler input that fails too, for as long as there is one. */
  private *shrunk(found: Failure): Work<Failure> {
    let failure = found;
    this.work = 0;
    for (let count = 0; count < MOST_SHRINKS; count++) {
      const simpler = yield* this.firstFailure(this.judge.domain.simpler(failure.input));
      if (!simpler) break;
      failure = simpler;
    }
    return failure;
  }

  private *firstFailure(inputs: Input[]): Work<Failure | undefined> {
    for (const input of inputs) {
      if (this.work > ENOUGH_WORK) return undefined;
      const [each] = yield* answered(this.judge, [input]);
      const run = yield* this.patiently(each);
      const failure = run && failureIn(each, run);
      if (failure) return failure;
    }
  }

  /** Undefined if the run takes too long, or exceeds a limit. */
  private *patiently(each: Case): Work<Run | Fault | undefined> {
    const solving = orFaultIn(this.solving(each));
    for (let work = 0; work < PATIENCE; work += BETWEEN_PAUSES) {
      const { done, value } = solving.next();
      if (done && !(value instanceof Fault && isPastLimit(value))) return value;
      if (done) break;
      yield 0;
    }
    this.work += PATIENCE;
    return undefined;
  }

  private *solving({ input }: Case): Work<Run> {
    yield 0;
    const run = yield* solve(this.formula, inputsFrom(this.rules, input));
    this.work += run.work;
    return run;
  }
}

/** One input alone may happen to suit our state, so all are added up, unless a run was stopped. */
function excessIn(sizes: Sizes[], wasStopped: boolean): Sizes | undefined {
  const surplus = ({ theirs, ours }: Sizes): number => (ours > 0 ? theirs - FAR_MORE * ours : 0);
  const worst = greatest(sizes, surplus);
  const isTold = worst && (wasStopped ? surplus(worst) : sum(sizes, surplus)) > 0;
  return isTold ? worst : undefined;
}

/** A set that is written as the bits of an index soon outgrows any index. */
const isPastLimit = ({ isLimit, key }: Fault): boolean => isLimit || key === 'type.hugeIndex';

function datumOf(python: string): Datum {
  if (python.startsWith('"')) return JSON.parse(python);
  return /^(True|False)$/.test(python) ? python === 'True' : whole(BigInt(python));
}

function failureIn({ input, answer }: Case, run: Run | Fault): Failure | undefined {
  const rights = rightsOf(answer).map(datumOf);
  const theirs = run instanceof Fault ? run : run.answer;
  const isRight = !(theirs instanceof Fault) && rights.some((right) => isEqual(theirs, right));
  return isRight ? undefined : { input, rights, theirs };
}
