import { cross, max, range, sum } from 'd3';

/** How many of the numbers a state has seen, where two situations part ways after them. */
const SEEN = 2;

const bestOfPrefixes = ({ input: { nums } }, { answer }) => [
  range(1, nums.length).map((length) => answer({ nums: nums.slice(0, length) })),
  nums.at(-1),
];
const rangesOf = ({ length }) => cross(range(length), range(length)).filter(([i, j]) => i <= j);
const capacityOf = ({ nums, target }) => (sum(nums) + Number(target)) / 2;
const ahead = (input) => [input.nums.slice(SEEN), capacityOf(input)];

/**
 * By problem, for each state that remembers too little: what it keeps of a situation. That has an
 * `input`, the `state` that it asks for, if any, and the `facts` that parts.dp names.
 * The second argument is the problem's brute force.
 */
export const keeps = {
  'burst-balloons': {
    count: ({ input }) => input.nums.length,
    run: ({ input, state: [i, j] }) => input.nums.slice(i, j - 1),
  },
  'coin-change': { paid: ({ input, facts }) => [input, facts.count] },
  'coin-change-ii': {
    owed: ({ input, state }) => [input, state[1]],
    kinds: ({ input }, { cell }) => [cell(input, [1, input.amount]), input.coins[1], input.amount],
    paid: ({ input, state, facts }) => [input, facts.count, state[1]],
  },
  'combination-sum-iv': { written: ({ input, facts }) => [input, facts.count] },
  'distinct-subsequences': {
    possible: ({ input }, { cell }) => [
      range(input.t.length + 1).map((j) => cell(input, [SEEN, j]) > 0),
      input.s.slice(SEEN),
      input.t,
    ],
    first: ({ input, state }) => [input, state[0]],
  },
  'edit-distance': {
    spent: ({ input, facts }) => [input, facts.edits],
    first: ({ input, state, facts }) => [input, state[0], facts.edits],
  },
  'house-robber': { count: ({ facts }) => [facts.street, facts.count] },
  knapsack: {
    items: ({ input }, { cell }) => [
      cell(input, [SEEN, input.capacity]),
      input.weights[SEEN],
      input.values[SEEN],
      input.capacity,
    ],
    count: ({ input, state, facts }) => [input, state[0], facts.packed],
  },
  'last-stone-weight-ii': {
    last: ({ input: { stones } }, { answer }) => [
      answer({ stones: stones.slice(0, SEEN) }),
      stones.slice(SEEN),
    ],
    half: ({ input, facts }, { cell }) => [
      cell(input, [SEEN, facts.half]),
      facts.total,
      input.stones.slice(SEEN),
    ],
  },
  'longest-common-subsequence': {
    first: ({ input, state, facts }) => [input, state[0], facts.joins],
    total: ({ input, state }) => [input, sum(state)],
  },
  'longest-increasing-subsequence': { prefix: bestOfPrefixes },
  'longest-palindromic-subsequence': {
    prefix: ({ input }, { cell }) => [
      range(input.s.length - 1).map((j) => cell(input, [0, j])),
      input.s.at(-1),
    ],
    whether: ({ input }, { cell }) => [
      rangesOf(input.s).map(([i, j]) => cell(input, [i, j]) === j - i + 1),
      input.s[0],
      input.s.at(-1),
    ],
  },
  'matrix-chain': {
    end: ({ input, state }) => [input, state[1]],
    shape: ({ input, state: [i, j] }) => [input, input.dims[i], input.dims[j + 1]],
  },
  'maximum-subarray': { prefix: bestOfPrefixes },
  'min-cost-climbing-stairs': { strides: ({ facts }) => [facts.staircase, facts.strides] },
  'minimum-path-sum': {
    steps({ input }) {
      const [top, bottom] = input.grid;
      const [right, down] = [top[0] + top[1], top[0] + bottom[0]];
      const afterTwo = [Math.min(right + top[2], down + bottom[1]), right + bottom[1]];
      return [right, down, afterTwo, top.slice(3), bottom.slice(2)];
    },
    row: ({ input: { grid } }) => [sum(grid[0]), grid.slice(1)],
  },
  'partition-equal-subset-sum': {
    prefix: ({ input: { nums } }, { answer }) => [
      answer({ nums: nums.slice(0, SEEN) }),
      nums[SEEN],
    ],
    count: ({ input, state, facts }) => [input, state[0], facts.count],
  },
  'predict-the-winner': {
    winner: ({ input }, { cell }) => [
      input.nums[0],
      input.nums.at(-1),
      rangesOf(input.nums)
        .filter(([i, j]) => j - i + 1 < input.nums.length)
        .map((state) => cell(input, state) >= 0),
    ],
    count: ({ input, state: [i, j] }) => [input, j - i + 1],
  },
  'repeated-subarray': {
    anywhere: ({ input: { nums1, nums2 } }, { answer }) => [
      answer({ nums1: nums1.slice(0, 3), nums2: nums2.slice(0, 3) }),
      nums1.slice(3),
      nums2.slice(3),
    ],
    first: ({ input }, { cell }) => [
      max(range(input.nums2.length + 1), (j) => cell(input, [1, j])),
      input.nums1.slice(1),
      input.nums2,
    ],
  },
  'rod-cutting': { sold: ({ input, facts }) => [input, facts.sold] },
  'stock-with-cooldown': {
    day: ({ facts }) => facts.day,
    sales: ({ facts }) => [facts.sales, facts.day],
  },
  'target-sum': {
    full: ({ input }, { cell }) => [cell(input, [SEEN, capacityOf(input)]), ahead(input)],
    possible: ({ input }, { cell }) => [
      range(capacityOf(input) + 1).map((s) => cell(input, [SEEN, s]) > 0),
      ahead(input),
    ],
  },
  'unique-paths-ii': {
    steps: ({ input: { grid } }) => [
      grid[0][0],
      grid[0][1] + grid[1][0],
      grid.map((row, i) => row.filter((_, j) => i + j > 1)),
    ],
    reach: ({ input }, { answer }) => answer(input) > 0,
  },
};
