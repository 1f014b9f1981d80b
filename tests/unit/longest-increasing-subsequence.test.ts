import { readFileSync } from 'node:fs';
import { range } from 'd3';
import { describe, expect, test } from 'vitest';
import { recordFigure, sceneAt } from '$lib/figure/recorded';
import { locales } from '$lib/i18n/locales';
import { grouped } from '$lib/i18n/numbers';
import { plain } from '$lib/i18n/translate';
import { slipsEndingIn } from '$lib/practice/exercise';
import { watching } from '$lib/practice/watch';
import { chainOf, greedyChain } from '$lib/problems/longest-increasing-subsequence/chains';
import { problem } from '$lib/problems/longest-increasing-subsequence/problem';
import { longest, table } from '$lib/problems/longest-increasing-subsequence/recurrence';
import { valuesOf } from '$lib/recurrence/evaluate';
import { walkBack } from '$lib/recurrence/walk';
import { record } from '$lib/trace/method';
import { Moment } from '$lib/trace/moment';
import { atOnce } from '$lib/trace/slices';
import { answer, everyRising } from './brute-force/longest-increasing-subsequence';
import { slipsOf, stepsOf, translatorFor } from './lessons';

const ID = 'longest-increasing-subsequence';
const { defaults, presets } = problem;
const rowOf = (nums) => stepsOf(record(table.run, { nums })).map(({ value }) => value);

describe(ID, async () => {
  const slips = await slipsOf(ID);
  const t = await translatorFor('en', ID, ['figure', 'activities']);

  test('the rows and subsequences are those that the prose quotes', () => {
    expect(rowOf(defaults.nums)).toEqual([1, 2, 2, 3, 4, 3, 4, 1, 5, 3]);
    expect(rowOf([4, 5, 6, 1])).toEqual([1, 2, 3, 1]);
    expect(rowOf(presets.overtaken.nums)).toEqual([1, 2, 3, 1, 2, 3, 4]);
    expect([answer({ nums: [2, 8, 9, 5] }), answer({ nums: [2, 3, 4, 5] })]).toEqual([3, 4]);

    const numbers = (chain) => chain.map((i) => defaults.nums[i]);
    const moves = walkBack(longest(defaults), valuesOf(longest(defaults)));
    expect(numbers(greedyChain(defaults.nums))).toEqual([2, 8, 9]);
    expect(numbers(chainOf(moves))).toEqual([2, 3, 5, 6, 7]);
  });

  test.each(locales.map(({ id }) => id))('%s quotes the real counts', (locale) => {
    const prose = readFileSync(`content/${ID}/${locale}.md`, 'utf8');
    const calls = [defaults, { nums: range(20) }].map(slips.practice.calls).flatMap(Object.values);
    const comparisons = range(1000).reduce((sum, i) => sum + i);
    for (const count of [...calls, comparisons]) expect(prose).toContain(` ${grouped(count)}`);
  });

  test('a search calls once for each subsequence, and a memo as often as the table reads and writes', () => {
    const steps = stepsOf(record(table.run, defaults));
    expect(slips.practice.calls(defaults)).toEqual({
      search: BigInt(everyRising(defaults.nums).length),
      memo: BigInt(steps.length + steps.flatMap(({ reads }) => reads).length),
    });
  });

  test.each([
    ['only-neighbour', [1, 3, 2, 4], 2, 3],
    ['or-equal', [1, 1], 2, 2],
    ['start-at-zero', [1], 0, 1],
    ['best-so-far', [1, 2, 1, 2], 3, 3],
    ['last-cell', [1, 2, 1], 1, undefined],
  ])('%s on %j gives %i, and no shorter list shows it', (id, nums, value, step) => {
    expect(slips.result(id, { nums })).toBe(value);
    expect(answer({ nums })).not.toBe(value);
    expect(slips.firstDifference(id, { nums })?.step).toBe(step);

    const n = nums.length - 1;
    for (const code of range(n > 0 ? n ** n : 0)) {
      const shorter = { nums: range(n).map((k) => Math.floor(code / n ** k) % n) };
      expect(slips.result(id, shorter)).toBe(answer(shorter));
    }
  });

  test('the answer is marked once the row is full, and not while Test me asks', () => {
    const trace = record(table.run, defaults);
    const markAt = (moment) => problem.figures.table.sheet({ input: defaults, moment, t }).mark;
    expect(markAt(new Moment(trace, 9).nextWithoutValue())).toBeUndefined();
    expect(markAt(new Moment(trace, 10)).key).toEqual([8]);
  });

  test('the smaller numbers are picked out, but not while Test me asks', () => {
    const trace = record(table.run, defaults);
    const looksAt = (moment) =>
      range(4)
        .map(problem.figures.table.sheet({ input: defaults, moment, t }).strip.look)
        .join(' ');
    expect(looksAt(new Moment(trace, 3))).toBe('blue spent active plain');
    expect(looksAt(new Moment(trace, 2).nextWithoutValue())).toBe('plain plain active plain');
  });

  test('the last cell as the answer is marked, and corrected with the largest cell', () => {
    const spec = watching(slips, 'table', 'last-cell', defaults);
    const scene = sceneAt(atOnce(recordFigure(spec, defaults)), 10, defaults, t);
    expect([spec.sheet(scene).mark.key, spec.comparison.at(scene).sheet.mark.key]).toEqual([
      [9],
      [8],
    ]);
    expect(plain(spec.explain(scene).sentence)).toMatch(/final 4\..*ends at 7.*dp\[8\]/);
    const { text } = slipsEndingIn(slips, defaults, 3n, t).find(({ id }) => id === 'last-cell');
    expect(plain(text)).toContain('The right answer is in dp[8].');
  });
});
