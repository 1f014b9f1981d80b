import { cross, max, pairs, range } from 'd3';

/** Tests every subarray. */
export function bruteForce({ nums }) {
  const places = range(nums.length);
  const parts = cross(places, places, (from, to) => nums.slice(from, to + 1));
  return max(parts, (part) => (pairs(part).every(([a, b]) => a < b) ? part.length : 0));
}

export const known = [
  ['nums=1,3,5,4,7', 3],
  ['nums=2,2,2,2,2', 1],
  ['nums=5', 1],
  ['nums=3,-1000000000,0,1000000000', 3],
];

/** The widest gap between the places where the list does not rise, by halving a range of them. */
export const second = `breaks = [0] + [i for i in 1..len(nums)-1 if nums[i-1] >= nums[i]] + [len(nums)]
f[a][b] = breaks[b] - breaks[a] if b == a + 1
f[a][b] = max(f[a][(a+b)//2], f[(a+b)//2][b])
answer = f[0][len(breaks)-1]`;

const withCase = (general, answer = 'max(dp[i] for i in 0..len(nums)-1)') => `dp[0] = 1
dp[i] = ${general}
answer = ${answer}`;

export const wrong = {
  'the answer is the last cell': [
    withCase('dp[i-1] + 1 if nums[i-1] < nums[i] else 1', 'dp[len(nums)-1]'),
    'nums=1,2,3,1',
    1,
  ],
  'equal numbers count as rising': [
    withCase('dp[i-1] + 1 if nums[i-1] <= nums[i] else 1'),
    'nums=4,4,4,4',
    4,
  ],
  'numbers may be skipped': [
    withCase('max(1, dp[j] + 1 for j in 0..i-1 if nums[j] < nums[i])'),
    'nums=1,3,2,4',
    3,
  ],
  'a new run starts at 0': [withCase('dp[i-1] + 1 if nums[i-1] < nums[i] else 0'), 'nums=2,1,2', 1],
};
