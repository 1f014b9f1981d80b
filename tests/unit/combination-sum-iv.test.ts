import { randomLcg } from 'd3';
import { expect, test } from 'vitest';
import { domain } from '$lib/problems/combination-sum-iv/domain';
import { table } from '$lib/problems/combination-sum-iv/recurrence';
import { record } from '$lib/trace/method';
import { answer } from './brute-force/combination-sum-iv';
import { slipsOf } from './lessons';

const slips = await slipsOf('combination-sum-iv');

test('the counts are as the page says', () => {
  expect([4, 7].map((target) => answer({ nums: [1, 3, 4], target }))).toEqual([4, 15]);
  expect(slips.result('handfuls', { nums: [1, 3, 4], target: 7 })).toBe(5n);
  expect(slips.result('plus-one', { nums: [1], target: 1 })).toBe(2n);
});

test('code is checked only where the answer fits in 32 bits', () => {
  const draw = randomLcg(0.3);
  for (const scale of [0.3, 0.6, 1, 1]) {
    expect(record(table.run, domain.random(draw, scale)).answer).toBeLessThan(2n ** 31n);
  }
});
