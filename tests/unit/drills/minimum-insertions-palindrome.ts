/** Spells every palindrome from the letters of s, shortest first, until one has s within it. */
export function bruteForce({ s }) {
  const [alphabet, within] = [[...new Set(s)], new RegExp(s.join('.*'))];
  let [shorter, words] = [[''], alphabet];
  while (!words.some((word) => within.test(word)))
    [shorter, words] = [words, shorter.flatMap((word) => alphabet.map((end) => end + word + end))];
  return words[0].length - s.length;
}

export const tooLarge = ({ s }) => s.length > 6 || new Set(s).size > 4;

export const known = [
  ['s=zzazz', 0],
  ['s=mbadm', 2],
  ['s=leetcode', 5],
  ['s=letter', 2],
  ['s=banana', 1],
  ['s=a', 0],
];

/** The letters outside a longest common subsequence of s and its reversal. */
export const second = `n = len(s)
f[i][j] = 0 if i == 0 or j == 0
f[i][j] = f[i-1][j-1] + 1 if s[i-1] == s[n-j]
f[i][j] = max(f[i-1][j], f[i][j-1])
answer = n - f[n][n]`;

const withCase = (differ) => `dp[i][j] = 0 if i >= j
dp[i][j] = dp[i+1][j-1] if s[i] == s[j]
dp[i][j] = 1 + ${differ}
answer = dp[0][len(s)-1]`;

export const wrong = {
  'the pairs that differ are counted': [withCase('dp[i+1][j-1]'), 's=banana', 3],
  'one insertion settles both ends': [
    withCase('min(dp[i+1][j], dp[i][j-1], dp[i+1][j-1])'),
    's=abc',
    1,
  ],
  'the left end is always copied': [withCase('dp[i+1][j]'), 's=aab', 2],
};
