import type { Moment } from '$lib/trace/moment';

/** How many subsets of the first `used` numbers add up to `sum`. */
export type Counter = (used: number, sum: number) => bigint;

/** Reads counts from either layout. The one row held row i at the end of round i. */
export function counterOf(moment: Moment): Counter {
  const isRow = moment.outline(1).key.length === 1;
  return (used, sum) => {
    const count = isRow ? moment.value([sum], moment.rounds[used]) : moment.value([used, sum]);
    return BigInt(count ?? 0);
  };
}

/**
 * The indexes in one of the subsets that a cell counts, by its rank from 0. At each number, the
 * subsets without it come first, so any rank is found without listing those before it.
 */
export function subsetAt(
  nums: number[],
  count: Counter,
  used: number,
  sum: number,
  rank: bigint,
): number[] {
  const indexes: number[] = [];
  for (let index = used - 1; index >= 0; index--) {
    const without = count(index, sum);
    if (rank < without) continue;
    rank -= without;
    sum -= nums[index];
    indexes.unshift(index);
  }
  return indexes;
}

/** The subset gets plus signs, and every other number a minus. */
export function signed(nums: number[], subset: number[]): string {
  return nums.map((x, index) => `${subset.includes(index) ? '+' : '−'}${x}`).join(' ');
}
