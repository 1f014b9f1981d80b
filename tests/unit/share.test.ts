import { expect, test } from 'vitest';
import { iframeSnippet, markdownLink } from '$lib/share/snippets';
import { toLatex, toMarkdown } from '$lib/share/tabulate';

const HOSTILE = {
  corner: '',
  columns: ['a|b'],
  rows: [{ label: '<b>_$', cells: ['\\input{x}%'] }],
};

test('text stays text in each export', () => {
  expect(toMarkdown(HOSTILE)).toBe('|  | a\\|b |\n|---|---:|\n| \\<b\\>\\_\\$ | \\\\input{x}% |');
  expect(toLatex(HOSTILE)).toContain(
    '\\text{<b>\\_\\$} & \\text{\\textbackslash{}input\\{x\\}\\%}',
  );
  expect(markdownLink('a](b', 'http://site.example/(1)/')).toBe(
    '[a\\](b](http://site.example/%281%29/)',
  );
  expect(iframeSnippet('"><script>', 'http://site.example/#a="&b')).toContain(
    'src="http://site.example/#a=%22&amp;b" title="&#34;&#62;&#60;script&#62;"',
  );
});
