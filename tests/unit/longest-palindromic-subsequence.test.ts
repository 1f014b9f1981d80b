import { expect, test } from 'vitest';
import { problem } from '$lib/problems/longest-palindromic-subsequence/problem';
import { record } from '$lib/trace/method';
import { answer } from './brute-force/longest-palindromic-subsequence';
import { slipsOf } from './lessons';

const slips = await slipsOf('longest-palindromic-subsequence');

test('the examples are as the prose says', () => {
  expect([answer(problem.defaults), answer(problem.presets.none)]).toEqual([5, 1]);
});

test('an empty string has no table, and the answer 0', () => {
  const { length, answer } = record(problem.figures.table.run, {
    s: problem.fields.s.read('', 'link'),
  });
  expect([length, answer]).toEqual([0, 0]);
});

test.each([
  ['one-end', 'aba', 6, 2, 3],
  ['plus-one', 'aa', 3, 1, 2],
  ['both-dropped', 'aab', 4, 1, 2],
])('%s on %s goes wrong at step %i, and gives %i for %i', (id, word, step, wrong, right) => {
  const input = { s: [...word] };
  expect(slips.firstDifference(id, input).step).toBe(step);
  expect([slips.result(id, input), answer(input)]).toEqual([wrong, right]);
});
