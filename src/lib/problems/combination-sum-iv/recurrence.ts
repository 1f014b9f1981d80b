import { fitting } from '$lib/families/coins';
import { total } from '$lib/recurrence/combine';
import { rising } from '$lib/recurrence/order';
import { base, cases, copy, type Option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Goal = { nums: number[]; target: number };

/** Every sequence that makes t − x, with x after it. */
const endWith = (x: number, t: number): Option<bigint> => ({
  ...copy<bigint>('last', [t - x]),
  item: x,
});

/** The sequences that add up to exactly t, counted by their last number. */
export const sequences = ({ nums, target }: Goal): Recurrence<bigint> => ({
  combine: total,
  goals: [[target]],
  at([t]) {
    if (t === 0) return base(1n);
    const endings = fitting(nums, t).map((x) => endWith(x, t));
    return cases('add', endings);
  },
});

export const table = new Solver(sequences, ({ target }) => ({
  size: [target + 1],
  order: [rising([0], target)],
}));
