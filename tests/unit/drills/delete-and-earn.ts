import { max } from 'd3';

/** Plays the game in every order. */
export function bruteForce({ nums }) {
  const after = (at) => nums.filter((x, other) => other !== at && Math.abs(x - nums[at]) !== 1);
  return max(nums, (x, at) => x + bruteForce({ nums: after(at) })) ?? 0;
}

export const tooLarge = ({ nums }) => nums.length > 6;

export const known = [
  ['nums=3,4,2', 6],
  ['nums=2,2,3,3,3,4', 9],
  ['nums=1', 1],
  ['nums=10000,1', 10001],
  ['nums=2,6,1,3,7,2,6,1', 17],
];

/** The first i items of the sorted list. */
export const second = `a = sorted(nums)
f[0] = 0
f[i] = max(f[i-1], f[bisect_left(a, a[i-1] - 1)] + a[i-1] * (i - bisect_left(a, a[i-1])))
answer = f[len(a)]`;

const robbing = (houses) => `h = ${houses}
dp[i] = 0 if i <= 0
dp[i] = max(dp[i-1], dp[i-2] + h[i-1])
answer = dp[len(h)]`;

export const wrong = {
  'each value counts once': [
    robbing('[v if v in nums else 0 for v in 1..max(nums)]'),
    'nums=2,2,3',
    3,
  ],
  'values with a gap between them are neighbours': [
    robbing('[sum(x for x in nums if x == v) for v in 1..max(nums) if v in nums]'),
    'nums=1,3',
    3,
  ],
  'neighbours by position': [robbing('nums'), 'nums=1,5,2', 5],
  'all odd values or all even values': [
    'answer = max(sum(x for x in nums if x % 2 == r) for r in 0..1)',
    'nums=1,4',
    4,
  ],
};
