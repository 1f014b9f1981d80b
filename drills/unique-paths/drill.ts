import { range } from 'd3';
import { drill } from '$lib/drill/drill';
import { converted, recordsOf, wholes } from '$lib/input/domain';
import { drawNumber } from '$lib/input/draw';
import { boundedNumber } from '$lib/input/field';

type Size = { m: number; n: number };

/** LeetCode promises an answer of at most two billion, so the shorter side shrinks until that holds. */
function fitted({ m, n }: Size): Size {
  const paths = range(1, m).reduce((count, k) => (count * (n - 1 + k)) / k, 1);
  return paths <= 2e9 ? { m, n } : fitted(m < n ? { m: m - 1, n } : { m, n: n - 1 });
}

const side = wholes([1, 7], [1, 100]);

export const problem = drill<Size>({
  signature: { name: 'uniquePaths', result: 'int' },
  fields: {
    m: boundedNumber({ low: 1, high: 100, aliases: ['rows'] }),
    n: boundedNumber({ low: 1, high: 100, aliases: ['columns', 'cols'] }),
  },
  presets: { wide: { m: 3, n: 5 }, tall: { m: 5, n: 3 }, line: { m: 1, n: 4 } },
  random: (draw) => ({ m: drawNumber(draw, 3, 6), n: drawNumber(draw, 3, 7) }),
  domain: converted(recordsOf<Size>({ m: side, n: side }), fitted, (size) => size),
  // Their answers fit in 32 bits, but the products in a formula do not.
  examples: [
    { m: 17, n: 18 },
    { m: 51, n: 9 },
  ],
});
