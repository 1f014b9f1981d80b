// LeetCode's examples, pasted whole into a practice problem, and the refusals of its own.
import { expect, test } from 'vitest';
import { writeInput } from '$lib/input/read-input';
import { attempt } from '$lib/input/refusal';
import { drillOf } from './drills';
import { readInput } from './read';

test.each([
  ['unique-paths', 'Input: m = 3, n = 7\nOutput: 28', '3 7'],
  ['triangle', 'Input: triangle = [[2],[3,4],[6,5,7]]\nOutput: 10', '2;3,4;6,5,7'],
  ['maximal-square', 'Input: matrix = [["0","1"],["1","0"]]\nOutput: 1', '01;10'],
  ['dungeon-game', 'Input: dungeon = [[-2,-3],[10,30]]\nOutput: 3', '-2,-3;10,30'],
  ['is-subsequence', 'Input: s = "abc", t = "ahbgdc"\nOutput: true', 'abc ahbgdc'],
  ['uncrossed-lines', 'Input: nums1 = [1,4,2], nums2 = [1,2,4]\nOutput: 2', '1,4,2 1,2,4'],
  ['interleaving-string', 'Input: s1 = "ab", s2 = "c", s3 = "acb"\nOutput: true', 'ab c acb'],
  ['interleaving-string', '输入：s1 = "", s2 = "", s3 = ""\n输出：true', '  '],
  ['interleaving-string', '"ab"\n"c"\n"acb"', 'ab c acb'],
  ['regular-expression-matching', 's = "aa", p = "a*"', 'aa a*'],
  ['regular-expression-matching', '**Input:** s = "ab", p = ".*"\n**Output:** true', 'ab .*'],
  ['regular-expression-matching', 'Input: s = aab, p = c*a*b', 'aab c*a*b'],
])('%s reads %j in any of its fields', async (id, text, meant) => {
  const { problem } = await drillOf(id);
  for (const field of Object.keys(problem.fields)) {
    const input = readInput(problem, { [field]: text }, 'typed');
    expect(Object.values(writeInput(problem, input, 'link')).join(' ')).toBe(meant);
  }
});

test.each([
  ['*a', 1],
  ['a**', 3],
  ['.*b**', 5],
])('the pattern %s has a star with nothing to repeat at place %i', async (p, place) => {
  const { problem } = await drillOf('regular-expression-matching');
  for (const from of ['typed', 'link']) {
    const refusal = attempt(() => readInput(problem, { p }, from));
    expect([refusal.message, refusal.params]).toEqual(['input.loneStar', { place }]);
  }
});
