import { max, range } from 'd3';

/** Joins every set of the strings, and counts its digits. */
export function bruteForce({ strs, m, n }) {
  const count = (chosen, digit) => chosen.join('').split(digit).length - 1;
  const sets = range(2 ** strs.length).map((set) => strs.filter((_, at) => (set >> at) & 1));
  const allowed = sets.filter((chosen) => count(chosen, '0') <= m && count(chosen, '1') <= n);
  return max(allowed, ({ length }) => length);
}

export const known = [
  ['strs=10,0001,111001,1,0&m=5&n=3', 4],
  ['strs=["10","0","1"]&m=1&n=1', 2],
  ['strs=00,011,110&m=2&n=4', 2],
  ['strs=111,1000,1000,1000&m=9&n=3', 3],
  ['strs=001,11&m=1&n=1', 0],
];

const counts = `size = len(strs)
z = [sum(1 for c in s if c == "0") for s in strs]
o = [sum(1 for c in s if c == "1") for s in strs]`;

/** The fewest ones in exactly c of the first i strings, with at most a zeros. */
export const second = `${counts}
f[i][c][a] = inf if a < 0 or c > i
f[i][c][a] = 0 if c == 0
f[i][c][a] = min(f[i-1][c][a], f[i-1][c-1][a-z[i-1]] + o[i-1])
answer = max(c for c in 0..size if f[size][c][m] <= n)`;

const withCases = (slice, limits) => `${counts}
dp[0][a][b] = 0
dp[i][a][b] = dp[i-1][a][b] if z[i-1] > a or o[i-1] > b
dp[i][a][b] = max(dp[i-1][a][b], dp[${slice}][a-z[i-1]][b-o[i-1]] + 1)
answer = dp[size]${limits}`;

export const wrong = {
  'the shortest strings come first': [
    `${counts}
rows = sorted([[z[i] + o[i], z[i], o[i]] for i in 0..size-1])
f[i][a][b] = 0 if i == size
f[i][a][b] = f[i+1][a][b] if rows[i][1] > a or rows[i][2] > b
f[i][a][b] = 1 + f[i+1][a-rows[i][1]][b-rows[i][2]]
answer = f[0][m][n]`,
    'strs=00,011,110&m=2&n=4',
    1,
  ],
  'a string is used again': [withCases('i', '[m][n]'), 'strs=01&m=2&n=2', 2],
  'the limits are swapped': [withCases('i-1', '[n][m]'), 'strs=00&m=2&n=1', 0],
  'one limit for all digits': [
    `f[0][c] = 0
f[i][c] = max(f[i-1][c], f[i-1][c-len(strs[i-1])] + 1 if len(strs[i-1]) <= c)
answer = f[len(strs)][m+n]`,
    'strs=00&m=1&n=1',
    1,
  ],
};
