import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { courseIn } from '$lib/site/course/course.server';
import { findableDrillsIn } from '$lib/site/course/drills.server';
import { findProblems } from '$lib/site/course/find';

describe.each(locales.map(({ id }) => id))('in %s', async (locale) => {
  const course = await courseIn(locale);
  const problems = [...course, ...(await findableDrillsIn(locale))];
  const found = (typed) => findProblems(problems, typed).map(({ id }) => id);

  test('every problem comes first for its number, its id and its title', () => {
    for (const { id, title, leetcode } of problems) {
      for (const typed of [id, title, String(leetcode ?? title)]) expect(found(typed)[0]).toBe(id);
    }
  });

  test.each([
    '494',
    ' ４９４ ',
    '#494',
    'LC494',
    'LeetCode 494',
    '494. Target Sum',
    'TARGET\u00a0sum\u200b',
    'target su',
    '力扣第494题',
    '494目标和',
    '目標和',
    'https://leetcode.com/problems/target-sum/description/?envType=list',
    'https://leetcode.cn/problems/target-sum/',
  ])('%j finds Target Sum', (typed) => expect(found(typed)[0]).toBe('target-sum'));

  test.each([
    ['lcs', 'longest-common-subsequence'],
    ['LIS', 'longest-increasing-subsequence'],
    ['coin change 2', 'coin-change-ii'],
    ['01背包', 'knapsack'],
    ['0/1 knapsack', 'knapsack'],
    ['72. Edit Distance Medium', 'edit-distance'],
    ['72. Edit Distance\n58.9%\nMed.', 'edit-distance'],
    ['72. 编辑距离 中等', 'edit-distance'],
    ['edit distnace', 'edit-distance'],
    ['knapsak', 'knapsack'],
    ['burst baloons', 'burst-balloons'],
    ['Levenshtein', 'edit-distance'],
    ['5', 'longest-palindromic-substring'],
    ['house robber 2', 'house-robber-ii'],
    ['打家劫舍 II', 'house-robber-ii'],
    ['house robber', 'house-robber'],
  ])('%j finds %s', (typed, id) => expect(found(typed)[0]).toBe(id));

  test.each([
    ['knapsack', 'knapsack'],
    ['背包问题', 'knapsack'],
    ['interval DP', 'range'],
    ['區間', 'range'],
  ])('%j finds the whole part', (typed, part) => {
    const ids = course.filter((entry) => entry.part === part).map(({ id }) => id);
    expect(found(typed)).toEqual(expect.arrayContaining(ids));
  });

  test.each([5, 10, 62, 121])('%i comes before the numbers that begin with it', (leetcode) => {
    const longer = { id: 'longer', title: 'Longer', leetcode: leetcode * 10 + 1, names: [] };
    const exact = { id: 'exact', title: 'Exact', leetcode, names: [] };
    expect(findProblems([...course, longer, exact], String(leetcode))[0]).toBe(exact);
  });

  test('a family finds its practice problems too', () => {
    expect(found('ranges')).toContain('cut-a-stick');
  });

  test.each(['9999', 'two sum tree', '(*', '494 stairs'])('%j finds nothing', (typed) => {
    expect(found(typed)).toEqual([]);
  });
});
