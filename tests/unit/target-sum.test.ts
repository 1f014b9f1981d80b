import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordFigure } from '$lib/figure/recorded';
import { goalOf } from '$lib/problems/target-sum/goal';
import { problem } from '$lib/problems/target-sum/problem';
import { counterOf, signed, subsetAt } from '$lib/problems/target-sum/subsets';
import { Moment } from '$lib/trace/moment';
import { record } from '$lib/trace/method';
import { atOnce } from '$lib/trace/slices';
import { countSigns, puzzles } from './brute-force/target-sum';
import { stepsOf } from './lessons';

const run = (method, puzzle) => record(problem.figures[method].run, puzzle);
const zeros = (count) => Array(count).fill(0);
const solvable = puzzles.filter((puzzle) => goalOf(puzzle) !== undefined);

describe.each(['search', 'memo', 'table', 'sweep'])('%s', (method) => {
  test('agrees with brute force', () => {
    fc.assert(
      fc.property(puzzles, (puzzle) => Number(run(method, puzzle).answer) === countSigns(puzzle)),
    );
  });

  test.each([
    [[100], -200, 0],
    [[...zeros(8), 1], 1, 256],
    [[1, 2], -1, 1],
    [[1], -1, 1],
    [[1, 2, 1], 2, 2],
    [[1, 1], 2, 1],
    [[1], 0, 0],
    [[1], 1, 1],
    [[1, 1], 0, 2],
    [[2, 2, 2], 4, 0],
    [[1, 1, 1, 1], 3, 0],
    [[1, 2, 3, 4, 5], 3, 3],
    [[1], 1e30, 0],
  ])('%j with target %d is %i', (nums, target, count) => {
    expect(Number(run(method, { nums, target: BigInt(target) }).answer)).toBe(count);
  });
});

describe.each(['table', 'sweep'])('%s', (method) => {
  test('is exact past 32 and 53 bits', () => {
    expect(run(method, { nums: zeros(32), target: 0n }).answer).toBe(4294967296n);
    expect(run(method, { nums: [...zeros(60), 1], target: 1n }).answer).toBe(1152921504606846976n);
    expect(run(method, { nums: Array(100).fill(1), target: 0n }).answer).toBe(
      100891344545564193334812497256n,
    );
  });

  test('lists, for every step, just the subsets that its cell counts', () => {
    fc.assert(
      fc.property(solvable, fc.nat(), (puzzle, pick) => {
        const trace = run(method, puzzle);
        const moment = new Moment(trace, 1 + (pick % trace.length));
        const { key, value } = moment.current;
        const subsets = Array.from({ length: Number(value) }, (_, rank) =>
          subsetAt(puzzle.nums, counterOf(moment), moment.round, key.at(-1), BigInt(rank)),
        );
        expect(new Set(subsets.map(String)).size).toBe(Number(value));
        for (const subset of subsets) {
          expect(subset.reduce((sum, index) => sum + puzzle.nums[index], 0)).toBe(key.at(-1));
          expect(Math.max(-1, ...subset)).toBeLessThan(moment.round);
        }
      }),
    );
  });

  test('recovers every expression that reaches the target', () => {
    fc.assert(
      fc.property(solvable, (puzzle) => {
        const { nums, target } = puzzle;
        const trace = run(method, puzzle);
        const count = counterOf(new Moment(trace, trace.length));
        const expressions = Array.from({ length: countSigns(puzzle) }, (_, rank) =>
          signed(nums, subsetAt(nums, count, nums.length, goalOf(puzzle), BigInt(rank))),
        );
        expect(new Set(expressions).size).toBe(expressions.length);
        for (const expression of expressions) {
          const terms = expression.replaceAll('−', '-').split(' ').map(Number);
          expect(terms.map(Math.abs)).toEqual(nums);
          expect(terms.reduce((a, b) => a + b, 0)).toBe(Number(target));
        }
      }),
    );
  });
});

test('the step numbers in links never change', () => {
  const sweep = run('sweep', problem.defaults);
  const row = (step) =>
    [...Array(10).keys()].map((s) => sweep.valueAt(sweep.tables[0], [s], step)).join(' ');
  expect(row(0).trim()).toBe('');
  expect(row(1)).toBe('1 0 0 0 0 0 0 0 0 0');
  expect(row(36)).toBe('1 1 1 2 2 3 3 3 3 3');
  expect(
    Object.keys(problem.figures).map((method) => run(method, problem.defaults).length),
  ).toEqual([126, 92, 51, 36, 36]);
  const second = (method) => run(method, problem.defaults).step(2).key;
  expect(['sweep', 'forward', 'table', 'search'].map(second)).toEqual([[9], [1], [1, 0], [1, 1]]);
});

test('left to right gives 23 for the default, and 3 for 1, 1', () => {
  expect(run('forward', problem.defaults).answer).toBe(23n);
  expect(run('forward', { nums: [1, 1], target: 2n }).answer).toBe(3n);
});

test('the first reuse is the first write that the right sweep does not make', () => {
  fc.assert(
    fc.property(solvable, (puzzle) => {
      const [wrong, right] = [run('forward', puzzle), run('sweep', puzzle)];
      const first = stepsOf(wrong).findIndex(
        ({ key, value }, k) =>
          value !== right.valueAt(right.tables[0], key, right.rounds[wrong.roundOf(k + 1)]),
      );
      const { difference } = atOnce(recordFigure(problem.figures.forward, puzzle));
      expect(difference?.step ?? 0).toBe(first + 1);
    }),
  );
});
