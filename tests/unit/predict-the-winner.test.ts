import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestGame } from '$lib/problems/predict-the-winner/best-game';
import { stepOf } from '$lib/problems/predict-the-winner/figures/rolling';
import { problem } from '$lib/problems/predict-the-winner/problem';
import { work } from '$lib/problems/predict-the-winner/work';
import { record } from '$lib/trace/method';
import { bestLead, bestScores, games } from './brute-force';
import { stepsOf } from './lessons';

const run = (method, nums) => record(problem.figures[method].run, { nums });
const result = (trace) => trace.step(trace.length).value;

describe.each(Object.keys(problem.figures))('%s', (method) => {
  test('agrees with brute force', () => {
    fc.assert(
      fc.property(games, ({ nums }) => {
        const trace = run(method, nums);
        expect(trace.answer).toBe(bestLead(nums) >= 0);
        expect(result(trace)).toBe(method === 'own-total' ? bestScores(nums)[0] : bestLead(nums));
      }),
    );
  });

  test.each([
    [[1, 2, 1, 1], true],
    [[0, 0, 7, 6, 5, 6, 1], false],
    [[1, 3, 1], false],
    [[1, 1], true],
    [[1, 2, 1], true],
    [[1, 1, 1, 3, 1], false],
    [[1, 5, 233, 7], true],
    [[0], true],
  ])('%j is %s', (nums, answer) => expect(run(method, nums).answer).toBe(answer));
});

test.each([
  [[1, 1], [0, 1], 0],
  [[0, 1], [0, 1], 1],
  [[0, 1, 0], [0, 2], -1],
  [[0, 1], [1, 1], 1],
  [[0, 0, 7, 6, 5, 6, 1], [0, 6], -1],
])('for %j, cell %j is %i', (nums, key, value) => {
  const trace = run('table', nums);
  expect(trace.valueAt(trace.tables[0], key, trace.length)).toBe(value);
});

test('one’s own total on 1, 1, 1, 3, 1 is 3', () => {
  expect(result(run('own-total', [1, 1, 1, 3, 1]))).toBe(3);
});

test('the step numbers in links never change', () => {
  const nums = [1, 5, 233, 7];
  expect(
    stepsOf(run('table', nums))
      .map(({ key, value }) => `${key}=${value}`)
      .join(' '),
  ).toBe('0,0=1 1,1=5 2,2=233 3,3=7 2,3=226 1,2=228 1,3=-221 0,1=4 0,2=229 0,3=222');
  expect(['search', 'memo', 'own-total'].map((method) => run(method, nums).length)).toEqual([
    30, 23, 9,
  ]);
  expect(stepsOf(run('memo', [1, 5, 2])).map(({ kind, key }) => `${kind} ${key}`)).toEqual([
    'call 0,2',
    'call 1,2',
    'call 2,2',
    'return 2,2',
    'call 1,1',
    'return 1,1',
    'return 1,2',
    'call 0,1',
    'hit 1,1',
    'call 0,0',
    'return 0,0',
    'return 0,1',
    'return 0,2',
  ]);
});

test('the one row writes what the table writes, step for step', () => {
  fc.assert(
    fc.property(games, ({ nums }) => {
      const row = run('rolling', nums);
      for (const { key, value } of stepsOf(run('table', nums))) {
        expect(row.step(stepOf(key, nums.length))).toMatchObject({ key: [key[1]], value });
      }
    }),
  );
});

test('2 × own total − range sum is the lead, in every cell', () => {
  fc.assert(
    fc.property(games, ({ nums }) => {
      for (const { kind, key, value } of stepsOf(run('own-total', nums))) {
        const range = nums.slice(key[0], key[1] + 1);
        if (kind === 'return')
          expect(2 * value - range.reduce((a, b) => a + b)).toBe(bestLead(range));
      }
    }),
  );
});

test('the recovered game is legal and scores what best play scores', () => {
  fc.assert(
    fc.property(games, ({ nums }) => {
      const [rest, scores] = [[...nums], [0, 0]];
      const game = bestGame(nums, run('table', nums));
      game.forEach((move, turn) => {
        expect(move.number).toBe(move.end === 'left' ? rest.shift() : rest.pop());
        scores[turn % 2] += move.number;
      });
      expect(rest).toEqual([]);
      expect(scores).toEqual(bestScores(nums));
      expect(game.at(-1).scores).toEqual(scores);
    }),
  );
});

test.each([1, 2, 5, 12])('the chart’s counts for %i numbers are those of real runs', (n) => {
  const nums = Array(n).fill(1);
  expect(work(n)).toEqual({
    search: BigInt(run('search', nums).calls.starts.length),
    memo: BigInt(run('memo', nums).calls.starts.length),
    table: BigInt(run('table', nums).length),
  });
});

test('the largest input is exact', () => {
  const trace = run(
    'table',
    Array.from({ length: 1000 }, (_, k) => (k % 2 ? -1e9 : 1e9)),
  );
  expect([trace.length, result(trace)]).toEqual([500_500, 1e12]);
});
