import { expect, test } from 'vitest';
import { embedSteps } from '$lib/share/embed-steps';
import { wrap } from '$lib/share/wrap';
import { iframeSnippet, markdownLink } from '$lib/share/snippets';
import { toLatex, toMarkdown } from '$lib/share/formats';
import { slideSteps } from '$lib/share/slides/steps';

const HOSTILE = {
  corner: '',
  columns: ['a|b'],
  rows: [{ label: '<b>_$', cells: ['\\input{x}%'] }],
};

test('text stays text in each export', () => {
  expect(toMarkdown(HOSTILE)).toBe('|  | a\\|b |\n|---|---:|\n| \\<b\\>\\_\\$ | \\\\input{x}% |');
  expect(markdownLink('a](b', 'http://site.example/(1)/')).toBe(
    '[a\\](b](http://site.example/%281%29/)',
  );
  expect(iframeSnippet('"><script>', 'http://site.example/#a="&b')).toContain(
    'src="http://site.example/#a=%22&amp;b" title="&#34;&#62;&#60;script&#62;"',
  );
});

test('∞ and the empty word are exported as signs', () => {
  const table = { corner: 'j', columns: ['0, ∅'], rows: [{ label: 'dp', cells: [Infinity] }] };
  expect(toMarkdown(table)).toContain('| dp | ∞ |');
  expect(toLatex(table)).toMatch(/\\text\{0, \}\{\\emptyset\}.*\{\\infty\}/s);
});

test.each([
  ['', '', 10, { step: 10 }],
  ['3', '', 5, { step: 5, from: 3 }],
  ['2', '6', 6, { step: 2, from: 2, to: 6 }],
  ['', '４', 9, { step: 0, to: 4 }],
  ['4', '4', 0, undefined],
  ['10', '', 0, undefined],
  ['20', '30', 0, undefined],
  ['', '0', 0, undefined],
  ['x', '', 0, undefined],
])('an embed from %j to %j, shared at step %i of 10', (from, to, step, steps) => {
  expect(embedSteps(from, to, step, 10)).toEqual(steps);
});

test.each([
  'dp[1][3] = −221. With 5, −233, 7 left, whoever moves ends up −221',
  '剩下 5, −233, 7 时，当前玩家（玩家 2）的分差是 −221。',
])('%s wraps with nothing lost, and no sign or stop cut off', (caption) => {
  for (let width = 1; width < 30; width++) {
    const lines = wrap(caption, (line) => line.length <= width);
    expect(lines.join('').replaceAll(' ', '')).toBe(caption.replaceAll(' ', ''));
    expect(lines.filter((line) => /[−（]$|^[，。）]/.test(line))).toEqual([]);
  }
  expect(wrap(caption, (line) => line.length <= 20).length).toBeGreaterThan(1);
});

test.each([
  ['', '', [0, 199]],
  ['900', '', [900, 1000]],
  [' ４ ', '4', [4, 4]],
  ['0', '1,000', [0, 1000]],
  ['5', '4', undefined],
  ['', '1001', undefined],
  ['x', '', undefined],
])('slides from %j to %j, of 1000 steps', (from, to, steps) => {
  expect(slideSteps(from, to, 0, 1000)).toEqual(steps);
});
