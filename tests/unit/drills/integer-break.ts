import { max, range } from 'd3';

/** Every list of parts that never rise, are at most `largest`, and add up to `total`. */
function partitions(total, largest) {
  if (total === 0) return [[]];
  return range(1, Math.min(total, largest) + 1).flatMap((part) =>
    partitions(total - part, part).map((rest) => [part, ...rest]),
  );
}

export const bruteForce = ({ n }) =>
  max(partitions(n, n - 1), (parts) => parts.reduce((a, b) => a * b));

export const tooLarge = ({ n }) => n > 30;

export const known = [
  ['n=2', 1],
  ['n=10', 36],
  ['n=3', 2],
  ['n=4', 4],
  ['n=58', 1549681956],
];

/** An unbounded knapsack, whose items are the parts from 1 to k. */
export const second = `f[1][t] = 1
f[k][t] = max(f[k-1][t], k * f[k][t-k] if k <= t)
answer = f[n-1][n]`;

const withCase = (general) => `dp[1] = 1
dp[i] = ${general}
answer = dp[n]`;

export const wrong = {
  'the rest is always broken': [withCase('max(k * dp[i-k] for k in 1..i-1)'), 'n=4', 3],
  'the number may stay whole': [withCase('max(i, k * dp[i-k] for k in 1..i-1)'), 'n=3', 3],
  'only two parts': ['answer = max(k * (n - k) for k in 1..n-1)', 'n=8', 16],
  'as many threes as fit': [
    'answer = n - 1 if n < 4 else 3 ** (n // 3) * max(1, n % 3)',
    'n=10',
    27,
  ],
};
