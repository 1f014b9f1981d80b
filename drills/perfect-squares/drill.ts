import { drill } from '$lib/drill/drill';
import { recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

export const problem = drill<{ n: number }>({
  signature: { name: 'numSquares', result: 'int' },
  fields: { n: boundedNumber({ low: 1, high: 10_000 }) },
  presets: {
    twice: { n: 8 },
    greedy: { n: 12 },
    four: { n: 7 },
    square: { n: 9 },
  },
  random: (draw) => ({ n: drawNumber(draw, 6, 15) }),
  domain: recordsOf({ n: wholes([1, 60], [1, 10_000]) }),
});
