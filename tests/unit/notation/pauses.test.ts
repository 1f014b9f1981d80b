import { expect, test } from 'vitest';
import { formulaOf } from '$lib/notation/check/check';
import { solve } from '$lib/notation/run/solve';

test('a run pauses often, although its `for` line has few cells and none is long', () => {
  const text = `dp[i] = max(1, dp[j] + 1 for j in 0..i-1)
for i in 0..999
answer = dp[999]`;
  const running = solve(formulaOf(text));
  let [pauses, step] = [0, running.next()];
  for (; !step.done; step = running.next()) pauses++;
  expect(step.value.answer).toBe(1000);
  expect(step.value.work / pauses).toBeLessThan(300_000);
});
