import { any, type Combine, least, most } from '../recurrence/combine';

const sum: Combine<number> = { none: 0, merge: (a, b) => a + b, picks: false };
const all: Combine<boolean> = { none: true, merge: (a, b) => a && b, picks: true };

/** The ways in which a learner can combine choices, by their names in Python. */
export const MERGES = { max: most, min: least, sum, any, all };
export type Merge = keyof typeof MERGES;

/** Those that work on the same kind of value as this one. */
export function mergesLike(merge: Merge): Merge[] {
  const kind = (each: Merge): string => typeof MERGES[each].none;
  return (Object.keys(MERGES) as Merge[]).filter((each) => kind(each) === kind(merge));
}
