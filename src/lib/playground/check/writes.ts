import type { Value } from '../../values/value';
import { type Key, sameKey } from '../../trace/key';
import type { OwnTrace } from '../replay/own-trace';
import { TableTrace } from '../replay/table-trace';
import { asNumber, type Spot } from './meanings';

/** A cell's value, and what the cell stood for when it had it. */
export interface Held {
  /** As the trace has it. In the spot, True is 1. */
  key: Key;
  spot: Spot;
  value: Value | undefined;
}

export interface Write extends Held {
  number: number;
  line: string;
  /** No later step writes the cell while it stands for the same state. */
  final: boolean;
  /** Its reads, each with the step that had last written that cell, or 0. */
  reads: (Held & { since: number })[];
  /** Whether a later step reads the cell. */
  isRead: boolean;
  /** The cells that it read while they held starting values that were meant to be read. */
  given: Held[];
  before(key: number[]): Value | undefined;
}

/** A run's table, as the steps that give one cell a value. */
export interface History {
  writes: Write[];
  /** A value that others are built on before it is finished stands for some other subproblem. */
  readsPartial: boolean;
  /** What a cell holds at the end. */
  last(key: number[]): Value | undefined;
}

/** It has no writes unless the keys are all whole numbers or booleans. */
export function historyOf(trace: OwnTrace, isReused: boolean): History {
  const [table] = trace.tables;
  const keys = new Map<string, Key>();
  const valueAt = (key: number[], step: number): Value | undefined =>
    trace.valueAt(table, keys.get(key.join()) ?? key, step);
  const last: History['last'] = (key) => valueAt(key, trace.length);
  const unreadable = { writes: [], readsPartial: false, last };

  const counts = new Map<string, number>();
  const writes = new Map<number, Write>();
  for (let number = 1; number <= trace.length; number++) {
    const { key, value, place: line, ...step } = trace.step(number);
    const numbers = key.map(asNumber);
    if (!numbers.every(Number.isInteger)) return unreadable;
    if (!['write', 'return'].includes(trace.deed(number).verb)) continue;
    keys.set(numbers.join(), key);

    const nth = (counts.get(key.join()) ?? 0) + Number(step.reads.length > 0);
    counts.set(key.join(), nth);
    const round = trace.roundOf(number);
    const until = isReused ? (trace.rounds[round] ?? trace.length) : trace.length;
    const reads = step.reads.map((read) => ({
      key: read.key,
      value: read.value,
      spot: { key: read.key.map(asNumber), round: 0, nth: 0 },
      since: trace.lastWrite(table, read.key, number - 1),
    }));
    for (const { since } of reads) {
      const source = writes.get(since);
      if (source) source.isRead = true;
    }
    writes.set(number, {
      number,
      line,
      key,
      value,
      spot: { key: numbers, round, nth },
      final: trace.lastWrite(table, key, until) === number,
      reads,
      isRead: false,
      given: reads.filter(
        (read) => !read.since && (isReused || !trace.lastWrite(table, read.key, trace.length)),
      ),
      before: (other) => valueAt(other, number - 1),
    });
  }
  const all = [...writes.values()];
  // A row that equals the last may not be drawn, and then the rows no longer count the rounds.
  const lags = new Set(all.flatMap(({ spot }) => (spot.round > 0 ? spot.round - spot.key[0] : [])));
  if (trace instanceof TableTrace && trace.byRound && lags.size > 1) return unreadable;
  const isPartial = (write?: Write): boolean => Boolean(write?.reads.length && !write.final);
  const readsPartial = all.flatMap(readsOthers).some(({ since }) => isPartial(writes.get(since)));
  return { writes: all, readsPartial, last };
}

export function readsOthers({ reads, key }: Write): Write['reads'] {
  return reads.filter((read) => !sameKey(read.key, key));
}
