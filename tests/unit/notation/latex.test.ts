import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import katex from 'katex';
import { expect, onTestFinished, test } from 'vitest';
import { formulaOf } from '$lib/notation/check/check';
import { formulaAsLatex } from '$lib/notation/print/latex';
import { EXAMPLES } from '$lib/whiteboard/examples';
import { texts } from './boards';
import { expressionsOf, INPUTS } from './expressions';

const latexOf = (text, inputs = {}) =>
  formulaAsLatex(formulaOf(text, Object.keys(inputs)), { if: 'if', otherwise: 'otherwise' });

const AWKWARD =
  'my_s = "a_b%#$&{}~^\\\\input"\nf_1[i] = len(my_s) if my_s != "}$"\nanswer = f_1[0]';
const all = [
  ...texts.map(({ text, inputs }) => latexOf(text, inputs)),
  latexOf(AWKWARD),
  ...fc
    .sample(fc.oneof(...Object.values(expressionsOf(false))), 60)
    .map((expression) => latexOf(`${INPUTS}\nanswer = ${expression}`)),
];

test('a recurrence is one cases environment', () => {
  expect(latexOf(EXAMPLES.knapsack)).toMatchInlineSnapshot(`
    "\\[
    \\begin{aligned}
    n &= \\operatorname{len}(w) \\\\
    \\mathit{OPT}[i][c] &= \\begin{cases}
      0 & \\text{if } i = 0 \\\\
      \\mathit{OPT}[i - 1][c] & \\text{if } w[i - 1] > c \\\\
      \\max(\\mathit{OPT}[i - 1][c],\\; \\mathit{OPT}[i - 1][c - w[i - 1]] + v[i - 1]) & \\text{otherwise}
    \\end{cases} \\\\
    \\text{answer} &= \\mathit{OPT}[n][W]
    \\end{aligned}
    \\]"
  `);
});

test('KaTeX reads every export', () => {
  for (const tex of all)
    expect(
      katex.renderToString(tex.slice(2, -2), { displayMode: true, strict: 'error' }),
      tex,
    ).toContain('katex');
});

test('LaTeX compiles every export', { tags: 'thorough' }, ({ skip }) => {
  if (!process.env.CI && spawnSync('pdflatex', ['--version']).error)
    skip('pdflatex is not installed');
  const cwd = mkdtempSync(join(tmpdir(), 'cases-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const head = String.raw`\documentclass{article}\usepackage{amsmath}\begin{document}`;
  writeFileSync(join(cwd, 'a.tex'), [head, ...all, '\\end{document}'].join('\n\n'));
  expect(String(execFileSync('pdflatex', ['-halt-on-error', 'a.tex'], { cwd }))).toContain(
    'Output written',
  );
});
