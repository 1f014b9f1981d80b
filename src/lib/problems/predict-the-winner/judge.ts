import {
  type Judge,
  judgeOf,
  randomLengths,
  simplerLists,
  smallLists,
} from '$lib/playground/check/judge';
import type { Game } from './input';
import { problem } from './problem';
import { meanings } from './meanings';

const LARGEST = 10_000_000;

const EDGES = [
  [1, 5, 233, 7],
  [0, 0, 7, 6, 5, 6, 1],
  [LARGEST, LARGEST, 1],
  [1, LARGEST, 1],
  [1, 1, 1, 3, 1],
  Array<number>(19).fill(0),
];

export const judge: Judge<Game> = judgeOf(problem, {
  entry: 'predictTheWinner',
  cases(draw) {
    const random = randomLengths().map((length, index) =>
      Array.from({ length }, () => Math.floor(draw() * [8, 100, LARGEST][index % 3])),
    );
    return [...smallLists(5, 3), ...EDGES, ...random].map((nums) => ({ nums }));
  },
  // Player 1 always wins with an even count, so an odd one says more.
  extra(draw) {
    const [length, largest] = [11 + 2 * Math.floor(draw() * 5), draw() < 0.5 ? 8 : 1000];
    return { nums: Array.from({ length }, () => Math.floor(draw() * largest)) };
  },
  simpler: ({ nums }) => simplerLists(nums).map((list) => ({ nums: list })),
  // One odd length and one even, because some tables depend on whose turn it is.
  probes: [{ nums: [7, 31, 3, 59, 17, 2, 43] }, { nums: [13, 47, 5, 29, 71, 11] }],
  meanings,
});
