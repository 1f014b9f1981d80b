import { range } from 'd3';

/** Reverses every substring. */
export function bruteForce({ s }) {
  const pieces = s.flatMap((_, from) => range(from, s.length).map((to) => s.slice(from, to + 1)));
  return pieces.filter((piece) => piece.join('') === piece.toReversed().join('')).length;
}

export const known = [
  ['s=abc', 3],
  ['s=aaa', 6],
  ['s=a', 1],
  ['s=abbaba', 10],
];

/** How many more palindromes there are round centre c, from its k-th outwards. */
export const second = `n = len(s)
f[c][k] = 0 if c // 2 - k < 0 or (c + 1) // 2 + k >= n
f[c][k] = 1 + f[c][k+1] if s[c // 2 - k] == s[(c + 1) // 2 + k]
f[c][k] = 0
answer = sum(f[c][0] for c in 0..2*n-2)`;

const withCase = (general, counts = 'true') => `n = len(s)
dp[i][i] = true
dp[i][j] = ${general}
answer = sum(1 for i in 0..n-1 for j in i..n-1 if dp[i][j] and ${counts})`;

export const wrong = {
  'only the ends are compared': [withCase('s[i] == s[j]'), 's=abca', 5],
  'no even lengths': [withCase('j > i + 1 and s[i] == s[j] and dp[i+1][j-1]'), 's=aaa', 4],
  'equal substrings count once': [
    withCase('s[i] == s[j] and (j == i + 1 or dp[i+1][j-1])', 's[i:j+1] not in s[0:j]'),
    's=aaa',
    3,
  ],
};
