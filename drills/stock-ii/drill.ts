import { drill } from '$lib/drill/drill';
import { priceDomain, priceList } from '$lib/families/stock';
import { recordsOf } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';

const limits = { days: 5000, high: 10_000 };

export const problem = drill<{ prices: number[] }>({
  signature: { name: 'maxProfit', result: 'int' },
  fields: { prices: priceList(limits) },
  presets: {
    waves: { prices: [4, 1, 5, 3, 6, 8] },
    rising: { prices: [1, 3, 4, 7] },
    flat: { prices: [2, 5, 5, 1, 1, 4] },
    falling: { prices: [7, 5, 4, 1] },
  },
  random: (draw) => ({ prices: drawList(draw, 7, 1, 9) }),
  domain: recordsOf({ prices: priceDomain(limits, 5) }),
});
