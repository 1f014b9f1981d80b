import { range } from 'd3';
import { type Judge, judgeOf, simplerLists, smallLists } from '$lib/playground/check/judge';
import { problem } from './problem';
import type { Chain } from './recurrence';

const chains = (lists: number[][]): Chain[] =>
  lists.filter((dims) => dims.length > 1 && !dims.includes(0)).map((dims) => ({ dims }));

function randomChain(draw: () => number, longest: number, largest: number): Chain {
  return { dims: range(2 + draw() * (longest - 2)).map(() => 1 + Math.floor(draw() * largest)) };
}

export const judge: Judge<Chain> = judgeOf(problem, {
  entry: 'matrixChain',
  cases: (draw) => [
    ...chains(smallLists(5, 3)),
    ...range(100).map(() => randomChain(draw, 9, 20)),
    // Past any 32-bit stand-in for infinity.
    { dims: [10_000, 10_000, 10_000, 10_000] },
  ],
  extra: (draw) => randomChain(draw, 30, 10_000),
  simpler: ({ dims }) => chains(simplerLists(dims)),
});
