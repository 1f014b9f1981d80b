import fc from 'fast-check';
import { expect, test } from 'vitest';
import { preferredLocale } from '$lib/i18n/locales';
import { readFragment, writeFragment } from '$lib/links/fragment';
import { puzzles } from './brute-force/target-sum';
import { problems } from './lessons';

const [game, signs] = [problems['predict-the-winner'], problems['target-sum']];

test('the defaults never change', () => {
  expect(readFragment('#other=1', game)).toEqual({
    link: { method: 'table', input: { nums: [1, 5, 233, 7] }, step: 0 },
  });
  expect(readFragment('#step=end', signs)).toEqual({
    link: { method: 'sweep', input: { nums: [1, 2, 3, 4, 5], target: 3n }, step: Infinity },
  });
});

test.each([
  ['1,000', [1, 0]],
  ['1%2C500%202,300', [1, 500, 2, 300]],
  ['[1,-5]', [1, -5]],
  ['1%EF%BC%8C2', [1, 2]],
])('in a link, %s is %j', (text, nums) =>
  expect(readFragment(`#nums=${text}`, game).link.input.nums).toEqual(nums),
);

test.each([
  ['method=constructor', 'link.choice'],
  ['step=-1', 'link.step'],
  ['step=1.5', 'link.step'],
  ['nums=', 'input.empty'],
  ['nums=%E0%A4', 'input.notNumber'],
  ['from=5&to=2', 'link.range'],
  ['theme=pink', 'link.choice'],
  ['seed=x', 'link.seed'],
])('%s is refused, and the default stands in', (fragment, reason) => {
  const { link, refusal } = readFragment(`#${fragment}`, game);
  expect(refusal.message).toBe(reason);
  expect(link).toEqual({ method: 'table', input: game.defaults, step: 0 });
});

test('a written fragment is readable, and reads back', () => {
  expect(
    writeFragment({ method: 'sweep', input: { nums: [1, 2], target: -3n }, step: Infinity }, signs),
  ).toBe('#method=sweep&nums=1,2&target=-3&step=end');
  fc.assert(
    fc.property(puzzles, fc.nat(), (input, step) => {
      const link = { method: 'memo', input, step, from: 1, to: 4, theme: 'dark' };
      expect(readFragment(writeFragment(link, signs), signs)).toEqual({ link });
    }),
  );
});

test.each([
  [['zh-HK'], 'zh-hant'],
  [['zh'], 'zh-hans'],
  [['de', 'zh-Hant-CN', 'en'], 'zh-hant'],
  [['en-GB', 'zh'], 'en'],
  [[], 'en'],
])('a reader of %j gets %s', (languages, id) => expect(preferredLocale(languages).id).toBe(id));
