import { drill } from '$lib/drill/drill';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

export const problem = drill<{ n: number }>({
  signature: { name: 'integerBreak', result: 'int' },
  fields: { n: boundedNumber({ low: 2, high: 58 }) },
  presets: {
    halves: { n: 8 },
    threes: { n: 10 },
    loss: { n: 3 },
    smallest: { n: 2 },
  },
  random: (draw) => ({ n: drawNumber(draw, 6, 14) }),
  domain: recordsOf({ n: wholes([2, 20], [2, 58]) }),
});
