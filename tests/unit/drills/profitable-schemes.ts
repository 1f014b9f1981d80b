import { range, sum } from 'd3';

/** Tries every set of jobs. */
export function bruteForce({ n, minProfit, group, profit }) {
  const total = (list, set) => sum(list, (each, at) => each * ((set >> at) & 1));
  const isCounted = (set) => total(group, set) <= n && total(profit, set) >= minProfit;
  return range(2 ** group.length).filter(isCounted).length;
}

const ones = Array(32).fill(1).join(',');
const many = `n=32&minProfit=1&group=${ones}&profit=${ones}`;

export const known = [
  ['n=5&minProfit=3&group=2,2&profit=2,3', 2],
  ['n=10&minProfit=5&group=2,3,5&profit=6,7,8', 7],
  ['n=3&minProfit=3&group=1,2,1&profit=2,4,1', 4],
  ['n=1&minProfit=0&group=2&profit=5', 1],
  ['n=1&minProfit=0&group=1&profit=0', 2],
  [many, (2 ** 32 - 1) % 1_000_000_007],
];

/** All sets that have enough people, minus those that earn exactly some smaller profit. */
export const second = `size = len(group)
fit[i][g][p] = 0 if g < 0
fit[i][g][p] = 1 if i == 0
fit[i][g][p] = fit[i-1][g][0] + fit[i-1][g-group[i-1]][0]
f[i][g][p] = 0 if g < 0 or p < 0
f[i][g][p] = (1 if p == 0 else 0) if i == 0
f[i][g][p] = f[i-1][g][p] + f[i-1][g-group[i-1]][p-profit[i-1]]
answer = (fit[size][n][0] - sum(f[size][n][p] for p in 0..minProfit-1)) % 1000000007`;

const withCases = ({ base = 'p <= 0', modulus = '% 1000000007' }) => `dp[i][g][p] = 0 if g < 0
dp[i][g][p] = (1 if ${base} else 0) if i == 0
dp[i][g][p] = (dp[i-1][g][p] + dp[i-1][g-group[i-1]][max(-1, p-profit[i-1])]) ${modulus}
answer = dp[len(group)][n][minProfit]`;

export const wrong = {
  'the profit must be exact': [
    withCases({ base: 'p == 0' }),
    'n=1&minProfit=1&group=1&profit=2',
    0,
  ],
  'everybody must work': [
    withCases({ base: 'p <= 0 and g == 0' }),
    'n=2&minProfit=1&group=1&profit=1',
    0,
  ],
  'no modulus': [withCases({ modulus: '' }), many, 2 ** 32 - 1],
};
