import { range } from 'd3';
import { type Derivation, reading } from '$lib/derive/derivation';
import type { List } from '$lib/families/ending';
import { bestOfPrefix, largestCell, lastCell, rightwards } from '$lib/families/ending-parts';
import { domain } from './domain';
import { longest } from './recurrence';

const smallerBefore = (nums: number[], i: number): number[] =>
  range(i).filter((j) => nums[j] < nums[i]);
const extend = (j: number): ReturnType<typeof reading<number>> => reading([j], (n) => n + 1);

export const derivation: Derivation<List, number> = {
  domain,
  state: {
    prefix: bestOfPrefix(
      longest,
      [
        [3, 7, 8],
        [3, 4, 5],
      ],
      6,
    ),
    ending: { formula: 'dp[i]', cells: (n) => BigInt(n) },
    kept: { formula: 'dp[kept]', cells: (n) => 2n ** BigInt(n) - 1n },
  },
  sizes: [10, 30, 1000],
  choices: {
    neighbour: {
      formula: 'dp[i - 1] + 1 if i > 0 and nums[i - 1] < nums[i]',
      options: ({ nums }, [i]) => (i > 0 && nums[i - 1] < nums[i] ? [extend(i - 1)] : []),
    },
    skip: {
      formula: 'dp[i - 1] if i > 0',
      flawed: true,
      options: (_, [i]) => (i > 0 ? [reading([i - 1])] : []),
    },
    smaller: {
      formula: 'dp[j] + 1 for j < i if nums[j] < nums[i]',
      options: ({ nums }, [i]) => smallerBefore(nums, i).map(extend),
    },
    equal: {
      formula: 'dp[j] + 1 for j < i if nums[j] <= nums[i]',
      flawed: true,
      options: ({ nums }, [i]) =>
        range(i)
          .filter((j) => nums[j] <= nums[i])
          .map(extend),
    },
    alone: { formula: '1', options: () => [{ reads: [], value: () => 1 }] },
  },
  base: {
    zero: {
      formula: 'dp[i] = 0 if nums[i] == min(nums[:i + 1])',
      flawed: true,
      value: ({ nums }, [i]) => (smallerBefore(nums, i).length === 0 ? 0 : undefined),
    },
    first: { formula: 'dp[0] = 1', value: (_, [i]) => (i === 0 ? 1 : undefined) },
    lowest: {
      formula: 'dp[i] = 1 if nums[i] == min(nums[:i + 1])',
      value: ({ nums }, [i]) => (smallerBefore(nums, i).length === 0 ? 1 : undefined),
    },
  },
  order: { rightwards },
  answer: { last: lastCell, largest: largestCell },
  solution: {
    state: 'ending',
    choices: ['smaller'],
    merge: 'max',
    base: 'lowest',
    order: 'rightwards',
    answer: 'largest',
  },
};
