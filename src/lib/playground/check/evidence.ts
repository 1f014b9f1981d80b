// Which meanings a table has, judging by its runs on the probes.
import { max, mean, min } from 'd3';
import { sameKey } from '../../trace/key';
import type { Meaning } from './meanings';
import type { Held, History, Write } from './writes';

/** One run, seen with one meaning. */
export interface Reading extends History {
  meaning: Meaning;
  /** What the code returned. */
  returned: number;
}

/** How strongly a run on a probe says that its table has a meaning. Stronger beats weaker. */
const EVIDENCE = { none: 0, bases: 1, recurrence: 2, everyCell: 3 };

/** The share of reads that must be a meaning's own. A fault may spoil the rest. */
const FAMILIAR = 0.6;
/** The share of base cases that must be right. */
const SOUND = 0.75;
/** Fewer right cells than this, zeros aside, may be chance. */
const TELLING = 4;

/** The indexes of the meanings that fit best. Each probe has a reading for each meaning. */
export function bestFitting(probes: Reading[][]): number[] {
  const evidence = probes.map(evidenceFor);
  const strengths = probes[0].map((_, index) => {
    const each = evidence.map((probe) => probe[index]);
    const weakest = min(each) ?? EVIDENCE.none;
    // A table that always differs from a meaning, and still ends right, has some other meaning.
    const isExplained =
      each.includes(EVIDENCE.everyCell) || (weakest && probes.some((all) => endsWrong(all[index])));
    return isExplained ? weakest : EVIDENCE.none;
  });
  const strongest = max(strengths);
  return [...strengths.keys()].filter((index) => strongest && strengths[index] === strongest);
}

export function isWrong(meaning: Meaning, { spot, value }: Held): boolean {
  const expected = meaning.expected(spot);
  return expected !== undefined && meaning.read(spot, value) !== expected;
}

/** A constant that may be a marker: nothing uses it, or it is a 0 where nothing is possible. */
export function mayBeMarker(meaning: Meaning, { spot, value, reads, isRead }: Write): boolean {
  if (reads.length > 0) return false;
  if (value === 0 && meaning.expected(spot) === Infinity) return true;
  return !isRead && !meaning.goals().some((goal) => sameKey(goal, spot.key));
}

/** The starting values that a step used as its sources. */
export function basesOf(meaning: Meaning, { spot, given }: Write): Held[] {
  const sources = given.length > 0 ? meaning.sources(spot) : [];
  return given.filter((each) => sources.some((key) => sameKey(key, each.spot.key)));
}

/** Whether the meaning has a place for every cell that is worked out from others. */
export function fits({ meaning, writes }: Reading): boolean {
  return writes.every(
    ({ spot, value, reads, final }) =>
      !final || reads.length === 0 || value === 0 || meaning.expected(spot) !== undefined,
  );
}

/**
 * How strongly one run speaks for each meaning. A table with one fault still reads its own
 * meaning's cells more than any other's, gives its answer from the same cell, and keeps either
 * its base cases or its recurrence.
 */
function evidenceFor(readings: Reading[]): number[] {
  const possible = readings.map((each) => fits(each) && !readsPartial(each));
  const shares = readings.map((each, index) =>
    possible[index] && givesAnswer(each) ? familiarity(each) : 0,
  );
  const least = Math.max(FAMILIAR, ...shares);
  return readings.map((reading, index) => {
    if (possible[index] && isExact(reading)) return EVIDENCE.everyCell;
    if (shares[index] < least || !usesMostSources(reading)) return EVIDENCE.none;
    if (followsRecurrence(reading)) return EVIDENCE.recurrence;
    // Meanings often share their base cases, so those count least.
    return hasBases(reading) ? EVIDENCE.bases : EVIDENCE.none;
  });
}

const judged = ({ meaning, writes }: Reading): Write[] =>
  writes.filter(({ final, spot }) => final && meaning.expected(spot) !== undefined);

const readsOthers = ({ reads, key }: Write): Write['reads'] =>
  reads.filter((read) => !sameKey(read.key, key));

/** A value that others are built on before it is finished stands for some other subproblem. */
function readsPartial({ writes }: Reading): boolean {
  const partial = new Set(
    writes.filter(({ final, reads }) => !final && reads.length > 0).map(({ number }) => number),
  );
  return writes.some((write) => readsOthers(write).some(({ since }) => partial.has(since)));
}

function isExact(reading: Reading): boolean {
  const { meaning, writes } = reading;
  const isRight = (write: Write): boolean =>
    (!write.final || !isWrong(meaning, write) || mayBeMarker(meaning, write)) &&
    !basesOf(meaning, write).some((base) => isWrong(meaning, base));
  const isTelling = ({ spot, reads }: Write): boolean =>
    reads.length > 0 && Boolean(meaning.expected(spot));
  return writes.every(isRight) && judged(reading).filter(isTelling).length >= TELLING;
}

/** The goals' cells, as they are at the end. */
function goalsOf({ meaning, writes, last }: Reading): Held[] {
  const latest = new Map(writes.map(({ spot }) => [spot.key.join(), spot]));
  return meaning.goals().flatMap((key) => {
    const spot = latest.get(key.join()) ?? { key, round: 0, nth: 0 };
    const value = last(key);
    return value === undefined ? [] : [{ key, spot, value }];
  });
}

/** By returning the goal, the code itself says what that cell is meant to be. */
function givesAnswer(reading: Reading): boolean {
  const { meaning, returned } = reading;
  const goals = goalsOf(reading).filter(({ spot }) => meaning.expected(spot) !== undefined);
  const meant = goals.map(({ spot, value }) => meaning.read(spot, value));
  const plain = goals.map(({ value }) => Number(value));
  return goals.length > 0 && [meant, plain].some((each) => meaning.answer(each) === returned);
}

function endsWrong(reading: Reading): boolean {
  const { meaning, returned } = reading;
  const goals = goalsOf(reading);
  if (goals.length === 1) return isWrong(meaning, goals[0]);
  return meaning.answer(goals.flatMap(({ spot }) => meaning.expected(spot) ?? [])) !== returned;
}

/** The share of reads that are the meaning's own. Padding, and a cell's own update, say nothing. */
function familiarity({ meaning, writes }: Reading): number {
  const isOwn = writes.flatMap((write) => {
    const sources = meaning.sources(write.spot);
    return readsOthers(write).flatMap(({ spot: { key } }) => {
      if (sources.some((each) => sameKey(each, key))) return [1];
      const isPadding = !meaning.isReused && meaning.expected({ ...write.spot, key }) === undefined;
      return isPadding ? [] : [0];
    });
  });
  return mean(isOwn) ?? 0;
}

function usesMostSources(reading: Reading): boolean {
  const { meaning, writes } = reading;
  const pair = ({ spot }: Write, key: number[]): string =>
    `${meaning.isReused && spot.round} ${spot.key} ${key}`;
  const used = new Set(
    writes.flatMap((write) =>
      [write, ...write.reads].map(({ spot }) => pair(write, spot.key)),
    ),
  );
  const wanted = judged(reading).flatMap((write) =>
    meaning.sources(write.spot).map((key) => Number(used.has(pair(write, key)))),
  );
  return (mean(wanted) ?? 0) > 0.5;
}

function followsRecurrence(reading: Reading): boolean {
  const { meaning } = reading;
  return judged(reading).every(
    ({ spot, value, reads, before }) =>
      reads.length === 0 ||
      meaning.sources(spot).length === 0 ||
      meaning.combine(spot, before) === meaning.read(spot, value),
  );
}

function hasBases(reading: Reading): boolean {
  const { meaning, writes } = reading;
  // A cell that reads only an empty range is a base case too.
  const isBase = ({ reads, spot }: Write): boolean =>
    reads.every((read) => meaning.expected({ ...spot, key: read.spot.key }) === undefined);
  const bases = [
    ...judged(reading).filter(isBase),
    ...writes.flatMap((write) => basesOf(meaning, write)),
  ].filter(({ spot }) => meaning.expected(spot) !== undefined);
  return bases.filter((base) => !isWrong(meaning, base)).length >= SOUND * bases.length;
}
