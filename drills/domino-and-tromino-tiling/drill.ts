import { drill } from '$lib/drill/drill';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

export const problem = drill<{ n: number }>({
  signature: { name: 'numTilings', result: 'int' },
  fields: { n: boundedNumber({ low: 1, high: 1000 }) },
  presets: {
    five: { n: 5 },
    three: { n: 3 },
    one: { n: 1 },
    large: { n: 30 },
  },
  random: (draw) => ({ n: drawNumber(draw, 4, 9) }),
  domain: recordsOf({ n: wholes([1, 12], [1, 1000]) }),
});
