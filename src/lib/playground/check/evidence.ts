import { type Key, sameKey } from '../../trace/key';
import { agrees, asCount, type Meaning, type Spot } from './meanings';
import type { Write } from './writes';

/** How strongly a run on a probe says that its table has a meaning. Stronger beats weaker. */
export const EVIDENCE = { none: 0, bases: 1, recurrence: 2, everyCell: 3 };

/** The share of reads that must be a meaning's own. A fault may spoil the rest. */
const FAMILIAR = 0.6;
/** The share of base cases that must be right. */
const SOUND = 0.75;

/**
 * How strongly one run speaks for each meaning. A table with one fault still reads its own
 * meaning's cells more than any other's, and keeps either its base cases or its recurrence.
 */
export function evidenceFor(meanings: Meaning[], writes: Write[]): number[] {
  const finals = writes.filter(({ final }) => final);
  const shares = meanings.map((meaning) => familiarity(meaning, writes));
  const least = Math.max(FAMILIAR, ...shares);
  return meanings.map((meaning, index) => {
    if (shares[index] < least || !hasShape(meaning, writes, finals)) return EVIDENCE.none;
    const isExact = finals.every(({ spot, value }) => agrees(meaning, spot, value) !== false);
    if (isExact) return EVIDENCE.everyCell;
    if (followsRecurrence(meaning, finals)) return EVIDENCE.recurrence;
    // Meanings often share their base cases, so those count least.
    return hasBases(meaning, writes, finals) ? EVIDENCE.bases : EVIDENCE.none;
  });
}

/** Which of the meaning's sources a cell is, or −1. */
function slotOf(meaning: Meaning, spot: Spot, key: Key): number {
  return meaning.sources(spot).findIndex((each) => sameKey(each, key));
}

/** The share of reads that are the meaning's own. A cell read by its own update says nothing. */
function familiarity(meaning: Meaning, writes: Write[]): number {
  const slots = writes.flatMap(({ step, spot }) =>
    step.reads
      .filter(({ key }) => !sameKey(key, step.key))
      .map(({ key }) => slotOf(meaning, spot, key)),
  );
  return slots.filter((slot) => slot >= 0).length / Math.max(slots.length, 1);
}

/** It reaches the answer, has no values outside the meaning's cells, and uses most sources. */
function hasShape(meaning: Meaning, writes: Write[], finals: Write[]): boolean {
  if (!finals.some(({ spot }) => meaning.isAnswer(spot))) return false;
  if (finals.some(({ spot, value }) => value != 0 && meaning.expected(spot) === undefined))
    return false;

  // Where two sources are one cell, a read could be either.
  const telling = writes.filter(({ spot }) => new Set(meaning.sources(spot).map(String)).size > 1);
  const slots = telling.flatMap(({ step, spot }) =>
    [step, ...step.reads].map(({ key }) => slotOf(meaning, spot, key)),
  );
  return (
    new Set(slots.filter((slot) => slot >= 0)).size > meaning.sources(finals[0].spot).length / 2
  );
}

function followsRecurrence(meaning: Meaning, finals: Write[]): boolean {
  return finals.every(({ spot, value, step, before }) => {
    if (step.reads.length === 0) return true;
    // A memo often leaves its base cases out.
    const values = meaning
      .sources(spot)
      .map(
        (key) =>
          asCount(before(key)) ??
          (key.length > 1 && meaning.expected({ ...spot, key: key as number[] })) ??
          0n,
      );
    const combined = meaning.combine(
      spot,
      values.map((each) => each || 0n),
    );
    return combined === undefined || combined === asCount(value);
  });
}

function hasBases(meaning: Meaning, writes: Write[], finals: Write[]): boolean {
  // A cell that reads only an empty range is a base case too.
  const isBase = ({ step, spot }: Write): boolean =>
    step.reads.every(
      ({ key }) => meaning.expected({ ...spot, key: key as number[] }) === undefined,
    );
  const bases = [
    ...finals.filter(isBase),
    // A starting 0 may be a base case that was forgotten. Any other was put there on purpose.
    ...writes.flatMap(({ given }) => given).filter(({ value }) => asCount(value)),
  ].filter(({ spot }) => meaning.expected(spot) !== undefined);
  const right = bases.filter(({ spot, value }) => agrees(meaning, spot, value));
  // Zeros alone could be any table's.
  return right.some(({ value }) => asCount(value)) && right.length >= SOUND * bases.length;
}
