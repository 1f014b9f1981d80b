import { cross, max, range } from 'd3';

/** Lists every drawing in which no two lines touch. */
export function bruteForce({ nums1, nums2 }) {
  const pairs = cross(range(nums1.length), range(nums2.length));
  const drawings = [[]];
  for (const [i, j] of pairs.filter(([i, j]) => nums1[i] === nums2[j])) {
    const open = drawings.filter((lines) => lines.every(([p, q]) => (i - p) * (j - q) > 0));
    drawings.push(...open.map((lines) => [...lines, [i, j]]));
  }
  return max(drawings, (lines) => lines.length);
}

export const known = [
  ['nums1=1,4,2&nums2=1,2,4', 2],
  ['nums1=2,5,1,2,5&nums2=10,5,2,1,5,2', 3],
  ['nums1=1,3,7,1,7,5&nums2=1,9,2,5,1', 2],
  ['nums1=1&nums2=2', 0],
];

/** The shortest prefix of nums2 that has k lines to the first i numbers of nums1. */
export const second = `f[i][0] = 0
f[0][k] = inf
f[i][k] = min(f[i-1][k], j for j in 1..len(nums2) if nums2[j-1] == nums1[i-1] and j > f[i-1][k-1])
answer = max(k for k in 0..min(len(nums1), len(nums2)) if f[len(nums1)][k] < inf)`;

const withCases = (equal, different) => `dp[i][j] = 0 if i == 0 or j == 0
dp[i][j] = 1 + ${equal} if nums1[i-1] == nums2[j-1]
dp[i][j] = ${different}
answer = dp[len(nums1)][len(nums2)]`;
const DROP = 'max(dp[i-1][j], dp[i][j-1])';

export const wrong = {
  'each number takes the first line that it can': [
    `n = len(nums2)
dp[i][j] = 0 if i == len(nums1)
dp[i][j] = 1 + dp[i+1][min(k + 1 for k in j..n-1 if nums2[k] == nums1[i])] if nums1[i] in nums2[j:n]
dp[i][j] = dp[i+1][j]
answer = dp[0][0]`,
    'nums1=4,1,2,3&nums2=1,2,1,3,4',
    1,
  ],
  'two lines share a number': [withCases(DROP, DROP), 'nums1=2&nums2=2,2', 2],
  'different numbers are both dropped': [
    withCases('dp[i-1][j-1]', 'dp[i-1][j-1]'),
    'nums1=1&nums2=1,2',
    0,
  ],
};
