import type { Input } from '../../input/read-input';
import { inSlicesUntil } from '../../trace/slices';
import { LIMITS } from '../limits';
import {
  type Ask,
  type Fault,
  Stopped,
  type Trial,
  type TrialOptions,
  tryCases,
} from '../protocol';
import { type Answer, answering } from './answer';
import type { Judge } from './judge';

/** Answers are worked out only a little ahead, because the first input may already fail. */
const BATCH = { cases: 250, work: 100_000, ms: 100 };
/** A large input's time. It grows with the table's own work, and suits a memo on a slow phone. */
const PATIENCE = { seconds: 2, perWork: 30e-6 };

export interface Case {
  input: Input;
  call: string;
  answer: Answer;
}

export interface Failure extends Case {
  theirs: Trial;
  /** The time that it was given. */
  seconds: number;
  /** Set if Python had to be ended from outside. */
  stopped?: Stopped['reason'];
}

/** How a series of cases ended. `fault` means that the code could not be loaded. */
export interface Ending {
  failure?: Failure;
  fault?: Fault;
}

/** Calls of one solution that share a module. It is loaded afresh for the first of them. */
export class Trials {
  passed = 0;
  private readonly seen = new Set<string>();

  constructor(
    private readonly ask: Ask,
    private readonly source: string,
    private readonly judge: Judge,
    private readonly signal?: AbortSignal,
    private readonly onpassed: (count: number) => void = () => {},
  ) {}

  /** Stops at the first failure. Inputs that were tried before, or are not legal, are left out. */
  async all(
    inputs: Iterable<Input | undefined>,
    options: Partial<TrialOptions> = {},
    deadline: number = Infinity,
  ): Promise<Ending> {
    for await (const cases of this.batches(inputs, deadline)) {
      const ending = await this.run(cases, options, deadline);
      if (ending.failure || ending.fault) return ending;
    }
    return {};
  }

  async *batches(
    inputs: Iterable<Input | undefined>,
    deadline: number = Infinity,
  ): AsyncGenerator<Case[]> {
    const rest = inputs[Symbol.iterator]();
    for (let most = 4; performance.now() < deadline; most = Math.min(2 * most, BATCH.cases)) {
      const { cases, isLast } = await inSlicesUntil(this.prepare(rest, most), this.signal);
      yield cases;
      if (isLast) return;
    }
  }

  async run(
    cases: Case[],
    options: Partial<TrialOptions>,
    deadline: number = Infinity,
  ): Promise<Ending> {
    const seconds = options.isLarge ? secondsFor(cases) : LIMITS.seconds;
    for (const queue = [...cases]; queue.length > 0 && performance.now() < deadline;) {
      const texts = queue.map(({ call, answer }): [string, string] => [call, answer.text]);
      const all = {
        fresh: this.passed === 0,
        asPython2: false,
        isLarge: false,
        seconds,
        ...options,
      };
      try {
        const { fault, outcomes } = await tryCases(this.ask, this.source, texts, this.judge, all);
        if (fault) return { fault };
        for (const theirs of outcomes) {
          const [tried] = queue.splice(0, 1);
          if (!theirs.isRight) return { failure: { ...tried, theirs, seconds } };
          this.passed++;
        }
      } catch (error) {
        // Python stops at a failure, so every call but the last to begin has passed.
        const before = error instanceof Stopped ? error.heard.calls - 1 : -1;
        if (!(error instanceof Stopped) || !queue[before]) throw error;
        this.onpassed((this.passed += before));
        if (error.reason === 'user') throw error;
        const theirs = { isRight: false };
        return { failure: { ...queue[before], theirs, seconds, stopped: error.reason } };
      }
      this.onpassed(this.passed);
    }
    return {};
  }

  private *prepare(
    rest: Iterator<Input | undefined>,
    most: number,
  ): Generator<number, { cases: Case[]; isLast: boolean }, void> {
    const cases: Case[] = [];
    const until = performance.now() + BATCH.ms;
    for (let work = 0; cases.length < most && work < BATCH.work; yield 0) {
      const { value: input, done } = rest.next();
      if (done) return { cases, isLast: true };
      const call = input && this.judge.argumentsOf(input);
      if (input && call !== undefined && !this.seen.has(call)) {
        this.seen.add(call);
        const answer = yield* answering(this.judge.solver, input);
        if (answer.isLegal) cases.push({ input, call, answer });
        work += answer.work;
      }
      if (performance.now() > until) break;
    }
    return { cases, isLast: false };
  }
}

function secondsFor(cases: Case[]): number {
  const work = Math.max(0, ...cases.map(({ answer }) => answer.work));
  return Math.min(LIMITS.seconds, Math.round(PATIENCE.seconds + work * PATIENCE.perWork));
}
