import { range } from 'd3';

/** Tries every way to share out the letters of s3. */
export function bruteForce({ s1, s2, s3 }) {
  const part = (set, side) => s3.filter((_, at) => ((set >> at) & 1) === side).join('');
  return range(2 ** s3.length).some(
    (set) => part(set, 0) === s1.join('') && part(set, 1) === s2.join(''),
  );
}

export const known = [
  ['s1=aabcc&s2=dbbca&s3=aadbbcbcac', true],
  ['s1=aabcc&s2=dbbca&s3=aadbbbaccc', false],
  ['s1=&s2=&s3=', true],
  ['s1=a&s2=b&s3=a', false],
  ['s1=&s2=&s3=a', false],
  ['s1=abc&s2=acb&s3=acabbc', true],
];

const SIZE = 'm = len(s1)\nn = len(s2)';

/** Bit i of a cell says whether s1 can have given i of the first k letters. */
export const second = `${SIZE}
f[0] = 1
f[k] = sum(2 ** i for i in max(0, k-n)..min(m, k) if
  i > 0 and f[k-1] // 2 ** (i-1) % 2 == 1 and s1[i-1] == s3[k-1] or
  i < k and f[k-1] // 2 ** i % 2 == 1 and s2[k-i-1] == s3[k-1])
answer = m + n == len(s3) and f[m+n] > 0`;

const fromStart = (cases, lengths = '==') => `${SIZE}
dp[i][j] = true if i == m and j == n
${cases}
answer = m + n ${lengths} len(s3) and dp[0][0]`;
const [FIRST, OTHER] = ['i < m and s1[i] == s3[i+j]', 'j < n and s2[j] == s3[i+j]'];
const EITHER = `dp[i][j] = any(dp[i+1][j] if ${FIRST}, dp[i][j+1] if ${OTHER})`;

export const wrong = {
  's1 gives the letter whenever it can': [
    fromStart(`dp[i][j] = dp[i+1][j] if ${FIRST}\ndp[i][j] = ${OTHER} and dp[i][j+1]`),
    's1=abc&s2=acb&s3=acabbc',
    false,
  ],
  's3 may have letters left over': [fromStart(EITHER, '<='), 's1=a&s2=b&s3=abc', true],
  'each text is looked for on its own': [
    `both = [s1, s2]
dp[w][0] = 0
dp[w][k] = dp[w][k-1] + 1 if dp[w][k-1] < len(both[w]) and both[w][dp[w][k-1]] == s3[k-1]
dp[w][k] = dp[w][k-1]
answer = len(s1 + s2) == len(s3) and all(dp[w][len(s3)] == len(both[w]) for w in 0..1)`,
    's1=a&s2=a&s3=ab',
    true,
  ],
};
