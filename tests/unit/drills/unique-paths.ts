import { range } from 'd3';

/** Tries every sequence of moves, where a 1 is a move down. */
export function bruteForce({ m, n }) {
  const downsIn = (moves) => moves.toString(2).replaceAll('0', '').length;
  return range(2 ** (m + n - 2)).filter((moves) => downsIn(moves) === m - 1).length;
}

export const tooLarge = ({ m, n }) => m + n > 15;

export const known = [
  ['m=3&n=7', 28],
  ['m=3&n=2', 3],
  ['m=1&n=1', 1],
  ['m=100&n=1', 1],
  ['m=51&n=9', 1916797311],
];

/** A binomial coefficient, one factor at a time. */
export const second = `c[0] = 1
c[k] = c[k-1] * (n - 1 + k) // k
answer = c[m-1]`;

const withCase = (general, last = 'dp[m-1][n-1]') => `dp[i][j] = 1 if i == 0 or j == 0
dp[i][j] = ${general}
answer = ${last}`;
const BOTH = 'dp[i-1][j] + dp[i][j-1]';

export const wrong = {
  'm moves down and n moves right': [withCase(BOTH, 'dp[m][n]'), 'm=2&n=2', 6],
  'the last move adds 1': [withCase(`${BOTH} + 1`), 'm=2&n=2', 3],
  'the diagonal neighbour counts too': [withCase(`${BOTH} + dp[i-1][j-1]`), 'm=2&n=2', 3],
  'no path to the start': [`dp[0][0] = 0\n${withCase(BOTH)}`, 'm=1&n=1', 0],
};
