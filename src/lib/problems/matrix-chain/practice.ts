import { least, range } from 'd3';
import { slips } from '$content/matrix-chain/slips.dp';
import { fromTheTop } from '$lib/families/range';
import type { Params } from '$lib/i18n/translate';
import { drawList } from '$lib/input/draw';
import type { Practice } from '$lib/lesson/practice';
import { cases, type State } from '$lib/recurrence/recurrence';
import type { WrongRule } from '$lib/recurrence/slip';
import { TableSolver } from '$lib/recurrence/solver';
import { cheapestFirst, sizesOf } from './products';
import { type Chain, cost, lengthOf, searchCalls, square } from './recurrence';
import { nameOf } from './words';

/** What one split adds up: the cost of each part, and three sizes multiplied together. */
type Terms = { left: number; right: number; sizes: number[] };

const worth = ({ left, right, sizes: [p, q, r] }: Terms): number => left + right + p * q * r;
const spelled = ({ left, right, sizes }: Terms): string =>
  `${left} + ${right} + ${sizes.join('×')}`;

/** The split of the product that the greedy rule makes last. */
const greedySplit = (dims: number[], [i, j]: State): number =>
  cheapestFirst(dims, [i, j]).at(-1)?.k ?? i;

const greedy: WrongRule<Chain, number> = ({ options }, [i, j], { dims }) =>
  i < j ? cases('split', [options[greedySplit(dims, [i, j]) - i]]) : undefined;

const topDown = new TableSolver(cost, (chain) => ({
  size: square(chain),
  order: fromTheTop(lengthOf(chain)),
  start: () => 0,
}));

export const practice: Practice<Chain, number> = {
  slips: {
    greedy: { kind: 'rule', rule: greedy },
    ...slips({ 'unfilled-below': { kind: 'plan', solvers: { table: topDown } } }),
  },
  facts({ dims }, [i, j], right): Params {
    if (i === j) return { range: nameOf([i, j]) };
    const splits = range(i, j).map((k) => ({
      left: right([i, k]),
      right: right([k + 1, j]),
      sizes: sizesOf(dims, { i, k, j }),
    }));
    const sums = splits.map(spelled);
    const cheapest = (all: Terms[]): string => spelled(least(all, worth) as Terms);
    const k = greedySplit(dims, [i, j]);
    return {
      range: nameOf([i, j]),
      sums: (sums.length > 5 ? [...sums.slice(0, 2), '…', sums.at(-1)] : sums).join(', '),
      k,
      greedy: sums[k - i],
      rowCounts: cheapest(
        splits.map((each, at) => ({ ...each, sizes: [dims[i], dims[i + at], dims[j]] })),
      ),
      unfilled: cheapest(splits.map((each) => ({ ...each, right: 0 }))),
    };
  },
  candidate: (draw) => ({ dims: drawList(draw, 5, 2, 9) }),
  tempting: ['greedy', 'wrong-sizes', 'unfilled-below'],
  sizeOf: lengthOf,
  resized: (_, n) => ({ dims: range(1, n + 2) }),
  calls(chain) {
    const n = lengthOf(chain);
    // The memo makes the first call, and two for each of the (n³ − n) / 6 splits.
    return { search: searchCalls(n), memo: BigInt(1 + (n ** 3 - n) / 3) };
  },
};
