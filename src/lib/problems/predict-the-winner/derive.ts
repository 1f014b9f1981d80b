import { sum } from 'd3';
import { type Derivation, reading } from '$lib/builder/derivation';
import { countRanges, rangeOrders } from '$lib/families/range-parts';
import { valuesOf } from '$lib/recurrence/evaluate';
import { statesOf } from '$lib/recurrence/order';
import type { Option, State } from '$lib/recurrence/recurrence';
import { domain } from './domain';
import type { Game } from './input';
import { lead, searchCalls } from './recurrence';

type Move = Omit<Option<number>, 'role'>;

const game: Game = { nums: [1, 5, 233, 7] };
const { top, bottom, leftward, length } = rangeOrders<Game>(({ nums }) => nums.length);

const takeLeft = ({ nums }: Game, [i, j]: State): Move =>
  reading([i + 1, j], (theirs) => nums[i] - theirs);
const takeRight = ({ nums }: Game, [i, j]: State): Move =>
  reading([i, j - 1], (theirs) => nums[j] - theirs);

/** Whether the player to move wins each range but the whole. */
function shorterWins(input: Game): boolean[] {
  const dp = valuesOf(lead(input));
  return statesOf(length.order(input).slice(0, -1)).map((state) => dp(state) >= 0);
}

export const derivation: Derivation<Game, number> = {
  domain,
  state: {
    winner: {
      formula: 'dp[i][j]',
      situations: [{ input: { nums: [1, 2, 1] } }, { input: { nums: [1, 3, 1] } }],
      keeps: ({ input }) => [input.nums[0], input.nums.at(-1), shorterWins(input)],
    },
    lead: { formula: 'dp[i][j]', cells: countRanges },
    count: {
      formula: 'dp[k]',
      situations: [
        { input: game, state: [0, 2], facts: { taken: 7, left: '1, 5, 233' } },
        { input: game, state: [1, 3], facts: { taken: 1, left: '5, 233, 7' } },
      ],
      keeps: ({ input, state: [i, j] = [] }) => [input, j - i + 1],
    },
    moves: { formula: 'dp[moves]', cells: searchCalls },
  },
  sizes: [4, 10, 20],
  choices: {
    larger: {
      formula: 'nums[i] - dp[i+1][j] if nums[i] >= nums[j] else nums[j] - dp[i][j-1]',
      options: (input, [i, j]) => [
        (input.nums[i] >= input.nums[j] ? takeLeft : takeRight)(input, [i, j]),
      ],
    },
    added: {
      formula: 'nums[i] + dp[i+1][j], nums[j] + dp[i][j-1]',
      flawed: true,
      options: ({ nums }, [i, j]) => [
        reading([i + 1, j], (rest) => nums[i] + rest),
        reading([i, j - 1], (rest) => nums[j] + rest),
      ],
    },
    left: { formula: 'nums[i] - dp[i+1][j]', options: (input, state) => [takeLeft(input, state)] },
    right: {
      formula: 'nums[j] - dp[i][j-1]',
      options: (input, state) => [takeRight(input, state)],
    },
    pass: {
      formula: '-dp[i][j]',
      flawed: true,
      options: (_, state) => [reading(state, (theirs) => 0 - theirs)],
    },
  },
  base: {
    zero: {
      formula: 'dp[i][i] = 0',
      flawed: true,
      value: (_, [i, j]) => (i === j ? 0 : undefined),
    },
    theirs: {
      formula: 'dp[i][i] = -nums[i]',
      flawed: true,
      value: ({ nums }, [i, j]) => (i === j ? 0 - nums[i] : undefined),
    },
    mine: {
      formula: 'dp[i][i] = nums[i]',
      value: ({ nums }, [i, j]) => (i === j ? nums[i] : undefined),
    },
  },
  order: { top, bottom, leftward, length },
  answer: {
    ahead: {
      formula: 'dp[0][n-1] > 0',
      flawed: true,
      value: ({ nums }, dp) => dp([0, nums.length - 1]) > 0,
    },
    level: { formula: 'dp[0][n-1] >= 0', value: ({ nums }, dp) => dp([0, nums.length - 1]) >= 0 },
    half: {
      formula: '2 * dp[0][n-1] >= sum(nums)',
      flawed: true,
      value: ({ nums }, dp) => 2 * dp([0, nums.length - 1]) >= sum(nums),
    },
  },
  solution: {
    state: 'lead',
    choices: ['left', 'right'],
    merge: 'max',
    base: 'mine',
    order: 'bottom',
    answer: 'level',
  },
};
