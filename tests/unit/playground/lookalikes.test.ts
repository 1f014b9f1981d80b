/** @module-tag thorough */
// Failing programs whose tables look like a usual one, though their authors meant another.
import { expect, test } from 'vitest';
import { diagnose } from '$lib/playground/check/diagnose';
import { judges } from './judges';
import { ask } from './python';

const longest = (first, list) => `def lengthOfLIS(nums):
    a = ${list}
    dp = [${first}] * len(a)
    for i in range(len(a)):
        for j in range(i):
            if a[j] < a[i]: dp[i] = max(dp[i], dp[j] + 1)
    return max(dp)`;

const common = (first, isMatch, pick) => `def longestCommonSubsequence(a, b):
    dp = [[${first}] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            dp[i][j] = dp[i - 1][j - 1] + 1 if ${isMatch} else ${pick}(dp[i - 1][j], dp[i][j - 1])
    return dp[-1][-1]`;

const FIBONACCI = `def climbStairs(n):
    dp = [0, 1] + [0] * n
    for i in range(2, n + 2): dp[i] = dp[i - 1] + dp[i - 2]
    return dp[n]`;

const SHIFTED = `def climbStairs(n):
    dp = [0] * n
    dp[0] = dp[1] = 1
    for i in range(2, n): dp[i] = dp[i - 1] + dp[i - 2]
    return dp[-1]`;

const SKIPPING = `def combinationSum4(nums, target):
    dp = [1] + [0] * target
    for t in range(1, target + 1):
        for x in nums:
            if x > t: break
            dp[t] += dp[t - x]
    return dp[target]`;

const SORTED = `def knapsack(weights, values, capacity):
    dp = [[0] * (capacity + 1) for _ in range(len(weights) + 1)]
    for i, (w, v) in enumerate(sorted(zip(weights, values))):
        for c in range(capacity + 1):
            dp[i + 1][c] = max(dp[i][c], dp[i][c - w] + v) if c > w else dp[i][c]
    return dp[-1][-1]`;

const NO_ZEROS = `def maxCoins(nums):
    v = [1] + [x for x in nums if x] + [1]
    dp = [[0] * len(v) for _ in v]
    for i in reversed(range(len(v))):
        for j in range(i + 2, len(v)):
            dp[i][j] = max(dp[i][k] + dp[k][j] + v[i] * v[k] * v[j] for k in range(i + 1, j))
    return dp[1][-1]`;

const [LIS, LCS] = ['longest-increasing-subsequence', 'longest-common-subsequence'];
const words = { text1: ['a'], text2: ['b', 'a'] };
const accountOf = async (id, source, input) =>
  (await diagnose(ask, source, judges[id], input)).account;

test.each([
  ['steps counted for items', LIS, longest(0, 'nums'), { nums: [0, 1] }],
  ['a sentinel that is counted', LIS, longest(1, '[-inf] + nums'), { nums: [0] }],
  ['lengths plus one', LCS, common(1, 'a[i - 1] == b[j - 1]', 'max'), words],
  ['Fibonacci numbers, read one too early', 'climbing-stairs', FIBONACCI, { n: 2 }],
  ['a shifted table with a wrong base case', 'climbing-stairs', SHIFTED, { n: 2 }],
  ['words read from their ends', LCS, common(0, 'a[-i] == b[-j]', 'min'), words],
  ['sorted items', 'knapsack', SORTED, { weights: [3, 1], values: [5, 1], capacity: 3 }],
  ['balloons without their zeros', 'burst-balloons', NO_ZEROS, { nums: [0, 2, 3] }],
])('nothing is said of %s', async (_, id, source, input) => {
  expect(await accountOf(id, source, input)).toBeUndefined();
});

test('the same slip is named when the words are read from their starts', async () => {
  const account = await accountOf(LCS, common(0, 'a[i - 1] == b[j - 1]', 'min'), {
    text1: ['a'],
    text2: ['a', 'b'],
  });
  expect(account).toMatchObject({ key: [1, 2], value: 0, readings: [{ expected: '1' }] });
});

test('a skipped cell is not called the first if one before it was skipped too', async () => {
  const account = await accountOf('combination-sum-iv', SKIPPING, { nums: [3, 1], target: 3 });
  // Cell 1 is wrong on that input, so another is drawn.
  expect(account).toMatchObject({ key: [3], isStart: true, readings: [{ expected: '1' }] });
});
