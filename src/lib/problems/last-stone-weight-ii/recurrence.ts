import { sum } from 'd3';
import { fullTable, type Knapsack } from '$lib/families/knapsack';
import { most } from '$lib/recurrence/combine';
import { base, cases, copy, option, type Recurrence } from '$lib/recurrence/recurrence';
import { Solver } from '$lib/recurrence/solver';

export type Heap = { stones: number[] };

/** The last stone is the gap between two piles, and the lighter one weighs at most this. */
export const halfOf = ({ stones }: Heap): number => Math.floor(sum(stones) / 2);

/** The heaviest pile from the first i stones that weighs at most c. */
export const heaviest = ({ stones }: Heap): Recurrence<number> => ({
  combine: most,
  goals: [[stones.length, halfOf({ stones })]],
  at([i, c]) {
    if (i === 0) return base(0);
    const x = stones[i - 1];
    const leave = copy<number>('leave', [i - 1, c]);
    if (x > c) return cases('heavy', [leave]);
    return cases('choose', [leave, option('take', [[i - 1, c - x]], (rest) => rest + x)]);
  },
  answer: (pile) => sum(stones) - 2 * pile,
});

export const knapsackOf = (heap: Heap): Knapsack => ({ sizes: heap.stones, limit: halfOf(heap) });

export const table = new Solver(heaviest, (heap) => fullTable(knapsackOf(heap), 0));
