import { range } from 'd3';

/** Tries every list of one square, then of two, and so on. */
export function bruteForce({ n }) {
  const squares = range(1, Math.floor(Math.sqrt(n)) + 1).map((root) => root * root);
  for (let [count, sums] = [1, squares]; ; count++) {
    if (sums.includes(n)) return count;
    sums = sums.flatMap((total) => squares.map((square) => total + square));
  }
}

export const tooLarge = ({ n }) => n > 200;

export const known = [
  ['n=12', 3],
  ['n=13', 2],
  ['n=1', 1],
  ['n=7168', 4],
  ['n=10000', 1],
];

/** Whether exactly c squares can make the total. */
export const second = `can[0][t] = t == 0
can[c][t] = any(can[c-1][t - k*k] for k in 1..isqrt(t))
answer = min(c for c in 1..4 if can[c][n])`;

const withCase = (general) => `dp[0] = 0
dp[i] = ${general}
answer = dp[n]`;

export const wrong = {
  'the largest square comes first': [withCase('dp[i - isqrt(i)**2] + 1'), 'n=12', 4],
  'a square must be less than the total': [
    withCase('min(dp[i - k*k] + 1 for k in 1..isqrt(i) if k == 1 or k*k < i)'),
    'n=4',
    4,
  ],
  'each square above 1 is used once': [
    `dp[1][i] = i
dp[k][i] = min(dp[k-1][i], dp[k-1][i - k*k] + 1 if k*k <= i)
answer = dp[isqrt(n)][n]`,
    'n=8',
    5,
  ],
};
