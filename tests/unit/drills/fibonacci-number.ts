import { range } from 'd3';

/** F(n) counts the rows of n - 2 bits in which no two ones are neighbours. */
export function bruteForce({ n }) {
  return n < 2 ? n : range(2 ** (n - 2)).filter((bits) => !(bits & (bits >> 1))).length;
}

export const tooLarge = ({ n }) => n > 20;

export const known = [
  ['n=2', 1],
  ['n=3', 2],
  ['n=4', 3],
  ['n=0', 0],
  ['n=1', 1],
  ['n=30', 832040],
];

/** The sum of a shallow diagonal of Pascal's triangle. */
export const second = `c[row][k] = 0 if k > row
c[row][0] = 1
c[row][k] = c[row-1][k-1] + c[row-1][k]
answer = sum(c[n-1-k][k] for k in 0..n-1)`;

const from = (base) => `${base}
dp[i] = dp[i-1] + dp[i-2]
answer = dp[n]`;

export const wrong = {
  'the base cases of Climbing Stairs': [from('dp[i] = 1 if i < 2'), 'n=5', 8],
  'no case for 0': [from('dp[i] = 1 if i <= 2'), 'n=0', 1],
  'the base cases reach too far': [from('dp[i] = i if i <= 2'), 'n=2', 2],
};
