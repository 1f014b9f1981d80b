import { backward, fullTable, type Knapsack, oneRow } from '$lib/families/knapsack';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Packing = { weights: number[]; values: number[]; capacity: number };

/** The most value from the first i items, within weight c. */
export const best = ({ weights, values, capacity }: Packing): Recurrence<number> => ({
  combine: most,
  goals: [[weights.length, capacity]],
  at([i, c]) {
    if (i === 0) return base(0);
    const [w, v] = [weights[i - 1], values[i - 1]];
    const leave = copy<number>('leave', [i - 1, c]);
    if (w > c) return cases('heavy', [leave]);
    return cases('choose', [leave, option('take', [[i - 1, c - w]], (rest) => rest + v)]);
  },
});

export function shapeOf({ weights, capacity }: Packing): Knapsack {
  return { sizes: weights, limit: capacity };
}

export const memo = new Solver(best, () => ({ name: 'best', memo: {} }));
export const table = new Solver(best, (packing) => fullTable(shapeOf(packing), 0));
export const sweep = new Solver(best, (packing) => oneRow(shapeOf(packing), 0, backward));
