import { drill } from '$lib/drill/drill';
import { priceDomain, priceList } from '$lib/families/stock';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

const limits = { days: 1000, high: 1000 };

export const problem = drill<{ k: number; prices: number[] }>({
  signature: { name: 'maxProfit', result: 'int' },
  fields: { k: boundedNumber({ low: 1, high: 100 }), prices: priceList(limits) },
  presets: {
    join: { k: 2, prices: [2, 5, 4, 8, 1, 6] },
    enough: { k: 3, prices: [2, 5, 4, 8, 1, 6] },
    once: { k: 1, prices: [2, 5, 4, 8, 1, 6] },
    spare: { k: 3, prices: [3, 1, 4] },
  },
  random: (draw) => ({
    k: 2,
    // A low price and a high price take turns, so that two trades are seldom enough.
    prices: drawList(draw, 6, 1, 6).map((price, day) => price + 3 * (day % 2)),
  }),
  domain: recordsOf({ k: wholes([1, 3], [1, 100]), prices: priceDomain(limits, 5) }),
  examples: [
    { k: 3, prices: [1, 4, 2, 7, 5, 8, 0, 6] },
    { k: 4, prices: [1, 2, 4, 2, 5, 7, 2, 4, 9, 0] },
    { k: 100, prices: [1, 3, 0, 2] },
  ],
});
