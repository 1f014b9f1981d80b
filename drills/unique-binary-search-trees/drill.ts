import { drill } from '$lib/drill/drill';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

export const problem = drill<{ n: number }>({
  signature: { name: 'numTrees', result: 'int' },
  fields: { n: boundedNumber({ low: 1, high: 19 }) },
  presets: {
    five: { n: 5 },
    three: { n: 3 },
    one: { n: 1 },
    largest: { n: 19 },
  },
  random: (draw) => ({ n: drawNumber(draw, 4, 8) }),
  domain: recordsOf({ n: wholes([1, 10], [1, 19]) }),
});
