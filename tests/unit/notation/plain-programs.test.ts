// Generated programs are model answers, so they should read as a person would write them.
import { expect, test } from 'vitest';
import { codeOf } from '$lib/notation/emit/program';
import { scheduleOf } from '$lib/notation/schedule/schedule';
import { atOnce } from '$lib/trace/slices';
import { runOf, wordsIn } from './boards';

const t = wordsIn();

function codeFor(text, language = 'py') {
  const run = runOf(text);
  const code = codeOf(run, { language, method: atOnce(scheduleOf(run)) ?? 'stack' }, t);
  return code.replace(/\s+/g, ' ');
}

test('a border is set by one loop along it, and its corner only once', () => {
  const code = codeFor(`m = 3
n = 4
dp[0][j] = 1
dp[i][0] = 2
dp[i][j] = dp[i-1][j] + dp[i][j-1]
for i in 1..m, j in 1..n
answer = dp[m][n]`);
  expect(code).toContain(
    'for j in range(n + 1): dp[0][j] = 1 for i in range(1, m + 1): dp[i][0] = 2 for',
  );
});

const TILINGS = `n = 5
dp[0] = 1
dp[1] = 1
dp[i] = (dp[i-1] + dp[i-2]) % 7
for i in 2..n
answer = dp[n]`;

test('a base case is set only if the table has room for it', () => {
  expect(codeFor(TILINGS)).toContain('dp[0] = 1 if n >= 1: dp[1] = 1');
});

test('a remainder is plain only if nothing can be negative', () => {
  expect(codeFor(TILINGS, 'java')).toContain('(dp[i - 1] + dp[i - 2]) % 7');
  expect(codeFor(TILINGS.replace('+', '-'), 'java')).toContain('Math.floorMod(');
  expect(codeFor(TILINGS.replace('dp[0] = 1', 'dp[0] = -3'), 'java')).toContain('Math.floorMod(');
});

test('a sum checks for infinity only if a loop may have no turn', () => {
  const text = (first) => `n = 5
dp[0] = 0
dp[i] = min(dp[i-k] + 1 for k in ${first}..i)
for i in 1..n
answer = dp[n]`;
  expect(codeFor(text(1), 'java')).toContain('dp[i - k] + 1');
  expect(codeFor(text(2), 'java')).toContain('add(dp[i - k], 1)');
});

test('a definition that reads cells is worked out once, under its name', () => {
  const code = codeFor(`n = 3
dp[0] = 1
dp[i] = dp[i-1] + i
side = max(dp[i] for i in 0..n)
answer = side * side`);
  expect(code).toContain('for i in range(n + 1): side = max(side, dp[i]) return side * side');
});

test('tables that share a for line share its loop', () => {
  const code = codeFor(`n = 3
a[0] = 1
a[i] = a[i-1] + i
b[0] = 0
b[i] = b[i-1] + a[i]
for i in 1..n
answer = b[n]`);
  expect(code).toContain('for i in range(1, n + 1): a[i] = a[i - 1] + i b[i] = b[i - 1] + a[i]');
});

test("with LeetCode's signature, a constant is no parameter", () => {
  const run = runOf('MOD = 7\nanswer = n % MOD', { n: 9 });
  const signature = { name: 'f', result: 'int' };
  const code = codeOf(run, { language: 'java', method: 'memo', signature }, t);
  expect(code).toMatch(/public int f\(int n\) \{\s+int MOD = 7;/);
});
