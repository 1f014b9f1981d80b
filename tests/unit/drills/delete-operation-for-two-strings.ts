import { intersection, min, range } from 'd3';

const remainsOf = (word) =>
  range(2 ** word.length).map((set) => word.filter((_, at) => (set >> at) & 1).join(''));

/** Lists all that can remain of each word. */
export function bruteForce({ word1, word2 }) {
  const shared = intersection(remainsOf(word1), remainsOf(word2));
  return min(shared, ({ length }) => word1.length + word2.length - 2 * length);
}

export const known = [
  ['word1=sea&word2=eat', 2],
  ['word1=leetcode&word2=etco', 4],
  ['word1=a&word2=a', 0],
  ['word1=a&word2=b', 2],
  ['word1=&word2=ab', 2],
];

/** The most letters that can stay, if letters i and j are the first that do. */
export const second = `m = len(word1)
n = len(word2)
f[i][j] = 1 + max(0, f[p][q] for p in i+1..m-1 for q in j+1..n-1 if word1[p] == word2[q])
answer = m + n - 2 * max(0, f[i][j] for i in 0..m-1 for j in 0..n-1 if word1[i] == word2[j])`;

const withParts = (base, terms) => `dp[i][j] = ${base} if i == 0 or j == 0
dp[i][j] = dp[i-1][j-1] if word1[i-1] == word2[j-1]
dp[i][j] = 1 + min(${terms})
answer = dp[len(word1)][len(word2)]`;
const DELETE = 'dp[i-1][j], dp[i][j-1]';

export const wrong = {
  'a letter may be replaced': [
    withParts('i + j', `${DELETE}, dp[i-1][j-1]`),
    'word1=cat&word2=dog',
    3,
  ],
  'an empty word costs nothing': [withParts('0', DELETE), 'word1=ab&word2=b', 0],
  'letters are counted, and their order is ignored': [
    `both = word1 + word2
dp[0] = 0
dp[i] = dp[i-1] if both[i-1] in both[0:i-1]
dp[i] = dp[i-1] + abs(sum(1 for c in word1 if c == both[i-1]) - sum(1 for c in word2 if c == both[i-1]))
answer = dp[len(both)]`,
    'word1=tale&word2=late',
    0,
  ],
};
