import { max, range, sum } from 'd3';

/** Tries every set of houses. */
export function bruteForce({ nums }) {
  const n = nums.length;
  const has = (set, house) => (set >> (house % n)) & 1;
  const isAllowed = (set) => n === 1 || range(n).every((at) => !has(set, at) || !has(set, at + 1));
  const sets = range(2 ** n).filter(isAllowed);
  return max(sets, (set) => sum(nums, (money, at) => money * has(set, at)));
}

export const known = [
  ['nums=2,3,2', 3],
  ['nums=1,2,3,1', 4],
  ['nums=1,2,3', 3],
  ['nums=5', 5],
  ['nums=1,2', 2],
];

/** From house i to the end, knowing whether house 0 was robbed. */
export const second = `n = len(nums)
f[i][took] = 0 if i >= n - took
f[i][took] = max(f[i+1][took], nums[i] + f[i+2][took])
answer = max(f[1][0], nums[0] + f[2][1])`;

const streets = `n = len(nums)
dp[s][i] = 0 if i <= s
dp[s][i] = max(dp[s][i-1], dp[s][i-2] + nums[i-1])`;

export const wrong = {
  'a line, not a circle': [`${streets}\nanswer = dp[0][n]`, 'nums=2,3,2', 4],
  'no case for one house': [`${streets}\nanswer = max(dp[0][n-1], dp[1][n])`, 'nums=5', 0],
  'the last house is always left out': [
    `${streets}\nanswer = nums[0] if n == 1 else dp[0][n-1]`,
    'nums=1,2',
    1,
  ],
};
