import { drill } from '$lib/drill/drill';
import { priceDomain, priceList } from '$lib/families/stock';
import { recordsOf } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';

const limits = { days: 5000, high: 10_000 };

export const problem = drill<{ prices: number[] }>({
  signature: { name: 'maxProfit', result: 'int' },
  fields: { prices: priceList(limits) },
  presets: {
    late: { prices: [9, 3, 6, 4, 8, 1, 5] },
    lower: { prices: [4, 6, 2, 7] },
    falling: { prices: [8, 6, 5, 2] },
    one: { prices: [5] },
  },
  random: (draw) => ({ prices: drawList(draw, 7, 1, 9) }),
  domain: recordsOf({ prices: priceDomain(limits, 5) }),
});
