import { drill } from '$lib/drill/drill';
import { converted, listsOf, recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { boundedNumber, within } from '$lib/input/field';
import { checkItems, itemList } from '$lib/input/items';

type Team = { n: number; minProfit: number; group: number[]; profit: number[] };

const job = recordsOf({ size: wholes([1, 2], [1, 100]), gain: wholes([0, 1], [0, 100]) });
const [people, goals] = [wholes([1, 3], [1, 100]), wholes([0, 2], [0, 100])];
const ones = (count: number): number[] => Array(count).fill(1);

export const problem = drill<Team>({
  signature: { name: 'profitableSchemes', result: 'int' },
  fields: {
    n: boundedNumber({ low: 1, high: 100 }),
    minProfit: boundedNumber({ low: 0, high: 100 }),
    group: itemList({ most: 100, check: within(1, 100) }),
    profit: itemList({ most: 100, check: within(0, 100) }),
  },
  check: ({ group, profit }) => checkItems({ group, profit }),
  presets: {
    above: { n: 3, minProfit: 3, group: [1, 2, 1], profit: [2, 4, 1] },
    zero: { n: 2, minProfit: 0, group: [1, 2], profit: [1, 3] },
    none: { n: 2, minProfit: 3, group: [1, 2], profit: [2, 2] },
  },
  random: (draw) => ({
    n: 3,
    minProfit: 3,
    group: drawList(draw, 3, 1, 2),
    profit: drawList(draw, 3, 1, 4),
  }),
  domain: converted(
    recordsOf({ n: people, minProfit: goals, jobs: listsOf(job, [1, 3], 100) }),
    ({ jobs, ...rest }) => ({
      ...rest,
      group: jobs.map(({ size }) => size),
      profit: jobs.map(({ gain }) => gain),
    }),
    ({ group, profit, ...rest }) => ({
      ...rest,
      jobs: group.map((size, at) => ({ size, gain: profit[at] })),
    }),
  ),
  // These counts pass the modulus.
  examples: [32, 64].map((n) => ({ n, minProfit: 1, group: ones(n), profit: ones(n) })),
});
