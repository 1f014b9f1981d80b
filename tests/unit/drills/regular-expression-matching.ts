/** JavaScript's own matcher tries every count for each star. */
export const bruteForce = ({ s, p }) => new RegExp(`^${p.join('')}$`).test(s.join(''));

export const known = [
  ['s=aa&p=a', false],
  ['s=aa&p=a*', true],
  ['s=ab&p=.*', true],
  ['s=aab&p=c*a*b', true],
  ['s=mississippi&p=mis*is*p*.', false],
  ['s=aaa&p=ab*a*c*a', true],
  ['s=ab&p=.*c', false],
  ['s=a&p=a*a*', true],
  ['s=&p=a*.*', true],
];

const bySuffixes = (star, end = 'i == m') => `m = len(s)
n = len(p)
f[i][j] = ${end} if j == n
f[i][j] = ${star} if j + 1 < n and p[j+1] == "*"
f[i][j] = i < m and p[j] in [s[i], "."] and f[i+1][j+1]
answer = f[0][0]`;
const runs = (from, test = 'p[j] in [c, "."]') =>
  `for k in ${from}..m if all(${test} for c in s[i:k])`;

/** What is left of each, where a star takes all of its letters in one step. */
export const second = bySuffixes(`any(f[k][j+2] ${runs('i')})`);

export const wrong = {
  'a star takes all that it can': [
    bySuffixes(`f[max(k ${runs('i')})][j+2]`),
    's=aaab&p=a*ab',
    false,
  ],
  'a star takes at least one letter': [
    bySuffixes(`any(f[k][j+2] ${runs('i+1')})`),
    's=b&p=a*c*b',
    false,
  ],
  'a dot with a star repeats one letter': [
    bySuffixes(`any(f[k][j+2] ${runs('i', 'p[j] in [c, "."] and c == s[i]')})`),
    's=ab&p=.*',
    false,
  ],
  'letters may be left over': [
    bySuffixes(`any(f[k][j+2] ${runs('i')})`, 'true'),
    's=aba&p=a*b',
    true,
  ],
  'the rest of row 0 is false': [
    `dp[i][j] = i == j if i == 0 or j == 0
dp[i][j] = dp[i][j-2] or p[j-2] in [s[i-1], "."] and dp[i-1][j] if p[j-1] == "*"
dp[i][j] = p[j-1] in [s[i-1], "."] and dp[i-1][j-1]
answer = dp[len(s)][len(p)]`,
    's=b&p=a*c*b',
    false,
  ],
};
