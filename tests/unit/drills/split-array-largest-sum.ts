import { max, min, pairs, range, sum } from 'd3';

/** Tries every set of k - 1 gaps. */
export function bruteForce({ nums, k }) {
  const n = nums.length;
  const sets = range(2 ** (n - 1)).map((set) => range(1, n).filter((at) => (set >> (at - 1)) & 1));
  return min(
    sets.filter((gaps) => gaps.length === k - 1),
    (gaps) => max(pairs([0, ...gaps, n], (from, to) => sum(nums.slice(from, to)))),
  );
}

export const known = [
  ['nums=7,2,5,10,8&k=2', 18],
  ['nums=1,2,3,4,5&k=2', 9],
  ['nums=1,4,4&k=3', 4],
  ['nums=0&k=1', 0],
  ['nums=0,0,0&k=2', 0],
];

/** Binary search. In round t, `parts` counts the greedy parts from item i under the middle limit. */
export const second = `n = len(nums)
total = [sum(nums[0:end]) for end in 0..n]
low[0] = max(nums)
low[t] = low[t-1] if parts[t-1][0] <= k else mid[t-1] + 1
high[0] = total[n]
high[t] = mid[t-1] if parts[t-1][0] <= k else high[t-1]
mid[t] = (low[t] + high[t]) // 2
parts[t][i] = 0 if i == n
parts[t][i] = 1 + parts[t][bisect_right(total, total[i] + mid[t]) - 1]
answer = low[min(t for t in 0..30 if 2**t > total[n])]`;

const withCase = (general) => `dp[1][i] = sum(nums[0:i])
dp[p][i] = ${general}
answer = dp[k][len(nums)]`;

export const wrong = {
  'the parts are added': [
    withCase('min(dp[p-1][j] + sum(nums[j:i]) for j in p-1..i-1)'),
    'nums=1,2,3&k=2',
    6,
  ],
  'the last part loses its first number': [
    withCase('min(max(dp[p-1][j], sum(nums[j+1:i])) for j in p-1..i-1)'),
    'nums=1,5&k=2',
    1,
  ],
  'the total is shared equally': [
    'answer = max(max(nums), (sum(nums) + k - 1) // k)',
    'nums=2,2,2&k=2',
    3,
  ],
};
