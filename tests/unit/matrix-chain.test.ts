import fc from 'fast-check';
import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { practice } from '$lib/problems/matrix-chain/practice';
import { problem } from '$lib/problems/matrix-chain/problem';
import { cheapestFirst, costOf } from '$lib/problems/matrix-chain/products';
import { cost, table } from '$lib/problems/matrix-chain/recurrence';
import { countCalls } from '$lib/recurrence/count';
import { valuesOf } from '$lib/recurrence/evaluate';
import { walkBack } from '$lib/recurrence/walk';
import { record } from '$lib/trace/method';
import { atOnce } from '$lib/trace/slices';
import { answer, inputs } from './brute-force/matrix-chain';
import { slipsOf, stepsOf } from './lessons';

const slips = await slipsOf('matrix-chain');
const { defaults } = problem;
const totalOf = (dims, products) => sum(products, (product) => costOf(dims, product));
const leftToRight = (dims) =>
  totalOf(
    dims,
    range(dims.length - 2).map((k) => ({ i: 0, k, j: k + 1 })),
  );

function bestProducts(input) {
  const moves = walkBack(cost(input), valuesOf(cost(input)));
  return moves.flatMap(({ state: [i, j], option }) => (i < j ? { i, k: option.item, j } : []));
}

test('the tempting orders lose by what the prose says', () => {
  const greedy = cheapestFirst(defaults.dims, [0, 5]);
  expect(greedy[0]).toEqual({ i: 2, k: 2, j: 3 });
  expect(costOf(defaults.dims, greedy[0])).toBe(56);
  expect(totalOf(defaults.dims, greedy)).toBe(964);
  expect([leftToRight(defaults.dims), answer(defaults)]).toEqual([990, 442]);
  expect([leftToRight([10, 2, 10, 2]), answer(problem.presets.three)]).toEqual([400, 80]);
});

test('the questions quote the default table', () => {
  const dp = valuesOf(cost(defaults));
  expect([leftToRight([6, 5, 7, 2]), dp([0, 2]), dp([3, 5])]).toEqual([294, 130, 216]);
  expect(bestProducts(defaults)[0]).toEqual({ i: 0, k: 2, j: 5 });
});

test('the presets do what their names say', () => {
  expect(bestProducts(problem.presets.thin).every(({ i, k }) => i === k)).toBe(true);
  expect(leftToRight(problem.presets.tie.dims)).toBe(answer(problem.presets.tie));
});

test('the greedy slip, range by range, costs what the greedy rule does', () => {
  fc.assert(
    fc.property(inputs, ({ dims }) => {
      const products = cheapestFirst(dims, [0, dims.length - 2]);
      expect(slips.result('greedy', { dims })).toBe(totalOf(dims, products));
    }),
  );
});

test.each([
  ['greedy', [1, 1, 3, 2], 6, 9, 8],
  ['wrong-sizes', [1, 1, 2], 3, 1, 2],
  ['unfilled-below', [1, 1, 1, 1], 3, 1, 2],
  ['zero-start', [1, 1, 1], 3, 0, 1],
])('%s on %j goes wrong at step %i, and gives %i for %i', (id, dims, step, wrong, right) => {
  expect(slips.firstDifference(id, { dims }).step).toBe(step);
  expect([slips.result(id, { dims }), answer({ dims })]).toEqual([wrong, right]);
});

test('the counts of work are those that the prose quotes', () => {
  for (const n of range(1, 9)) {
    const input = practice.resized(defaults, n);
    expect(practice.calls(input)).toEqual(atOnce(countCalls(cost(input))));
  }
  expect(practice.calls(defaults)).toEqual({ search: 243n, memo: 71n });
  expect(record(table.run, defaults).length).toBe(21);

  const steps = stepsOf(record(table.run, practice.resized(defaults, 100)));
  expect(sum(steps, ({ reads }) => reads.length / 2)).toBe(166_650);

  const ways = [0, 1];
  for (const n of range(2, 21)) ways[n] = sum(range(1, n), (left) => ways[left] * ways[n - left]);
  expect([ways[6], ways[20]]).toEqual([42, 1_767_263_190]);
});
