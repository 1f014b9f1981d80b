/** @module-tag thorough */
import { describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { diagnose } from '$lib/playground/check/diagnose';
import { asNumber } from '$lib/playground/check/meanings';
import { listingsOf, translatorFor } from '../lessons';
import { bestLead } from '../brute-force/predict-the-winner';
import { countSigns } from '../brute-force/target-sum';
import { inputsFor, judges } from './judges';
import { edit, WRONG_WAYS, WRONG_WINNER } from './mistakes';
import { ask } from './python';
import { WAYS, WINNER, winner } from './solutions';

const run = (source, judge) => check(ask, source, judge, { inputs: inputsFor(judge) });
const summary = (table) =>
  table?.right
    ? 'right'
    : table && `${table.key} holds ${table.value}, not ${table.readings[0].expected}`;

describe.each([
  ['predict-the-winner', WINNER, WRONG_WINNER, ({ nums }) => Number(bestLead(nums) >= 0)],
  ['target-sum', WAYS, WRONG_WAYS, countSigns],
])('%s', (lesson, right, wrong, bruteForce) => {
  const judge = judges[lesson];

  test.each(Object.entries(right))('passes %s', async (_, source) => {
    const result = await run(source, judge);
    expect(result).toEqual({ kind: 'pass', tried: expect.any(Number) });
    expect(result.tried).toBeGreaterThan(1500);
  });

  test.each(Object.entries(right))('calls no cell wrong in %s', async (_, source) => {
    const inputs = [
      { nums: [0, 2, 1], target: 1n },
      { nums: [3, 0, 1, 1, 2], target: -1n },
      { nums: [1], target: 1n },
    ];
    for (const input of inputs) {
      const { account, findings } = await diagnose(ask, source, judge, input);
      expect(['right', undefined]).toContain(summary(account));
      expect(findings).toEqual([]);
    }
  });

  test.each(Object.entries(wrong))('catches %s', async (_, [source, cell, noticed]) => {
    const { kind, failure, leaks } = await run(source, judge);
    expect([kind, leaks]).toEqual(['fail', false]);
    expect(asNumber(failure.answer.text)).toBe(Number(bruteForce(failure.input)));
    expect(failure.input.nums.length).toBeLessThanOrEqual(7);

    const { account, findings } = await diagnose(ask, source, judge, failure.input);
    expect([summary(account), findings.map(({ id }) => id)]).toEqual([cell, noticed]);
  });
});

test.each([
  ['coin-change', 'dp[a - coin] + 1', 'dp[a - coin] + 1 + (coin > 5)', '[6], 6'],
  ['edit-distance', 'return dp[m][n]', 'return min(dp[m][n], 3)', /^"", "\w{4}"$|^"\w{4}", ""$/],
  [
    'minimum-path-sum',
    'return ',
    'return (len(grid) > 4 and len(grid[0]) > 1) + ',
    /^\[(\[0, 0\](, )?){5}\]$/,
  ],
  ['knapsack', 'return ', 'return (max(values) > 50 and capacity > 20) + ', '[1], [51], 21'],
  [
    'longest-common-subsequence',
    'return ',
    'return ("z" in text1 and len(text2) > 5) + ',
    '"z", "aaaaaa"',
  ],
  ['matrix-chain', 'dims[k + 1]', 'dims[k]', /^\[\d, \d, \d\]$/],
])('a wrong %s is caught on a small input', async (lesson, from, to, call) => {
  const judge = judges[lesson];
  const source = edit((await listingsOf(lesson)).table.py.source, from, to);
  const { failure } = await run(source, judge);
  expect(judge.argumentsOf(failure.input)).toMatch(call);
});

test.each([
  ['coin-change', 'dp[a - coin] + 1', 'dp[a - coin] + 2', '1 holds 2, not 1', 'amount = 1'],
  ['matrix-chain', 'dims[k + 1]', 'dims[k]', '0,1 holds 1, not 2', 'dims[0:3] = [1, 2, 1]'],
])('a wrong cell of %s is named with what it covers', async (lesson, from, to, cell, part) => {
  const source = edit((await listingsOf(lesson)).table.py.source, from, to);
  const { failure } = await run(source, judges[lesson]);
  const { account } = await diagnose(ask, source, judges[lesson], failure.input);
  expect([summary(account), account.readings[0].part]).toEqual([cell, part]);
});

test('an input that is too small to fill a cell gives way to one that shows the fault', async () => {
  const source = `
def minDistance(a, b):
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            dp[i + 1][j + 1] = min(dp[i][j] + (x != y), dp[i][j + 1] + 1, dp[i + 1][j] + 1)
    return dp[-1][-1]`;
  const { failure } = await run(source, judges['edit-distance']);
  const { account, call } = await diagnose(ask, source, judges['edit-distance'], failure.input);
  expect(failure.call).toContain('""');
  expect(call).not.toContain('""');
  expect(account).toMatchObject({ right: false, isStart: true, value: 0 });
});

test('every meaning has its words', async () => {
  for (const [id, { probes, meanings }] of Object.entries(judges)) {
    const t = await translatorFor('en', id, ['playground']);
    expect(meanings(probes[0]).every(({ name }) => t(`meaning.${name}`))).toBe(true);
  }
});

test('a failure that needs a large input is shrunk', async () => {
  const source = edit(WAYS['one row'], 'return dp[goal]', 'return dp[goal] + (max(nums) > 40)');
  expect((await run(source, judges['target-sum'])).failure.input.nums).toEqual([41]);
});

test('state that outlives a call is named as the cause', async () => {
  const source = edit(
    edit(WAYS['a memo in a closure'], 'memo = {}', 'pass'),
    'target: int',
    'target: int, memo={}',
  );
  expect(await run(source, judges['target-sum'])).toMatchObject({ kind: 'fail', leaks: true });
});

test('a base case that was never set is the first wrong cell', async () => {
  const source = edit(WINNER['a 2-D list'], 'for i in range(n):', 'for i in range(n - 1):');
  const { account } = await diagnose(ask, source, judges['predict-the-winner'], { nums: [0, 1] });
  expect(summary(account)).toBe('1,1 holds 0, not 1');
});

test('a memo whose keys collide only on long inputs is caught', async () => {
  const source = WAYS['a memo in a closure']
    .replaceAll('(i, total) in', 'str(i) + str(total) in')
    .replaceAll('[(i, total)]', '[str(i) + str(total)]');
  const { kind, passed } = await check(ask, source, judges['target-sum'], { spareMs: Infinity });
  expect(kind).toBe('fail');
  // Early enough that a slow phone gets there too.
  const { quick, growing } = inputsFor(judges['target-sum']);
  const usual = new Set([...quick, ...growing].map(judges['target-sum'].argumentsOf));
  expect(passed - usual.size).toBeLessThan(100);
});

test('endless recursion names its input, its line and the count passed', async () => {
  const source = winner(`
@cache
def f(i): return i if len(nums) < 2 else f(i + 1)
return f(0) == 0`);
  expect(await run(source, judges['predict-the-winner'])).toMatchObject({
    passed: 4,
    failure: { input: { nums: [0, 0] }, theirs: { fault: { cause: 'recursion', line: 4 } } },
  });
});

test.each([
  ['xrange behind a shortcut', winner('\nif len(nums) < 3: return True\nreturn bool(xrange(3))')],
  [
    'division that rounds down',
    edit(
      WINNER['own total from prefix sums'],
      '2 * best[0][n - 1] >= sum(nums)',
      'best[0][n - 1] >= (sum(nums) + 1) / 2',
    ).replace('Solution:', 'Solution(object):'),
  ],
])('Python 2 with %s is not called wrong', async (_, source) => {
  expect(await run(source, judges['predict-the-winner'])).toMatchObject({
    kind: 'unrunnable',
    fault: { cause: 'python2' },
  });
});
