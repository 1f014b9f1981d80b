import { drill } from '$lib/drill/drill';
import { priceDomain, priceList } from '$lib/families/stock';
import { recordsOf } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';

const limits = { days: 5000, high: 100_000 };

export const problem = drill<{ prices: number[] }>({
  signature: { name: 'maxProfit', result: 'int' },
  fields: { prices: priceList(limits) },
  presets: {
    three: { prices: [1, 6, 2, 5, 4, 8] },
    split: { prices: [1, 5, 3, 7] },
    rising: { prices: [2, 4, 7, 9] },
    falling: { prices: [6, 4, 3, 1] },
  },
  random: (draw) => ({ prices: drawList(draw, 7, 1, 9) }),
  domain: recordsOf({ prices: priceDomain(limits, 6) }),
  // The first trade must go through a fall.
  examples: [{ prices: [1, 2, 4, 2, 5, 7, 2, 4, 9, 0] }],
});
