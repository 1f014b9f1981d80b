import { groups } from 'd3';
import { type Key, sameKey } from '../../trace/key';
import type { Value } from '../../values/value';
import type { OwnTrace } from '../replay/own-trace';
import {
  basesOf,
  bestFitting,
  fits,
  isWrong,
  mayBeMarker,
  type Order,
  type Reading,
} from './evidence';
import { asNumber, type Meaning } from './meanings';
import { type Held, historyOf, type Write } from './writes';

/** A run's table, and the meanings that a table could have on that run's input. */
export interface Exhibit {
  trace: OwnTrace;
  returned: string | undefined;
  meanings: Meaning[];
}

export type Account =
  | { right: true; meanings: string[] }
  | {
      right: false;
      step: number;
      key: Key;
      value: Value;
      /** It is the value that the cell began with, which this step reads. */
      isStart: boolean;
      /** `part` is what the cell covers, if that is certain. */
      readings: { meaning: string; expected: string; part?: string }[];
    };

export type Accountant = (run: Exhibit) => Account | undefined;

type Fault = Held & { step: number; isStart: boolean };

function readingsOf({ trace, returned, meanings }: Exhibit): Reading[] {
  const [whole, reused] = [historyOf(trace, false), historyOf(trace, true)];
  return meanings.map((meaning) => ({
    ...(meaning.isReused ? reused : whole),
    meaning,
    returned: asNumber(returned),
  }));
}

/**
 * Learns from the probes which meanings fit, and then says what it can of any run's table. Every
 * meaning that fits must give the same account. Each exhibit has the same meanings, in one order.
 */
export function accountant(probes: Exhibit[], order: Order): Accountant | undefined {
  const probed = probes.map(readingsOf);
  const fitting = bestFitting(probed, order);
  if (fitting.length === 0) return undefined;

  // On another input, another loop may be the one whose rounds are counted.
  const stage = ({ line, spot }: Write): string => `${line} ${spot.round > 0}`;
  const stages = new Set(probed.flatMap(([{ writes }]) => writes.map(stage)));
  const isAsProbed = (reading: Reading): boolean =>
    fits(reading) &&
    reading.writes.some(({ spot }) => reading.meaning.expected(spot) !== undefined) &&
    (!reading.meaning.isReused || reading.writes.every((write) => stages.has(stage(write))));

  return (run) => {
    const readings = readingsOf({ ...run, meanings: fitting.map((index) => run.meanings[index]) });
    return readings.every(isAsProbed) ? accountOf(readings) : undefined;
  };
}

function accountOf(all: Reading[]): Account | undefined {
  const faults = all.map(firstWrong);
  const [first] = faults;
  if (faults.every((each) => each === 'none'))
    return { right: true, meanings: [...new Set(all.map(({ meaning }) => meaning.name))] };
  if (typeof first === 'string') return undefined;
  const isSame = (other: Fault | string): boolean =>
    typeof other !== 'string' && other.step === first.step && sameKey(first.key, other.key);
  if (!faults.every(isSame)) return undefined;

  const described = all.map(({ meaning }) => ({
    meaning: meaning.name,
    ...meaning.describe(first.spot),
  }));
  const readings = [];
  for (const [meaning, [{ expected, part }, ...others]] of groups(
    described,
    (each) => each.meaning,
  )) {
    // One meaning in two layouts may want two values there, and then neither can be stated.
    if (others.some((other) => other.expected !== expected)) return undefined;
    const isCertain = others.every((other) => other.part === part);
    readings.push({ meaning, expected, part: isCertain ? part : undefined });
  }
  const { step, key, value = '', isStart } = first;
  return { right: false, step, key, value, isStart, readings };
}

function firstWrong({ meaning, writes }: Reading): Fault | 'none' | 'unsure' {
  for (const write of writes) {
    // A base case that was never set is wrong before the step that reads it is.
    const base = basesOf(meaning, write).find((each) => isWrong(meaning, each));
    if (base) {
      const mayMeanImpossible = base.value === 0 && meaning.expected(base.spot) === Infinity;
      if (mayMeanImpossible || followsWrong(meaning, base, write)) return 'unsure';
      return { ...base, step: write.number, isStart: true };
    }
    if (!write.final || !isWrong(meaning, write)) continue;
    if (mayBeMarker(meaning, write) || readsStale(meaning, write, writes)) return 'unsure';
    return { ...write, step: write.number, isStart: false };
  }
  return 'none';
}

/** A cell that was skipped is not the first wrong one if its own sources were skipped too. */
function followsWrong(meaning: Meaning, { spot }: Held, { before }: Write): boolean {
  return (
    !meaning.isReused &&
    meaning.sources(spot).some((key) => {
      const value = before(key);
      return value !== undefined && isWrong(meaning, { key, spot: { ...spot, key }, value });
    })
  );
}

/** A cell that an earlier round should have changed, and did not, was wrong before this one. */
function readsStale(meaning: Meaning, { reads, spot }: Write, writes: Write[]): boolean {
  const round = spot.round - 1;
  return (
    meaning.isReused &&
    reads.some((read) => {
      const source = writes.find(({ number }) => number === read.since)?.spot ?? read.spot;
      return source.round < round && isWrong(meaning, { ...read, spot: { ...source, round } });
    })
  );
}
