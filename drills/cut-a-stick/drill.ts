import { cumsum, pairs, sort } from 'd3';
import { drill } from '$lib/drill/drill';
import { converted, listsOf, wholes } from '$lib/input/domain';
import { drawList } from '$lib/input/draw';
import { boundedNumber, numberList, within } from '$lib/input/field';
import { Refusal, Unfinished } from '$lib/input/refusal';

type Stick = { n: number; cuts: number[] };

/** The stick that falls into pieces of these lengths. Its cuts are not in order, as on LeetCode. */
function stickOf(pieces: number[]): Stick {
  const [n, ...cuts] = [...cumsum(pieces)].reverse();
  return { n, cuts: [...cuts.slice(1), cuts[0]] };
}

const piecesOf = ({ n, cuts }: Stick): number[] => pairs([0, ...sort(cuts), n], (a, b) => b - a);

export const problem = drill<Stick>({
  signature: { name: 'minCost', result: 'int' },
  fields: {
    n: boundedNumber({ low: 2, high: 1e6, aliases: ['length'] }),
    cuts: numberList({ most: 100, check: within(1, 1e6 - 1) }),
  },
  check({ n, cuts }) {
    const outside = cuts.find((cut) => cut >= n);
    if (outside) throw new Unfinished('input.pastEnd', { cut: outside, n });
    const repeated = cuts.find((cut, at) => cuts.indexOf(cut) < at);
    if (repeated) throw new Refusal('input.cutTwice', { cut: repeated });
  },
  presets: {
    middle: { n: 10, cuts: [5, 4, 6] },
    four: { n: 7, cuts: [1, 3, 4, 5] },
    one: { n: 2, cuts: [1] },
  },
  random: (draw) => stickOf(drawList(draw, 5, 1, 5)),
  domain: converted(listsOf(wholes([1, 3], [1, 9900]), [2, 5], 101), stickOf, piecesOf),
});
