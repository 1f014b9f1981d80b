import { drill } from '$lib/drill/drill';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

export const problem = drill<{ n: number }>({
  signature: { name: 'fib', result: 'int' },
  fields: { n: boundedNumber({ low: 0, high: 30 }) },
  presets: {
    seven: { n: 7 },
    zero: { n: 0 },
    largest: { n: 30 },
  },
  random: (draw) => ({ n: drawNumber(draw, 5, 12) }),
  domain: recordsOf({ n: wholes([0, 15], [0, 30]) }),
});
