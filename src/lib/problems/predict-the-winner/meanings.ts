import { sum } from 'd3';
import { ranges } from '$lib/playground/check/families';
import type { Layout, Meaning } from '$lib/playground/check/meanings';
import { least } from '$lib/recurrence/combine';
import { base, cases, option, type Recurrence, type State } from '$lib/recurrence/recurrence';
import type { Game } from './input';
import { collected, lead } from './recurrence';

/** One row, in which each write makes a slot's range one longer. */
const ONE_ROW: Layout[] = [
  {
    isReused: true,
    state: ({ key, nth }) => (key.length === 1 ? [key[0] - nth, key[0]] : undefined),
    key: ([, j]) => [j],
  },
  {
    isReused: true,
    state: ({ key, nth }) => (key.length === 1 ? [key[0], key[0] + nth] : undefined),
    key: ([i]) => [i],
  },
];

export function meanings(game: Game): Meaning[] {
  const { nums } = game;
  const total = ([i, j]: State): number => sum(nums.slice(i, j + 1));
  const moves = ([i, j]: State): State[] => [
    [i + 1, j],
    [i, j - 1],
  ];

  // With the range's sum at hand, a total needs only one move.
  const own: Recurrence<number> = {
    ...collected(game),
    at: ([i, j]) =>
      i === j
        ? base(nums[i])
        : cases(
            'choose',
            moves([i, j]).map((rest) => option('end', [rest], (next) => total([i, j]) - next)),
          ),
  };
  const theirs: Recurrence<number> = {
    combine: least,
    goals: own.goals,
    at: ([i, j]) =>
      i === j
        ? base(0)
        : cases(
            'choose',
            moves([i, j]).map((rest) => option('end', [rest], (next) => total(rest) - next)),
          ),
    answer: (result) => 2 * result <= sum(nums),
  };

  const all: [string, Recurrence<number>][] = [
    ['lead', lead(game)],
    ['own', collected(game)],
    ['own', own],
    ['theirs', theirs],
  ];
  return all.flatMap(([name, recurrence]) =>
    ranges(name, recurrence, { name: 'nums', items: nums }, { layouts: ONE_ROW }),
  );
}
