import { least, range } from 'd3';
import { fromTheTop } from '$lib/families/range';
import type { Params } from '$lib/i18n/translate';
import type { Practice } from '$lib/lesson/practice';
import { cases, option, type State } from '$lib/recurrence/recurrence';
import type { Slip } from '$lib/recurrence/slip';
import { cheapestFirst, type Product, sizesOf } from './products';
import { type Chain, lengthOf, searchCalls, square } from './recurrence';
import { nameOf } from './words';

/** What one split adds up: the cost of each part, and three sizes multiplied together. */
type Terms = { left: number; right: number; sizes: number[] };
type Reckoning = (dims: number[], product: Product, left: number, right: number) => Terms;

const correct: Reckoning = (dims, product, left, right) => ({
  left,
  right,
  sizes: sizesOf(dims, product),
});
const withRowCounts: Reckoning = (dims, { i, k, j }, left, right) => ({
  left,
  right,
  sizes: [dims[i], dims[k], dims[j]],
});
const withoutRight: Reckoning = (dims, product, left) => correct(dims, product, left, 0);

const worth = ({ left, right, sizes: [p, q, r] }: Terms): number => left + right + p * q * r;
const spelled = ({ left, right, sizes }: Terms): string =>
  `${left} + ${right} + ${sizes.join('×')}`;

/** The split of the product that the greedy rule makes last. */
const greedySplit = (dims: number[], [i, j]: State): number =>
  cheapestFirst(dims, [i, j]).at(-1)?.k ?? i;

/** A slip that tries every split, but adds each one up wrongly. */
function reckoning(terms: Reckoning): Slip<Chain, number> {
  return {
    rule({ options }, [i, j], { dims }) {
      if (i === j) return undefined;
      const changed = options.map((split, at) => ({
        ...split,
        value: (left: number, right: number) =>
          worth(terms(dims, { i, k: i + at, j }, left, right)),
      }));
      return cases('split', changed);
    },
  };
}

const slips: Record<string, Slip<Chain, number>> = {
  greedy: {
    rule: ({ options }, [i, j], { dims }) =>
      i < j ? cases('split', [options[greedySplit(dims, [i, j]) - i]]) : undefined,
  },
  'wrong-sizes': reckoning(withRowCounts),
  'unfilled-below': {
    ...reckoning(withoutRight),
    methods: ['table'],
    plans: {
      table: (chain) => ({
        size: square(chain),
        order: fromTheTop(lengthOf(chain)),
        start: () => 0,
      }),
    },
  },
  'zero-start': {
    rule: ({ options }, [i, j]) =>
      i < j ? cases('split', [option('split', [], () => 0), ...options]) : undefined,
  },
};

export const practice: Practice<Chain, number> = {
  slips,
  facts({ dims }, [i, j], right): Params {
    const splits = (terms: Reckoning): Terms[] =>
      range(i, j).map((k) => terms(dims, { i, k, j }, right([i, k]), right([k + 1, j])));
    if (i === j) return { range: nameOf([i, j]) };

    const sums = splits(correct).map(spelled);
    const cheapest = (terms: Reckoning): string => spelled(least(splits(terms), worth) as Terms);
    const k = greedySplit(dims, [i, j]);
    return {
      range: nameOf([i, j]),
      sums: (sums.length > 5 ? [...sums.slice(0, 2), '…', sums.at(-1)] : sums).join(', '),
      k,
      greedy: sums[k - i],
      rowCounts: cheapest(withRowCounts),
      unfilled: cheapest(withoutRight),
    };
  },
  candidate: (draw) => ({ dims: Array.from({ length: 5 }, () => 2 + Math.floor(draw() * 8)) }),
  tempting: ['greedy', 'wrong-sizes', 'unfilled-below'],
  sizeOf: lengthOf,
  resized: (_, n) => ({ dims: range(1, n + 2) }),
  calls(chain) {
    const n = lengthOf(chain);
    // The memo makes the first call, and two for each of the (n³ − n) / 6 splits.
    return { search: searchCalls(n), memo: BigInt(1 + (n ** 3 - n) / 3) };
  },
};
