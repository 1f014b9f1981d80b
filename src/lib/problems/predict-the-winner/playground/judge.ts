import { type Judge, randomLengths, simplerLists, smallLists } from '$lib/playground/check/judge';
import { record } from '$lib/trace/run';
import type { Game } from '../input';
import { rolling } from '../methods/rolling';
import { kinds } from './kinds';

const LARGEST = 10_000_000;

const EDGES = [
  [1, 5, 233, 7],
  [0, 0, 7, 6, 5, 6, 1],
  [LARGEST, LARGEST, 1],
  [1, LARGEST, 1],
  [1, 1, 1, 3, 1],
  Array<number>(19).fill(0),
];

export const judge: Judge<Game> = {
  entry: 'predictTheWinner',
  arity: 1,
  argumentsOf: ({ nums }) => `[${nums.join(', ')}]`,
  answer: (game) => BigInt(record(rolling, game).answer),
  printed: (answer) => (answer ? 'True' : 'False'),
  cases(draw) {
    const random = randomLengths().map((length, index) =>
      Array.from({ length }, () => Math.floor(draw() * [8, 100, LARGEST][index % 3])),
    );
    return [...smallLists(5, 3), ...EDGES, ...random].map((nums) => ({ nums }));
  },
  simpler: ({ nums }) => simplerLists(nums).map((list) => ({ nums: list })),
  // One odd length and one even, because some tables depend on whose turn it is.
  probes: [{ nums: [7, 31, 3, 59, 17, 2, 43] }, { nums: [13, 47, 5, 29, 71, 11] }],
  kinds,
  needsOldRow: false,
};
