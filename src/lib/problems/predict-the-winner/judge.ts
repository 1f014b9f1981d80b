import type { Checks } from '$lib/playground/check/judge';
import { ranges } from '$lib/playground/meaning/usual';
import { domain } from './domain';
import type { Game } from './input';
import { collected, lead } from './recurrence';

const LARGEST = 10_000_000;

/** Player 1 always wins with an even count, so an odd one says more. */
function random(draw: () => number, scale: number): Game {
  const { nums } = domain.random(draw, scale);
  const isKept = nums.length % 2 === 1 || draw() < 0.2;
  return { nums: isKept ? nums : nums.slice(1) };
}

/** Who wins depends on how the numbers compare, so they shrink together. */
function simpler(game: Game): Game[] {
  const halved = game.nums.some(Boolean) ? [{ nums: game.nums.map((x) => x >> 1) }] : [];
  return [...halved, ...domain.simpler(game)];
}

export const checks: Checks<Game> = {
  domain: { ...domain, random, simpler },
  examples: [
    [1, 5, 233, 7],
    [0, 0, 7, 6, 5, 6, 1],
    [LARGEST, LARGEST, 1],
    [1, LARGEST, 1],
    Array<number>(19).fill(0),
    Array<number>(20).fill(LARGEST),
  ].map((nums) => ({ nums })),
  // Plain recursion is a right answer here, and it must get through them all.
  spareDraws: 300,
  meanings: ({ nums }) => [
    ...ranges('lead', lead({ nums }), { name: 'nums', items: nums }),
    ...ranges('own', collected({ nums }), { name: 'nums', items: nums }),
  ],
};
