// What each problem's statement promises of an input and its answer, written apart from the domains.
// Knapsack, Matrix Chain and Rod Cutting are not on LeetCode, so only their fields limit them.
import { sum } from 'd3';

const within = (value, low, high) => value >= low && value <= high;
const list = (items, shortest, longest, low, high) =>
  within(items.length, shortest, longest) && items.every((each) => within(each, low, high));
const word = (letters, shortest, longest, pattern = /^[a-z]*$/) =>
  within(letters.length, shortest, longest) && pattern.test(letters.join(''));
const grid = (rows, side, high) =>
  within(rows.length, 1, side) && rows.every((row) => list(row, 1, side, 0, high));
const differ = (items) => new Set(items).size === items.length;
const INT = 2 ** 31 - 1;

export const CONSTRAINTS = {
  'burst-balloons': ({ nums }) => list(nums, 1, 300, 0, 100),
  'climbing-stairs': ({ n }) => within(n, 1, 45),
  'coin-change': ({ coins, amount }) => list(coins, 1, 12, 1, INT) && within(amount, 0, 1e4),
  'coin-change-ii': ({ coins, amount }, answer) =>
    list(coins, 1, 300, 1, 5000) && differ(coins) && within(amount, 0, 5000) && answer <= INT,
  'combination-sum-iv': ({ nums, target }, answer) =>
    list(nums, 1, 200, 1, 1000) && differ(nums) && within(target, 1, 1000) && answer <= INT,
  'distinct-subsequences': ({ s, t }, answer) =>
    [s, t].every((each) => word(each, 1, 1000, /^[a-z]*$/i)) && answer <= INT,
  'edit-distance': ({ word1, word2 }) => word(word1, 0, 500) && word(word2, 0, 500),
  'house-robber': ({ nums }) => list(nums, 1, 100, 0, 400),
  knapsack: ({ weights, values }) => weights.length === values.length,
  'last-stone-weight-ii': ({ stones }) => list(stones, 1, 30, 1, 100),
  'longest-common-subsequence': ({ text1, text2 }) => word(text1, 1, 1000) && word(text2, 1, 1000),
  'longest-increasing-subsequence': ({ nums }) => list(nums, 1, 2500, -1e4, 1e4),
  'longest-palindromic-subsequence': ({ s }) => word(s, 1, 1000),
  'matrix-chain': ({ dims }, answer) => dims.length > 1 && Number.isSafeInteger(answer),
  'maximum-subarray': ({ nums }) => list(nums, 1, 1e5, -1e4, 1e4),
  'min-cost-climbing-stairs': ({ cost }) => list(cost, 2, 1000, 0, 999),
  'minimum-path-sum': (input) => grid(input.grid, 200, 200),
  'partition-equal-subset-sum': ({ nums }) => list(nums, 1, 200, 1, 100),
  'predict-the-winner': ({ nums }) => list(nums, 1, 20, 0, 1e7),
  'repeated-subarray': ({ nums1, nums2 }) =>
    [nums1, nums2].every((each) => list(each, 1, 1000, 0, 100)),
  'rod-cutting': ({ prices }) => prices.length > 0,
  'stock-with-cooldown': ({ prices }) => list(prices, 1, 5000, 0, 1000),
  'target-sum': ({ nums, target }) =>
    list(nums, 1, 20, 0, 1000) && sum(nums) <= 1000 && within(target, -1000, 1000),
  'unique-paths-ii': (input, answer) => grid(input.grid, 100, 1) && answer <= 2e9,
};
