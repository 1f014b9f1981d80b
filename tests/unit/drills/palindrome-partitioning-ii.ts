import { min, range } from 'd3';

/** Tries every set of gaps. */
export function bruteForce({ s }) {
  const cuttings = range(2 ** (s.length - 1)).map((gaps) =>
    s
      .map((letter, at) => ((gaps >> at) & 1 ? `${letter} ` : letter))
      .join('')
      .split(' '),
  );
  const isPalindrome = (piece) => piece === [...piece].reverse().join('');
  return min(cuttings, (pieces) => (pieces.every(isPalindrome) ? pieces.length - 1 : undefined));
}

export const tooLarge = ({ s }) => s.length > 9;

export const known = [
  ['s=aab', 1],
  ['s=a', 0],
  ['s=ab', 1],
  ['s=aaba', 1],
  ['s=cabababcbc', 3],
];

/** Any range, which is split in every place. */
export const second = `f[i][j] = 0 if s[i:j] == s[i:j][::-1]
f[i][j] = min(f[i][k] + 1 + f[k][j] for k in i+1..j-1)
answer = f[0][len(s)]`;

const withCases = (base, general) => `dp[i] = ${base} if i == len(s)
dp[i] = 1 + ${general}
answer = dp[0]`;
const ENDS = 'for j in i+1..len(s) if s[i:j] == s[i:j][::-1]';

export const wrong = {
  'the longest palindrome comes first': [withCases(-1, `dp[max(j ${ENDS})]`), 's=aaba', 2],
  'pieces are counted, not cuts': [withCases(0, `min(dp[j] ${ENDS})`), 's=level', 1],
  'only the ends of a piece are compared': [
    withCases(-1, 'min(dp[j] for j in i+1..len(s) if s[i] == s[j-1])'),
    's=abca',
    0,
  ],
};
