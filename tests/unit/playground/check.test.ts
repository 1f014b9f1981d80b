/** @module-tag thorough */
import { describe, expect, test, vi } from 'vitest';
import { answered } from '$lib/playground/check/cases';
import { check } from '$lib/playground/check/check';
import { asNumber } from '$lib/playground/meaning/sides';
import { observations } from '$lib/playground/replay/observations';
import { atOnce } from '$lib/trace/slices';
import { listingsOf } from '../lessons';
import { bestLead } from '../brute-force/predict-the-winner';
import { countSigns } from '../brute-force/target-sum';
import { judges } from './judges';
import { edit, WRONG_WAYS, WRONG_WINNER } from './mistakes';
import { ask, draw } from './python';
import { WAYS, WINNER, winner } from './solutions';

const run = (source, judge, options) => check(ask, source, judge, options);
const caseOf = (judge, input) => atOnce(answered(judge, [input]))[0];

/** A problem's table listing, with one more line at its start. */
const beginning = async (id, line) =>
  (await listingsOf(id)).table.py.source.replace(/\) -> \w+:.*\n/, `$&        ${line}\n`);

async function seenIn(source, judge, input) {
  const drawn = await draw(source, judge.argumentsOf(input), judge);
  return observations(drawn, drawn.studied.replay, drawn.trace).map(({ id }) => id);
}

describe.each([
  ['predict-the-winner', WINNER, WRONG_WINNER, ({ nums }) => Number(bestLead(nums) >= 0)],
  ['target-sum', WAYS, WRONG_WAYS, countSigns],
])('%s', (lesson, right, wrong, bruteForce) => {
  const judge = judges[lesson];

  test.each(Object.entries(right))('passes %s', async (_, source) => {
    const result = await run(source, judge);
    expect(result).toEqual({ kind: 'pass', tried: expect.any(Number), unfinished: 0 });
    expect(result.tried).toBeGreaterThan(1500);
  });

  test.each(Object.entries(right))('nothing unusual is seen in %s', async (_, source) => {
    const inputs = [
      { nums: [0, 2, 1], target: 1n },
      { nums: [3, 0, 1, 1, 2], target: -1n },
      { nums: [1], target: 1n },
    ];
    for (const input of inputs) expect(await seenIn(source, judge, input)).toEqual([]);
  });

  test.each(Object.entries(wrong))('catches %s', async (_, [source, seen]) => {
    const { kind, failure, note } = await run(source, judge);
    expect([kind, note]).toEqual(['fail', 'smallest']);
    expect(asNumber(failure.answer.text)).toBe(Number(bruteForce(failure.input)));
    expect(failure.input.nums.length).toBeLessThanOrEqual(7);
    expect(await seenIn(source, judge, failure.input)).toEqual(seen);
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

// Each is a right table that goes wrong only in one corner.
test.each([
  ['last-stone-weight-ii', 'the longest and largest', 'sum(stones) == 3000'],
  ['knapsack', 'the longest and largest', 'sum(weights) == 40_000 and capacity == 1000'],
  ['coin-change-ii', 'many large coins', 'len(coins) == 300 and min(coins) > 4000'],
  ['house-robber', 'all equal', 'len(nums) == 100 and len(set(nums)) == 1 and 0 < nums[0] < 400'],
  ['longest-increasing-subsequence', 'rising', 'len(nums) > 500 and nums == sorted(set(nums))'],
  ['stock-with-cooldown', 'falling', 'len(prices) > 99 and prices == sorted(set(prices))[::-1]'],
  ['rod-cutting', 'growing', 'len(prices) > 9 and all(p >= 9 * k for k, p in enumerate(prices))'],
  ['coin-change', 'repeated coins', 'len(set(coins)) < len(coins)'],
  ['distinct-subsequences', 'upper case', 's != s.lower() and t != t.lower()'],
])('%s is tried with %s', async (id, _, corner) => {
  const source = await beginning(id, `if ${corner}: return -5`);
  expect(await run(source, judges[id])).toMatchObject({
    kind: 'fail',
    failure: { theirs: { value: '-5' } },
  });
});

test('a mistake that few lists of 7 to 12 numbers show is caught', async () => {
  const source = `def canPartition(nums):
    half, odd = divmod(sum(nums), 2)
    kept = [0]
    for x in sorted(nums)[::-1]:
        if half - x in kept: return not odd
        low = [s for s in kept if s + x < half]
        kept = sorted({*kept[: len(low) + 1], *(s + x for s in low)})
    return False`;
  expect((await run(source, judges['partition-equal-subset-sum'])).kind).toBe('fail');
});

test('the input on screen is tried, and is reported as it is', async () => {
  const judge = judges['house-robber'];
  const listing = (await listingsOf('house-robber')).table.py.source;
  const source = edit(listing, 'return ', 'return (nums == [17, 3, 388]) + ');
  expect((await run(source, judge)).kind).toBe('pass');
  expect(await run(source, judge, { own: caseOf(judge, { nums: [17, 3, 388] }) })).toMatchObject({
    kind: 'fail',
    note: 'onScreen',
    failure: { call: '[17, 3, 388]', answer: { text: '405' } },
  });
});

test('a slow device is given the same inputs', async () => {
  const judge = judges['coin-change'];
  const source = (await listingsOf('coin-change')).table.py.source;
  const { tried } = await run(source, judge);
  const now = performance.now.bind(performance);
  const slow = vi.spyOn(performance, 'now').mockImplementation(() => 3 * now());
  const result = await run(source, { ...judge });
  slow.mockRestore();
  expect(result).toEqual({ kind: 'pass', tried, unfinished: 0 });
});

test('a right solution passes even if the largest input outlasts the device', async () => {
  const timeout = 'raise sys.modules["cellbycell.faults"].OutOfTime';
  const source = await beginning('last-stone-weight-ii', `if sum(stones) == 3000: ${timeout}`);
  expect(await run(source, judges['last-stone-weight-ii'])).toMatchObject({
    kind: 'pass',
    unfinished: 1,
  });
});

test('the inputs after one that outlasts the device are still tried', async () => {
  const timeout = 'raise sys.modules["cellbycell.faults"].OutOfTime';
  const line = `if sum(stones) == 3000: return -5\n        if stones == [1] * 30: ${timeout}`;
  const source = await beginning('last-stone-weight-ii', line);
  expect((await run(source, judges['last-stone-weight-ii'])).kind).toBe('fail');
});

test('a hang on a small input on screen is a failure', async () => {
  const judge = judges['house-robber'];
  const line = 'if nums == [17, 3, 388]: raise sys.modules["cellbycell.faults"].OutOfTime';
  const own = caseOf(judge, { nums: [17, 3, 388] });
  const result = await run(await beginning('house-robber', line), judge, { own });
  expect(result).toMatchObject({ kind: 'fail', note: 'onScreen' });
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
  expect(await run(source, judges['target-sum'])).toMatchObject({ kind: 'fail', note: 'leaks' });
});

test('a memo whose keys collide only on long inputs is caught', async () => {
  const source = WAYS['a memo in a closure']
    .replaceAll('(i, total) in', 'str(i) + str(total) in')
    .replaceAll('[(i, total)]', '[str(i) + str(total)]');
  expect((await run(source, judges['target-sum'])).kind).toBe('fail');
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

describe('a class in Python 2', () => {
  const judge = judges['climbing-stairs'];
  const method = (body) => `    def climbStairs(self, n):\n        ${body}\n`;
  const modern = `class Solution:\n${method('return n if n < 3 else sum(comb(n - k, k) for k in range(n))')}`;
  const old = (name, body) => `class ${name}(object):\n${method(body)}`;

  test.each([
    ['before it, with the same name', old('Solution', 'return len(xrange(n))') + modern],
    ['after it', modern + old('Solution2', 'return sys.maxint')],
    ['that prints', old('Slow', 'print n') + modern],
  ])('does not refuse the solution beside it: %s', async (_, source) => {
    expect((await run(source, judge)).kind).toBe('pass');
  });

  test.each([
    ['the last Solution', modern + old('Solution', 'return len(xrange(n))')],
    ['called', old('Slow', 'return xrange(n)') + modern.replace('return', 'return Slow() and')],
  ])('is refused if it is %s', async (_, source) => {
    expect((await run(source, judge)).fault).toMatchObject({ cause: 'python2' });
  });
});
