import { max, min } from 'd3';
import { type Key, sameKey } from '../../trace/key';
import type { Value } from '../../values/value';
import type { OwnTrace } from '../replay/own-trace';
import { evidenceFor } from './evidence';
import { agrees, type Meaning } from './meanings';
import { type Held, type Write, writesOf } from './writes';

/** A run's table, and the meanings that a table could have on that run's input. */
export interface Exhibit {
  trace: OwnTrace;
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
      readings: { meaning: string; expected: bigint }[];
    };

/**
 * What can be said of a failing run's table. The probes show which meanings fit, and every one of
 * those must give the same account. Each exhibit has the same meanings, in the same order.
 */
export function accountOf(failing: Exhibit, probes: Exhibit[]): Account | undefined {
  const evidence = probes.map(({ trace, meanings }) => evidenceFor(meanings, writesOf(trace)));
  const strengths = failing.meanings.map((_, index) => min(evidence, (each) => each[index]) ?? 0);
  const strongest = max(strengths);
  const fitting = failing.meanings.filter(
    (_, index) => strongest && strengths[index] === strongest,
  );
  const writes = writesOf(failing.trace);
  // A table of another size, or with steps that change whole rows, is not the one that was probed.
  const isKnown = ({ spot }: Write): boolean =>
    fitting.every((meaning) => meaning.expected(spot) !== undefined);
  if (fitting.length === 0 || !writes.some(isKnown)) return undefined;

  const wrong = fitting.map((meaning) => firstWrong(meaning, failing.trace, writes));
  const [first] = wrong;
  const isSame = (other: (typeof wrong)[number]): boolean =>
    other?.step === first?.step && (!other || sameKey(first?.spot.key, other.spot.key));
  if (!wrong.every(isSame)) return undefined;
  if (!first) return { right: true, meanings: [...new Set(fitting.map(({ name }) => name))] };

  const readings = fitting.map((meaning) => ({
    meaning: meaning.name,
    expected: meaning.expected(first.spot) ?? 0n,
  }));
  const distinct = [
    ...new Map(readings.map((each) => [`${each.meaning} ${each.expected}`, each])).values(),
  ];
  // One meaning in two layouts may want two values there, and then neither can be stated.
  if (new Set(distinct.map(({ meaning }) => meaning)).size < distinct.length) return undefined;
  return {
    right: false,
    step: first.step,
    key: first.spot.key,
    value: first.value ?? '',
    isStart: first.isStart,
    readings: distinct,
  };
}

function firstWrong(
  meaning: Meaning,
  trace: OwnTrace,
  writes: Write[],
): (Held & { step: number; isStart: boolean }) | undefined {
  const [table] = trace.tables;
  for (const write of writes) {
    // A base case that was never set is wrong before the step that reads it is.
    const unset = write.given.filter(
      ({ spot: { key } }) => key.length === 1 || !trace.lastWrite(table, key, trace.length),
    );
    const wrong = [...unset, ...(write.final ? [write] : [])].find(
      ({ spot, value }) => agrees(meaning, spot, value) === false,
    );
    if (wrong)
      return { spot: wrong.spot, value: wrong.value, step: write.number, isStart: wrong !== write };
  }
}
