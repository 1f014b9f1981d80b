import { range, sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { byRows, byRowsFromBottom, byRowsFromRight } from '$lib/families/knapsack-orders';
import { valuesOf } from '$lib/recurrence/evaluate';
import type { Option, State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import { itemAt } from './items';
import { best, type Packing, shapeOf } from './recurrence';

const six: Packing = { weights: [3, 2, 3, 2, 1, 1], values: [7, 5, 8, 2, 4, 3], capacity: 6 };

/** The bags that fit, at each stage of deciding n items like those six, with capacity n. */
function bags(n: number): bigint {
  const within = Array<bigint>(n + 1).fill(1n);
  let count = 1n;
  for (const k of range(n)) {
    const w = six.weights[k % six.weights.length];
    for (let c = n; c >= w; c--) within[c] += within[c - w];
    count += within[n];
  }
  return count;
}

/** Packs item i, if it fits, on top of the cell that `from` names. */
function packing(from: (i: number, c: number, w: number) => State) {
  return (input: Packing, [i, c]: State): Omit<Option<number>, 'role'>[] => {
    const { w, v } = itemAt(input, i);
    return w <= c ? [reading<number>(from(i, c, w), (rest) => rest + v)] : [];
  };
}

export const derivation: Derivation<Packing, number> = {
  domain,
  state: {
    items: {
      formula: 'dp[i]',
      situations: [
        { input: { weights: [2, 2, 2], values: [3, 3, 5], capacity: 4 } },
        { input: { weights: [3, 1, 2], values: [5, 1, 5], capacity: 4 } },
      ],
      keeps: ({ input }) => [
        valuesOf(best(input))([2, input.capacity]),
        itemAt(input, 3),
        input.capacity,
      ],
    },
    room: { formula: 'dp[i][c]', cells: (n) => BigInt((n + 1) ** 2) },
    count: {
      formula: 'dp[i][k]',
      situations: [
        { input: six, state: [2, 3], facts: { item: 3, w: 3, packed: 1 } },
        { input: six, state: [2, 5], facts: { item: 5, w: 1, packed: 1 } },
      ],
      keeps: ({ input, state, facts }) => [input, state?.[0], facts?.packed],
    },
    bag: { formula: 'dp[i][bag]', cells: bags },
  },
  sizes: [12, 30, 100],
  choices: {
    free: {
      formula: 'dp[i - 1][c] + v if w <= c',
      flawed: true,
      options: packing((i, c) => [i - 1, c]),
    },
    leave: { formula: 'dp[i - 1][c]', options: (_, [i, c]) => [reading([i - 1, c])] },
    again: {
      formula: 'dp[i][c - w] + v if w <= c',
      flawed: true,
      options: packing((i, c, w) => [i, c - w]),
    },
    take: {
      formula: 'dp[i - 1][c - w] + v if w <= c',
      options: packing((i, c, w) => [i - 1, c - w]),
    },
    spare: {
      formula: 'dp[i][c - 1] if c > 0',
      options: (_, [i, c]) => (c > 0 ? [reading([i, c - 1])] : []),
    },
  },
  base: {
    never: {
      formula: 'dp[0][c] = -∞',
      flawed: true,
      value: (_, [i]) => (i === 0 ? -Infinity : undefined),
    },
    room: {
      formula: 'dp[0][c] = c',
      flawed: true,
      value: (_, [i, c]) => (i === 0 ? c : undefined),
    },
    zero: { formula: 'dp[0][c] = 0', value: (_, [i]) => (i === 0 ? 0 : undefined) },
  },
  order: {
    rows: { formula: 'for i in 0 … n, c in 0 … capacity', order: (bag) => byRows(shapeOf(bag)) },
    bottom: {
      formula: 'for i in n … 0, c in 0 … capacity',
      flawed: true,
      order: (bag) => byRowsFromBottom(shapeOf(bag)),
    },
    right: {
      formula: 'for i in 0 … n, c in capacity … 0',
      order: (bag) => byRowsFromRight(shapeOf(bag)),
    },
  },
  answer: {
    full: {
      formula: 'dp[n][0]',
      flawed: true,
      value: ({ weights }, dp) => dp([weights.length, 0]),
    },
    last: {
      formula: 'dp[n][capacity]',
      value: ({ weights, capacity }, dp) => dp([weights.length, capacity]),
    },
    column: {
      formula: 'sum(dp[i][capacity] for i in 1 … n)',
      flawed: true,
      value: ({ weights, capacity }, dp) => sum(weights, (_, k) => dp([k + 1, capacity])),
    },
  },
  solution: {
    state: 'room',
    choices: ['leave', 'take'],
    merge: 'max',
    base: 'zero',
    order: 'rows',
    answer: 'last',
  },
};
