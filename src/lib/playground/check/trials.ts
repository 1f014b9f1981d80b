import { LIMITS } from '../limits';
import {
  type Ask,
  type EntryPoint,
  type Fault,
  Stopped,
  type Trial,
  type TrialOptions,
  tryCases,
} from '../protocol';
import type { Case } from './cases';

const MOST_AT_ONCE = 200;
/** A larger input's time. It grows with the table's own work, and suits a memo on a slow phone. */
const PATIENCE = { seconds: 2, perWork: 30e-6 };

export interface Failure extends Case {
  theirs: Trial;
  /** The time that it was given. */
  seconds: number;
  /** Set if the code had to be ended from outside. */
  stopped?: Stopped['reason'];
}

/** How a series of cases ended. `fault` means that the code could not be loaded. */
export interface Ending {
  failure?: Failure;
  fault?: Fault;
}

export function isHang({ stopped, theirs }: Failure): boolean {
  return (stopped ?? theirs.fault?.cause) === 'time';
}

export function isUnfinished(failure: Failure): boolean {
  return isHang(failure) || failure.stopped === 'stack';
}

/** Calls of one solution that share a module. It is loaded afresh for the first of them. */
export class Trials {
  passed = 0;
  /** Large inputs that outlasted the device or its stack. They say nothing of the code. */
  unfinished = 0;
  private readonly seen = new Set<string>();
  private fresh = true;

  constructor(
    private readonly ask: Ask,
    private readonly source: string,
    private readonly entry: EntryPoint,
    private readonly onpassed: (count: number) => void = () => {},
  ) {}

  /** For the largest cases, where it depends on the device whether right code ends in time. */
  async runPatiently(cases: Case[]): Promise<Ending> {
    for (;;) {
      const ending = await this.run(cases, { isLarge: true });
      if (!ending.failure || !isUnfinished(ending.failure)) return ending;
      this.unfinished++;
      this.seen.add(ending.failure.call);
    }
  }

  /** Stops at the first failure. Cases that have been dealt with before are left out. */
  async run(cases: Case[], options: Partial<TrialOptions> = {}): Promise<Ending> {
    const { isLarge = false, asPython2 = false } = options;
    const timeOf = (each: Case): number => (isLarge ? secondsFor(each) : LIMITS.seconds);
    const queue = [...new Map(cases.map((each) => [each.call, each])).values()].filter(
      ({ call }) => !this.seen.has(call),
    );
    while (queue.length > 0) {
      const seconds = timeOf(queue[0]);
      const end = queue.findIndex((each, at) => at === MOST_AT_ONCE || timeOf(each) !== seconds);
      const batch = queue.slice(0, end < 0 ? undefined : end);
      const all = { fresh: this.fresh, isLarge, asPython2, seconds };
      try {
        const { fault, outcomes } = await tryCases(this.ask, this.source, batch, this.entry, all);
        if (fault) return { fault };
        this.fresh = false;
        for (const theirs of outcomes) {
          const [tried] = queue.splice(0, 1);
          if (theirs.isRight) this.passed++;
          else if (theirs.fault?.cause === 'stack') this.unfinished++;
          else return { failure: { ...tried, theirs, seconds } };
          this.seen.add(tried.call);
        }
      } catch (error) {
        // A batch stops at a failure, so every call but the last to begin has passed.
        const before = error instanceof Stopped ? error.heard.calls - 1 : -1;
        if (!(error instanceof Stopped) || !queue[before]) throw error;
        this.fresh = true;
        for (const { call } of queue.slice(0, before)) this.seen.add(call);
        this.onpassed((this.passed += before));
        if (error.reason === 'user') throw error;
        const theirs = { isRight: false };
        return { failure: { ...queue[before], theirs, seconds, stopped: error.reason } };
      }
      this.onpassed(this.passed);
    }
    return {};
  }
}

function secondsFor({ answer }: Case): number {
  return Math.min(LIMITS.seconds, Math.round(PATIENCE.seconds + answer.work * PATIENCE.perWork));
}
