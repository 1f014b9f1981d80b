import { range } from 'd3';
import { forward, oneRow } from '$lib/families/knapsack';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { cases, option, type Option } from '$lib/recurrence/recurrence';
import { reworked, type Slip } from '$lib/recurrence/slip';
import { itemsOf, packByRatio, worthOf } from './bags';
import { type Item, itemAt, LARGEST_CAPACITY, randomPacking } from './items';
import { type Packing, shapeOf } from './recurrence';

/** A slip in taking an item that fits. Leaving it is still right. */
function taking(takes: (item: Item, c: number) => Option<number>[]): Slip<Packing, number> {
  return {
    rule(right, [i, c], packing) {
      const item = itemAt(packing, i);
      if (right.place !== 'choose') return undefined;
      return cases('choose', [right.options[0], ...takes(item, c)]);
    },
  };
}

const take = (i: number, c: number, gain: number): Option<number> =>
  option('take', [[i, c]], (rest) => rest + gain);

const slips: Record<string, Slip<Packing, number>> = {
  'best-ratio': {
    rule: (right, [i, c], packing) =>
      reworked<number>(right, () => worthOf(packByRatio(itemsOf(packing).slice(0, i), c))),
  },
  'same-room': taking(({ i, v }, c) => [take(i - 1, c, v)]),
  'always-take': {
    rule: (right) =>
      right.place === 'choose' ? cases('choose', right.options.slice(1)) : undefined,
  },
  'strict-fit': {
    rule: (right, [i, c], { weights }) =>
      weights[i - 1] === c ? reworked(right, (left) => left) : undefined,
  },
  'this-row': {
    // With no weight, the cell reads itself, and it still holds the 0 that it was made with.
    ...taking(({ i, w, v }, c) => [w > 0 ? take(i, c - w, v) : option('take', [], () => v)]),
    wording: ([i], { weights }) => (weights[i - 1] === 0 ? 'weightless' : undefined),
    methods: ['table'],
  },
  'forward-sweep': {
    // In one cell, it comes to taking the item any number of times.
    ...taking(({ i, w, v }, c) =>
      range(1, w > 0 ? Math.floor(c / w) + 1 : 2).map((times) =>
        take(i - 1, c - times * w, times * v),
      ),
    ),
    plans: { sweep: (packing) => oneRow(shapeOf(packing), 0, forward) },
    methods: ['sweep'],
  },
};

/** Goes down the tree a level at a time, counting the calls that have each amount of room. */
function calls({ weights, capacity }: Packing): CallCounts {
  const level = Array<bigint>(capacity + 1).fill(0n);
  level[capacity] = 1n;
  let [search, memo] = [1n, 1];
  for (const w of weights.toReversed()) {
    level.forEach((count, c) => {
      if (count === 0n) return;
      const fits = w <= c;
      search += fits ? 2n * count : count;
      memo += fits ? 2 : 1;
      if (fits) level[c - w] += count;
    });
  }
  return { search, memo: BigInt(memo) };
}

export const practice: Practice<Packing, number> = {
  slips,
  facts(packing, [i, c]) {
    const item = itemAt(packing, i);
    return { ...item, c, rest: c - item.w };
  },
  candidate: (draw) => randomPacking(draw, 4),
  tempting: ['best-ratio', 'same-room', 'this-row'],
  sizeOf: ({ weights }) => weights.length,
  // The reader's items, cut or repeated, in a bag that grows with them.
  resized({ weights, values, capacity }, n) {
    const repeated = (list: number[]): number[] => range(n).map((k) => list[k % list.length]);
    return {
      weights: repeated(weights),
      values: repeated(values),
      capacity: Math.min(Math.round((capacity * n) / weights.length), LARGEST_CAPACITY),
    };
  },
  calls,
};
