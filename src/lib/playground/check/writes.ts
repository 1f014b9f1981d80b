import type { Step } from '../../trace/step';
import { type Key, sameKey } from '../../trace/key';
import type { Value } from '../../values/value';
import type { OwnTrace } from '../replay/own-trace';
import type { Spot } from './meanings';

/** A cell's value, and what the cell stood for when it had it. */
export interface Held {
  spot: Spot;
  value: Value | undefined;
}

export interface Write extends Held {
  step: Step;
  number: number;
  /** No later step of this round writes the cell, so it is not a partial result. */
  final: boolean;
  /** The cells that it read while they still held their starting values. */
  given: Held[];
  before(key: Key): Value | undefined;
}

/** Every step that gives one cell a value. Empty unless the keys are all whole numbers. */
export function writesOf(trace: OwnTrace): Write[] {
  const [table] = trace.tables;
  const counts = new Map<string, number>();
  const writes: Write[] = [];
  for (let number = 1; number <= trace.length; number++) {
    const step = trace.step(number);
    const { key, reads, value } = step;
    if (key.some((part) => typeof part !== 'number')) return [];
    if (!['write', 'return'].includes(trace.deed(number).verb)) continue;

    const nth = (counts.get(key.join()) ?? 0) + Number(reads.length > 0);
    counts.set(key.join(), nth);
    const round = trace.roundOf(number);
    const until = key.length === 1 ? (trace.rounds[round] ?? trace.length) : trace.length;
    const isGiven = (read: Key): boolean =>
      !trace.lastWrite(table, read, number - 1) && (read.length === 1 || !sameKey(read, key));
    writes.push({
      step,
      number,
      value,
      spot: { key: key as number[], round, nth },
      final: trace.lastWrite(table, key, until) === number,
      given: reads
        .filter((read) => isGiven(read.key))
        .map((read) => ({
          value: read.value,
          spot: { key: read.key as number[], round: 0, nth: 0 },
        })),
      before: (other) => trace.valueAt(table, other, number - 1),
    });
  }
  return writes;
}
