import { readFileSync } from 'node:fs';
import { range } from 'd3';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { grouped } from '$lib/i18n/numbers';
import { practice } from '$lib/problems/minimum-path-sum/practice';
import { problem } from '$lib/problems/minimum-path-sum/problem';
import { cheapest, rolling } from '$lib/problems/minimum-path-sum/recurrence';
import { countCalls } from '$lib/recurrence/count';
import { record } from '$lib/trace/method';
import { Moment } from '$lib/trace/moment';
import { atOnce } from '$lib/trace/slices';
import { answer, cell, inputs, pathCosts } from './brute-force/minimum-path-sum';
import { slipsOf } from './lessons';

const slips = await slipsOf('minimum-path-sum');
const { defaults } = problem;
const read = (text) => ({ grid: problem.fields.grid.read(text, 'link') });

test.each([
  ['greedy', '2,1,3,9;5,8,7,4;1,2,9,1;6,1,3,2', 20, 16],
  ['greedy', '1,2,1;1,3,1', 6, 5],
  ['cheaper-neighbour', '1,3,1;1,2,1', 6, 5],
  ['zero-edge', '1,2', 2, 3],
  ['no-own-cost', '1,2', 1, 3],
])('%s on %s gives %i, not %i', (id, text, wrong, right) => {
  expect([slips.result(id, read(text)), answer(read(text))]).toEqual([wrong, right]);
});

test('the greedy slip pays what a walker who takes the cheaper next step pays', () => {
  fc.assert(
    fc.property(inputs, ({ grid }) => {
      let [i, j, paid] = [0, 0, grid[0][0]];
      while (i < grid.length - 1 || j < grid[0].length - 1) {
        const isDown = (grid[i + 1]?.[j] ?? Infinity) < (grid[i][j + 1] ?? Infinity);
        paid += isDown ? grid[++i][j] : grid[i][++j];
      }
      expect(slips.result('greedy', { grid })).toBe(paid);
    }),
  );
});

test('the short cut counts the calls that the recursion makes', () => {
  fc.assert(
    fc.property(inputs, (input) => {
      expect(practice.calls(input)).toEqual(atOnce(countCalls(cheapest(input))));
    }),
  );
});

test.each(locales.map(({ id }) => id))('%s quotes the real counts of paths and calls', (locale) => {
  const prose = readFileSync(`content/minimum-path-sum/${locale}.md`, 'utf8');
  const counts = [
    pathCosts(defaults, [3, 3]).length,
    ...Object.values(practice.calls(defaults)),
    ...Object.values(practice.calls(practice.resized(defaults, 10))),
  ];
  for (const count of counts) expect(prose).toContain(` ${grouped(count)} `);
});

test('the cells that the prose and the questions name are as they say', () => {
  expect(pathCosts(defaults, [1, 1]).sort()).toEqual([11, 15]);
  expect([cell(defaults, [0, 2]), cell(defaults, [2, 3]), cell(defaults, [3, 2])]).toEqual([
    6, 18, 14,
  ]);
  const trace = record(rolling.run, defaults);
  const rowAt = (step) => range(4).map((j) => new Moment(trace, step).value([j]));
  expect(rowAt(9)).toEqual([8, 11, 13, 17]);
  expect(rowAt(10)[1]).toBe(10);
});
