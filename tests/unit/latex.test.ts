/** @module-tag thorough */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import katex from 'katex';
import { expect, test } from 'vitest';
import { planeOf } from '$lib/figure/sheet/plane';
import { toLatex, toMarkdownMaths } from '$lib/share/formats';
import { tabulate, whole } from '$lib/share/tabulate';
import { record } from '$lib/trace/method';
import { Moment } from '$lib/trace/moment';
import { problems, translatorFor } from './lessons';

const AWKWARD = {
  corner: 'my_dp',
  columns: ['#1 & {2}', '50% $5', 'a<b|c>d'],
  rows: [{ label: '\\input{x} ^~`--', cells: [Infinity, -3, '∅␣ · 2×3… −1'] }],
};
/** What a reader should see of it, less its spaces and accents. */
const SEEN = /my_dp.*#1&\{2\}.*50%\$5.*a<b[|∣]c>d.*[\\∖]input\{x\}.*∞.*−3/s;

async function tablesIn(locale) {
  const tables = Object.entries(problems).map(async ([id, { figures, defaults: input }]) => {
    const t = await translatorFor(locale, id);
    const trace = record(figures.table.run, input);
    const moment = new Moment(trace, trace.length);
    const plane = planeOf(moment.table);
    return tabulate(moment, figures.table.sheet({ input, moment, t }), plane, whole(plane));
  });
  return [AWKWARD, ...(await Promise.all(tables))];
}

const mathJax = await createRequire(import.meta.url)('mathjax').init({
  loader: { load: ['input/tex'] },
});
const RENDERERS = {
  KaTeX: (tex) =>
    katex.renderToString(tex, { displayMode: true, output: 'mathml', strict: 'error' }),
  MathJax: (tex) => mathJax.tex2mml(tex),
};
const textOf = (mathml) =>
  mathml
    .replace(/<annotation.*<\/annotation>|<[^>]*>/gs, '')
    .replace(/&#x(\w+);/g, (_, code) => String.fromCodePoint(parseInt(code, 16)))
    .replace(/&(lt|gt|amp);/g, (_, name) => ({ lt: '<', gt: '>', amp: '&' })[name])
    .replace(/\s/g, '');

test.each(Object.keys(RENDERERS))(
  'every table renders in %s, with its text as it was',
  async (name) => {
    const tables = [...(await tablesIn('en')), ...(await tablesIn('zh-hant'))];
    const rendered = tables.map((table) => {
      const [latex, markdown] = [toLatex(table), toMarkdownMaths(table)];
      expect(markdown).toBe(`$$${latex.slice(2, -2)}$$`);
      return RENDERERS[name](latex.slice(2, -2));
    });
    expect(rendered.join()).not.toMatch(/merror|mathcolor="red"/);
    expect(textOf(rendered[0])).toMatch(SEEN);
  },
);

test('every table compiles in LaTeX', async ({ skip }) => {
  if (!process.env.CI && spawnSync('pdflatex', ['--version']).error)
    skip('pdflatex is not installed');
  const cwd = mkdtempSync(join(tmpdir(), 'latex-'));
  const body = (await tablesIn('en')).map(toLatex).join('\n');
  writeFileSync(
    join(cwd, 'a.tex'),
    `\\documentclass{article}\\usepackage{amsmath}\\begin{document}\n${body}\n\\end{document}`,
  );
  execFileSync('pdflatex', ['-halt-on-error', 'a.tex'], { cwd });
  const text = execFileSync('pdftotext', ['-layout', 'a.pdf', '-'], { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  // LaTeX draws an underscore as a rule, which is no character.
  expect(text.replace(/my\s?dp/, 'my_dp').replace(/\s/g, '')).toMatch(SEEN);
});
