import { cross, max, range } from 'd3';

/** Reverses every substring. It gives all the right answers. */
export function bruteForce({ s }) {
  const pieces = cross(range(s.length), range(s.length), (from, to) => s.slice(from, to + 1));
  const found = pieces.filter((piece) => piece.join('') === piece.toReversed().join(''));
  const longest = found.filter((piece) => piece.length === max(found, ({ length }) => length));
  return [...new Set(longest.map((piece) => piece.join('')))];
}

export const known = [
  ['s=babad', 'bab'],
  ['s=cbbd', 'bb'],
  ['s=a', 'a'],
  ['s=aacabdkacaa', 'aca'],
];

const withCases = (cases) => `n = len(s)
dp[i][i] = true
${cases}
size = max(j - i + 1 for i in 0..n-1 for j in i..n-1 if dp[i][j])
start = max(i for i in 0..n-size if dp[i][i+size-1])
answer = s[start:start+size]`;

/** A cell is true or false, and a tie goes to the right, where ours takes the left. */
export const second = withCases('dp[i][j] = s[i] == s[j] and (j == i + 1 or dp[i+1][j-1])');

export const wrong = {
  'only the ends are compared': [withCases('dp[i][j] = s[i] == s[j]'), 's=abca', 'abca'],
  'no even lengths': [
    withCases('dp[i][j] = j > i + 1 and s[i] == s[j] and dp[i+1][j-1]'),
    's=bb',
    'b',
  ],
  'any two letters are a palindrome': [
    withCases('dp[i][j] = j == i + 1 or s[i] == s[j] and dp[i+1][j-1]'),
    's=ab',
    'ab',
  ],
};
