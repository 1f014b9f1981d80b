import { range } from 'd3';

/** Tries every set of the letters of t. */
export function bruteForce({ s, t }) {
  const kept = (set) => t.filter((_, at) => (set >> at) & 1).join('');
  return range(2 ** t.length).some((set) => kept(set) === s.join(''));
}

export const known = [
  ['s=abc&t=ahbgdc', true],
  ['s=axc&t=ahbgdc', false],
  ['s=&t=', true],
  ['s=a&t=', false],
  ['s=aaaaaa&t=bbaaaa', false],
];

/** The greedy method: how many letters of s are found in the first j letters of t. */
export const second = `f[0] = 0
f[j] = f[j-1] + 1 if f[j-1] < len(s) and s[f[j-1]] == t[j-1]
f[j] = f[j-1]
answer = f[len(t)] == len(s)`;

const withCases = (bases, equal) => `${bases}
dp[i][j] = ${equal} if s[i-1] == t[j-1]
dp[i][j] = dp[i][j-1]
answer = dp[len(s)][len(t)]`;
const [EMPTY_S, EMPTY_T] = ['dp[0][j] = true', 'dp[i][0] = false'];

export const wrong = {
  'the order is ignored': [
    'dp[0] = true\ndp[i] = dp[i-1] and s[i-1] in t\nanswer = dp[len(s)]',
    's=rat&t=tarot',
    true,
  ],
  'a letter of t is used twice': [
    withCases(`${EMPTY_S}\n${EMPTY_T}`, 'dp[i-1][j]'),
    's=too&t=tarot',
    true,
  ],
  'nothing is found in an empty t': [
    withCases(`${EMPTY_T}\n${EMPTY_S}`, 'dp[i-1][j-1]'),
    's=&t=',
    false,
  ],
};
