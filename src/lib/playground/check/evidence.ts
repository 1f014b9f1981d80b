import { type Key, sameKey } from '../../trace/step';
import { agrees, asCount, type Meaning, type Spot } from './meanings';
import type { Write } from './writes';

/** How strongly a run on a probe says that its table has a meaning. Stronger beats weaker. */
export const EVIDENCE = { none: 0, bases: 1, recurrence: 2, everyCell: 3 };

/** The share of reads that must be a meaning's own. A fault may spoil the rest. */
const FAMILIAR = 0.6;
/** The share of base cases that must be right. */
const SOUND = 0.75;

/**
 * A table with one fault has its meaning's shape, and either its base cases or its recurrence.
 * Meanings often share base cases, so those are the weakest evidence.
 */
export function evidenceFor(meaning: Meaning, writes: Write[]): number {
  const finals = writes.filter(({ final }) => final);
  if (!hasShape(meaning, writes, finals)) return EVIDENCE.none;
  if (finals.every(({ spot, value }) => agrees(meaning, spot, value) !== false))
    return EVIDENCE.everyCell;
  if (followsRecurrence(meaning, finals)) return EVIDENCE.recurrence;
  return hasBases(meaning, writes, finals) ? EVIDENCE.bases : EVIDENCE.none;
}

/** It reaches the answer, has no values outside the meaning's cells, and reads the right ones. */
function hasShape(meaning: Meaning, writes: Write[], finals: Write[]): boolean {
  if (!finals.some(({ spot }) => meaning.isAnswer(spot))) return false;
  if (finals.some(({ spot, value }) => value != 0 && meaning.expected(spot) === undefined))
    return false;

  // Which of the sources each read is, if any. A cell read by its own update says nothing.
  const slotOf = (spot: Spot, key: Key): number =>
    meaning.sources(spot).findIndex((each) => sameKey(each, key));
  const slots = writes.flatMap(({ step, spot }) =>
    step.reads.filter(({ key }) => !sameKey(key, step.key)).map(({ key }) => slotOf(spot, key)),
  );
  const familiar = slots.filter((slot) => slot >= 0);
  if (familiar.length === 0 || familiar.length < FAMILIAR * slots.length) return false;

  const { spot, step } = writes[writes.length - 1];
  const telling = writes
    .filter((write) => new Set(meaning.sources(write.spot).map(String)).size > 1)
    .flatMap((write) => write.step.reads.map(({ key }) => slotOf(write.spot, key)));
  const used = new Set([...telling, slotOf(spot, step.key)].filter((slot) => slot >= 0));
  return used.size > meaning.sources(spot).length / 2;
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
