import { describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { diagnose } from '$lib/playground/check/diagnose';
import { judges } from '$lib/playground/problems';
import { bestLead, countSigns } from '../brute-force';
import { edit, WRONG_WAYS, WRONG_WINNER } from './mistakes';
import { ask } from './python';
import { WAYS, WINNER } from './solutions';

const run = (source, judge) => check(ask, source, judge, () => {});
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
      const { table, findings } = await diagnose(ask, source, judge, input);
      expect(['right', undefined]).toContain(summary(table));
      expect(findings).toEqual([]);
    }
  });

  test.each(Object.entries(wrong))('catches %s', async (_, [source, cell, noticed]) => {
    const { kind, failure, leaks } = await run(source, judge);
    expect([kind, leaks]).toEqual(['fail', false]);
    expect(Number(failure.right)).toBe(bruteForce(failure.input));
    expect(failure.input.nums.length).toBeLessThanOrEqual(7);

    const { table, findings } = await diagnose(ask, source, judge, failure.input);
    expect([summary(table), findings.map(({ id }) => id)]).toEqual([cell, noticed]);
  });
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
  const { table } = await diagnose(ask, source, judges['predict-the-winner'], { nums: [0, 1] });
  expect(summary(table)).toBe('1,1 holds 0, not 1');
});
