/** What a count is worked out from, when the number `x` is brought in. */
export interface Facts {
  x: number;
  s: number;
  goal: number;
  /** The count for a sum before `x`; 0 for a negative sum. */
  before(sum: number): bigint;
}

const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);

export const rightCount = ({ x, s, before }: Facts): bigint => before(s) + before(s - x);

/** With a zero, the two reads are one cell, and its own slip covers keeping just one of them. */
const adds = ({ x, s }: Facts): boolean => x > 0 && x <= s;

/** What each slip writes in the cell, where it can happen. Each has the message `slip.<id>`. */
export const slips: Record<string, (facts: Facts) => bigint | false> = {
  'max-for-sum': (f) => adds(f) && larger(f.before(f.s), f.before(f.s - f.x)),
  'or-for-sum': (f) => rightCount(f) > 1n && 1n,
  overwrote: (f) => adds(f) && f.before(f.s - f.x),
  // Keeping the larger of the two is `max-for-sum`.
  'left-out': (f) => adds(f) && f.before(f.s) < f.before(f.s - f.x) && f.before(f.s),
  'used-twice'(f) {
    if (!adds(f)) return false;
    let count = 0n;
    for (let rest = f.s; rest >= 0; rest -= f.x) count += f.before(rest);
    return count;
  },
  'one-more': (f) => adds(f) && f.before(f.s) + 1n,
  'added-number': (f) => f.x > 1 && adds(f) && f.before(f.s - f.x) + BigInt(f.x),
  'zero-once': (f) => f.x === 0 && f.before(f.s),
  wrapped: (f) => f.x > f.s && f.before(f.s) + f.before(f.goal + 1 + f.s - f.x),
};
