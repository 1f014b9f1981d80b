import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { compileLesson } from '$lib/markdown/plugin';

/** The text that Svelte will show. An expression shows up as "!". */
async function shown(markdown) {
  const textOf = (node) =>
    node.type === 'Text'
      ? node.data
      : node.type === 'ExpressionTag'
        ? '!'
        : node.fragment.nodes.map(textOf).join('');
  return textOf(parse(await compileLesson(markdown, 'lesson.md'), { modern: true })).trim();
}

test.each([
  'The set {1, 2, 3} and { } and {#if}',
  'dp[i][j-w[i]] and dp[i][j]',
  'When i < j, or i<j and j>i, or a & b',
  '{x} starts a line',
  '“引号” and "quotes" and i--',
])('%j stays as written', async (text) => expect(await shown(text)).toBe(text));

test('a line break inside Chinese adds no space', async () => {
  expect(await shown('第一句，\n第二句。\n**重点**')).toBe('第一句，第二句。重点');
  expect(await shown('one\ntwo')).toBe('one\ntwo');
});

test('a bar in a table’s code span does not split the cell', async () => {
  expect(await shown('| a | b |\n|---|---|\n| `x | y` | z |')).toContain('x | y');
});

test('maths and code are rendered, braces and all', async () => {
  expect(await shown('$\\{x\\}^{2}$')).toBe('{x}2');
  expect(await shown('```python\nmemo = {0: 1}\n```')).toBe('memo = {0: 1}');
});

test('a heading takes its id, and must have one', async () => {
  expect(await compileLesson('## 表格 {#table}', 'lesson.md')).toContain(
    '<h2 id="table">表格</h2>',
  );
  await expect(compileLesson('\n## Table', 'lesson.md')).rejects.toThrow('lesson.md:2');
});
