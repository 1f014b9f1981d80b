import { range } from 'd3';
import { slips } from '$content/knapsack/slips.dp';
import { forward, oneRow } from '$lib/families/knapsack';
import type { Practice } from '$lib/lesson/practice';
import type { CallCounts } from '$lib/recurrence/count';
import { reworked, type WrongRule } from '$lib/recurrence/slip';
import { TableSolver } from '$lib/recurrence/solver';
import { itemsOf, packByRatio, worthOf } from './bags';
import { itemAt, LARGEST_CAPACITY, randomPacking } from './items';
import { best, type Packing, shapeOf } from './recurrence';

const bestRatio: WrongRule<Packing, number> = (right, [i, c], packing) =>
  reworked(right, () => worthOf(packByRatio(itemsOf(packing).slice(0, i), c)));

const rightward = new TableSolver(best, (packing) => oneRow(shapeOf(packing), 0, forward));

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
  slips: {
    'best-ratio': { kind: 'rule', rule: bestRatio },
    ...slips<Packing, number>({
      'this-row': {
        wording: ([i], { weights }) => (weights[i - 1] === 0 ? 'weightless' : undefined),
      },
      'forward-sweep': { kind: 'plan', solvers: { sweep: rightward } },
    }),
  },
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
