// Which meanings a table has, judging by its runs on the probes.
import { max, mean, min, sum } from 'd3';
import { sameKey } from '../../trace/key';
import { asNumber, type Meaning } from './meanings';
import { type Held, type History, readsOthers, type Write } from './writes';

/** One run, seen with one meaning. */
export interface Reading extends History {
  meaning: Meaning;
  /** What the code returned. */
  returned: number;
}

/** What may show that the code takes its input in another order. */
export interface Order {
  isSorted: boolean;
  /** For each probe, the same meanings on its input reversed. */
  reversed: Meaning[][];
}

/** How strongly a run on a probe says that its table has a meaning. Stronger beats weaker. */
const EVIDENCE = { none: 0, zeros: 1, bases: 2, recurrence: 3, everyCell: 4 };

/** The share of reads that must be a meaning's own. A fault may spoil the rest. */
const FAMILIAR = 0.6;
/** The share of a meaning's sources that must be read. */
const USED = 0.5;
/** The share of base cases that must be right. */
const SOUND = 0.75;
/** Fewer right cells than this, zeros aside, may be chance. */
const TELLING = 4;
/** From here up, a constant may stand for infinity. */
const HUGE = 10_000;

/** The indexes of the meanings that fit best. Each probe has a reading for each meaning. */
export function bestFitting(probes: Reading[][], order: Order): number[] {
  const evidence = probes.map(evidenceFor);
  const strengths = probes[0].map((_, index) => {
    const weakest = min(evidence, (probe) => probe[index]) ?? EVIDENCE.none;
    // A table that always differs from a meaning, and still ends right, has some other meaning.
    const isExplained =
      weakest && probes.some((all) => writesRight(all[index]) || endsWrong(all[index]));
    return isExplained ? weakest : EVIDENCE.none;
  });
  const strongest = max(strengths);
  if (!strongest) return [];
  const having = (strength: number): number[] =>
    [...strengths.keys()].filter((index) => strengths[index] === strength);
  const best = having(strongest);
  const always = (holds: (reading: Reading) => boolean): boolean =>
    best.some((index) => probes.every((all) => holds(all[index])));
  if (always(isOffset)) return [];
  // Base cases are much the same in any order, so they do not say which items a cell is for.
  if (strongest < EVIDENCE.recurrence && best.some((index) => mayBeReordered(probes, index, order)))
    return [];
  // Right cells and a wrong return may also be a shifted table's wrong base case and right return.
  const hasRivals = strongest === EVIDENCE.everyCell && !always(givesAnswer);
  return hasRivals ? [...best, ...having(EVIDENCE.recurrence)] : best;
}

function mayBeReordered(probes: Reading[][], index: number, order: Order): boolean {
  const following = (reading: Reading): number =>
    sum(judged(reading), (write) => Number(follows(reading.meaning, write)));
  const asGiven = probes.map((all) => all[index]);
  if (!asGiven[0].meaning.hasMirror) return order.isSorted;
  const reversed = asGiven.map((each, k) => ({ ...each, meaning: order.reversed[k][index] }));
  return order.isSorted || sum(reversed, following) > sum(asGiven, following);
}

export function isWrong(meaning: Meaning, { spot, value }: Held): boolean {
  const expected = meaning.expected(spot);
  return expected !== undefined && meaning.read(spot, value) !== expected;
}

const isOutlandish = (value: Held['value']): boolean =>
  !(asNumber(value) >= 0 && asNumber(value) < HUGE);

/** A constant that may be a marker: nothing uses it, or it is a 0 where nothing is possible. */
export function mayBeMarker(meaning: Meaning, { spot, value, reads, isRead }: Write): boolean {
  if (reads.length > 0) return false;
  if (value === 0 && meaning.expected(spot) === Infinity) return true;
  const isBlank = asNumber(value) === 0 || isOutlandish(value);
  return isBlank && !isRead && !meaning.goals().some((goal) => sameKey(goal, spot.key));
}

/** The starting values that a step used as its sources. */
export function basesOf(meaning: Meaning, { spot, given }: Write): Held[] {
  const sources = given.length > 0 ? meaning.sources(spot) : [];
  return given.filter((each) => sources.some((key) => sameKey(key, each.spot.key)));
}

/** Whether the meaning has a place for every cell that is worked out from others. */
export function fits({ meaning, writes }: Reading): boolean {
  return writes.every(
    ({ spot, reads, final }) =>
      !final || reads.length === 0 || meaning.expected(spot) !== undefined,
  );
}

/**
 * How strongly one run speaks for each meaning. A table with one fault still reads its own
 * meaning's cells more than any other's, gives its answer from the same cell, and keeps either
 * its base cases or its recurrence.
 */
function evidenceFor(readings: Reading[]): number[] {
  const possible = readings.map((each) => fits(each) && !each.readsPartial);
  const likeness = readings.map((each, index) => {
    if (!possible[index] || !givesAnswer(each)) return 0;
    if (runsAgainst(each) || runsPast(each) || startsMarked(each)) return 0;
    const [own, used] = [familiarity(each), coverage(each)];
    return own >= FAMILIAR && used >= USED ? own + used : 0;
  });
  const closest = max(likeness);
  const bases = readings.map((each, index) =>
    closest && likeness[index] === closest ? soundBases(each) : undefined,
  );
  return readings.map((reading, index) => {
    if (possible[index] && isExact(reading)) return EVIDENCE.everyCell;
    if (!closest || likeness[index] < closest) return EVIDENCE.none;
    if (followsRecurrence(reading)) return EVIDENCE.recurrence;
    // Meanings often share their base cases, so those count least.
    if (bases[index]?.some(({ value }) => asNumber(value))) return EVIDENCE.bases;
    // Zeros could be any table's, so they do not choose between meanings that read alike.
    return bases.some(Boolean) ? EVIDENCE.zeros : EVIDENCE.none;
  });
}

const judged = ({ meaning, writes }: Reading): Write[] =>
  writes.filter(({ final, spot }) => final && meaning.expected(spot) !== undefined);

function writesRight({ meaning, writes }: Reading): boolean {
  return writes.every(
    (write) => !write.final || !isWrong(meaning, write) || mayBeMarker(meaning, write),
  );
}

function isExact(reading: Reading): boolean {
  const { meaning, writes } = reading;
  const values = judged(reading)
    .map(({ spot }) => meaning.expected(spot))
    .filter(Number.isFinite);
  return (
    writesRight(reading) &&
    !writes.some((write) => basesOf(meaning, write).some((base) => isWrong(meaning, base))) &&
    values.filter(Boolean).length >= TELLING &&
    familiarity(reading) >= FAMILIAR / 2
  );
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
  const plain = goals.map(({ value }) => asNumber(value));
  return goals.length > 0 && [meant, plain].some((each) => meaning.answer(each) === returned);
}

/** Loops that go one way and reads that go the other could be a slip in either. */
function runsAgainst({ meaning, writes }: Reading): boolean {
  const written = new Set(writes.map(({ key }) => key.join()));
  const reads = writes.flatMap(readsOthers).filter(({ key }) => written.has(key.join()));
  const early = reads.filter(({ since }) => !since);
  return meaning.hasMirror && !meaning.isReused && early.length > (1 - FAMILIAR) * reads.length;
}

/** If more is built on the returned cell, the answer may have been meant to be further on. */
function runsPast({ meaning, writes }: Reading): boolean {
  const [goal, ...others] = meaning.goals();
  if (meaning.isReused || others.length > 0) return false;
  return writes.some(({ spot, final, isRead }) => final && isRead && sameKey(spot.key, goal));
}

/** Cells that are all out by one amount may count something else, such as steps for items. */
function isOffset(reading: Reading): boolean {
  const gaps = judged(reading)
    .map(({ spot, value }) => asNumber(value) - Number(reading.meaning.expected(spot)))
    .filter(Number.isFinite);
  return gaps.length >= TELLING && gaps.every((gap) => gap !== 0 && gap === gaps[0]);
}

/** Several cells that start as "impossible", where the meaning has values, ask another question. */
function startsMarked({ meaning, writes }: Reading): boolean {
  const marked = writes
    .flatMap(({ given }) => given)
    .filter((each) => isOutlandish(each.value) && isWrong(meaning, each));
  return new Set(marked.map(({ key }) => key.join())).size > 1;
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

/** The share of the meaning's sources that are read, of those that the table has. */
function coverage(reading: Reading): number {
  const { meaning, writes, last } = reading;
  const pair = ({ spot }: Write, key: number[]): string =>
    `${meaning.isReused && spot.round} ${spot.key} ${key}`;
  const used = new Set(
    writes.flatMap((write) => [write, ...write.reads].map(({ spot }) => pair(write, spot.key))),
  );
  const wanted = judged(reading).flatMap((write) =>
    meaning
      .sources(write.spot)
      .filter((key) => last(key) !== undefined)
      .map((key) => Number(used.has(pair(write, key)))),
  );
  return mean(wanted) ?? 0;
}

function follows(meaning: Meaning, { spot, value, reads, before }: Write): boolean {
  return (
    reads.length === 0 ||
    meaning.sources(spot).length === 0 ||
    meaning.combine(spot, before) === meaning.read(spot, value)
  );
}

function followsRecurrence(reading: Reading): boolean {
  return judged(reading).every((write) => follows(reading.meaning, write));
}

/** The base cases that are right, if most are. */
function soundBases(reading: Reading): Held[] | undefined {
  const { meaning, writes } = reading;
  // A cell that reads only an empty range is a base case too.
  const isBase = ({ reads, spot }: Write): boolean =>
    reads.every((read) => meaning.expected({ ...spot, key: read.spot.key }) === undefined);
  const bases = [
    ...judged(reading).filter(isBase),
    ...writes.flatMap((write) => basesOf(meaning, write)),
  ].filter(({ spot }) => meaning.expected(spot) !== undefined);
  const right = bases.filter((base) => !isWrong(meaning, base));
  return right.length >= SOUND * bases.length ? right : undefined;
}
