/** @module-tag thorough */
// The programs on each practice problem's page, compiled and run as LeetCode would run them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { randomLcg, range } from 'd3';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { inputsFrom } from '$lib/lesson/inputs';
import { languages } from '$lib/listings/listing';
import { answered } from '$lib/playground/check/cases';
import { programListings } from '$lib/site/listings/generated.server';
import { atOnce } from '$lib/trace/slices';
import { drillIds, drillOf } from './drills';
import { runners } from './listings/runners';
import { printedBy } from './notation/whole-programs';

const root = mkdtempSync(join(tmpdir(), 'drill-programs-'));
afterAll(() => rmSync(root, { recursive: true }));

/** No chain of calls is longer than the table is large, and a far longer one overflows the stack. */
const MEMO_CELLS = 4000;

function casesFor(judge) {
  const { domain, examples } = judge;
  const draw = randomLcg(0.24);
  const small = domain.small();
  const stride = Math.ceil(small.length / 150);
  const shaped = (length, pattern) => domain.shaped({ length, span: 1, level: 1, pattern });
  const middling = [
    ...range(0, 0.7, 0.02).map((scale) => domain.random(draw, scale)),
    // The largest and the least values, which show an overflow.
    ...[0, 0.4].flatMap((length) => [() => 0, () => 1, draw].map((each) => shaped(length, each))),
  ];
  return [
    ...atOnce(answered(judge, [...examples, ...small.filter((_, at) => at % stride === 0)])),
    ...atOnce(answered(judge, middling, { cells: 20_000 })),
    ...atOnce(answered(judge, [shaped(1, () => 1)], { cells: 200_000 })),
    ...atOnce(answered(judge, [shaped(1, draw)])),
  ];
}

const drills = new Map();
beforeAll(async () => {
  for (const id of drillIds) {
    const { problem, judge } = await drillOf(id);
    drills.set(id, { problem, programs: await programListings(id), cases: casesFor(judge) });
  }
}, 300_000);

/** To the Java and C++ runners, a row of `char` is sent as a string is. */
function argumentsOf(problem, input, language) {
  return Object.entries(inputsFrom(problem, input)).map(([name, value]) =>
    problem.signature.objects?.[name] === 'char[][]' && ['java', 'cpp'].includes(language)
      ? value.map((row) => row.join(''))
      : value,
  );
}

/** The judge writes an answer as Python would, and a runner as `String` does. */
const asPrinted = (text) => (text.startsWith('"') ? JSON.parse(text) : text.toLowerCase());

describe.each(Object.keys(languages))('in %s', (language) => {
  const { needs, run } = runners[language];
  beforeEach(({ skip }) => {
    if (!process.env.CI && spawnSync(needs, ['--version']).error) skip(`${needs} is not installed`);
  });

  test('both programs of every practice problem give the right answers', async () => {
    const jobs = [...drills].flatMap(([id, { problem, programs, cases: all }]) =>
      ['table', 'memo'].map((method) => {
        const cases = all.filter(({ answer }) => method === 'table' || answer.cells <= MEMO_CELLS);
        return {
          name: `${id} ${method}`,
          cases,
          source: programs[method][language].source,
          entry: problem.signature.name,
          calls: cases.map(({ input }) => argumentsOf(problem, input, language)),
        };
      }),
    );
    const rows = await run(jobs, mkdtempSync(join(root, language)));
    jobs.forEach(({ name, cases }, job) => {
      const wrong = cases.flatMap(({ call, answer: { text, others = [] } }, at) =>
        [text, ...others].map(asPrinted).includes(rows[job][at])
          ? []
          : `${call.slice(0, 200)} gives ${rows[job][at]}, not ${text}`,
      );
      expect.soft(cases.length, name).toBeGreaterThan(10);
      expect.soft(wrong, name).toEqual([]);
    });
  }, 300_000);
});

test('the TypeScript programs pass a strict check of their types, and print nothing', async () => {
  const sources = [...drills.values()].flatMap(({ programs: { table, memo } }) => [
    table.ts.source,
    memo.ts.source,
  ]);
  expect(await printedBy.ts(sources, mkdtempSync(join(root, 'types')))).toBe('');
});

test('each has plain loops, unless its order depends on the values in its input', () => {
  const without = drillIds.filter((id) => !drills.get(id).programs.hasLoops);
  expect(without).toEqual(['longest-increasing-path']);
});

test.for([
  [
    'longest-palindromic-substring',
    'def longestPalindrome(self, s: str) -> str:',
    'public String longestPalindrome(String s) {',
    'string longestPalindrome(string s) {',
    'function longestPalindrome(s: string): string {',
  ],
  [
    'maximal-square',
    'def maximalSquare(self, matrix: list[list[str]]) -> int:',
    'public int maximalSquare(char[][] matrix) {',
    'int maximalSquare(vector<vector<char>>& matrix) {',
    'function maximalSquare(matrix: string[][]): number {',
  ],
  [
    'triangle',
    'def minimumTotal(self, triangle: list[list[int]]) -> int:',
    'public int minimumTotal(List<List<Integer>> triangle) {',
    'int minimumTotal(vector<vector<int>>& triangle) {',
    'function minimumTotal(triangle: number[][]): number {',
  ],
  [
    'ones-and-zeroes',
    'def findMaxForm(self, strs: list[str], m: int, n: int) -> int:',
    'public int findMaxForm(String[] strs, int m, int n) {',
    'int findMaxForm(vector<string>& strs, int m, int n) {',
    'function findMaxForm(strs: string[], m: number, n: number): number {',
  ],
  [
    'domino-and-tromino-tiling',
    'def numTilings(self, n: int) -> int:',
    'public int numTilings(int n) {',
    'int numTilings(int n) {',
    'function numTilings(n: number): number {',
  ],
])("%s has LeetCode's signature", ([id, ...headers]) => {
  const { table, memo } = drills.get(id).programs;
  Object.keys(languages).forEach((language, at) => {
    expect(table[language].source).toContain(headers[at]);
    expect(memo[language].source).toContain(headers[at]);
  });
});
