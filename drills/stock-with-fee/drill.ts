import { drill } from '$lib/drill/drill';
import { priceDomain, priceList } from '$lib/families/stock';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawList, drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

const limits = { days: 5000, low: 1, high: 49_999 };

export const problem = drill<{ prices: number[]; fee: number }>({
  signature: { name: 'maxProfit', result: 'int' },
  fields: { prices: priceList(limits), fee: boundedNumber({ low: 0, high: 49_999 }) },
  presets: {
    falls: { prices: [1, 5, 4, 8, 2, 7], fee: 2 },
    free: { prices: [1, 5, 4, 8, 2, 7], fee: 0 },
    steps: { prices: [1, 3, 5, 7], fee: 2 },
    costly: { prices: [2, 5, 1, 4], fee: 4 },
  },
  random: (draw) => ({
    prices: drawList(draw, 7, 1, 7).map((price, day) => price + 2 * (day % 2)),
    fee: drawNumber(draw, 1, 2),
  }),
  domain: recordsOf({ prices: priceDomain(limits, 5), fee: wholes([0, 2], [0, 49_999]) }),
});
