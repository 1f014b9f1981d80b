// The numbers that the lessons quote are worked out here, and then looked for in each edition.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { exact, grouped } from '$lib/i18n/numbers';
import { readFragment } from '$lib/links/fragment';
import { practice } from '$lib/problems/target-sum/practice';
import { record } from '$lib/trace/method';
import { countSigns } from './brute-force/target-sum';
import { problems } from './lessons';

const [GAME, SIGNS] = ['predict-the-winner', 'target-sum'];

/** Each term in en, zh-hans and zh-hant. */
const SHARED_TERMS = [
  ['dynamic programming', '动态规划', '動態規劃'],
  ['subproblem', '子问题', '子問題'],
  ['brute force', '暴力搜索', '暴力搜尋'],
  ['memoization', '记忆化搜索', '記憶化搜尋'],
  ['top-down', '自顶向下', '由上而下'],
  ['bottom-up', '自底向上', '由下而上'],
  ['base case', '边界条件', '邊界條件'],
  ['recurrence', '状态转移方程', '狀態轉移式'],
  ['rolling array', '滚动数组', '滾動陣列'],
];
const OWN_TERMS = {
  [GAME]: [
    ['state', '状态', '狀態'],
    ['optimal substructure', '最优子结构', '最佳子結構'],
    ['overlapping subproblems', '重叠子问题', '重疊子問題'],
    ['zero-sum', '零和博弈', '零和賽局'],
    ['minimax', '极小化极大', '極小化極大'],
    ['interval DP', '区间 DP', '區間 DP'],
  ],
  [SIGNS]: [
    ['subset sum', '子集和问题', '子集和問題'],
    ['0/1 knapsack', '0-1 背包', '0/1 背包'],
    ['capacity', '背包容量', '背包容量'],
    ['unbounded knapsack', '完全背包', '無限背包'],
    ['pseudo-polynomial', '伪多项式时间', '偽多項式時間'],
  ],
};

/** The numbers in a passage's words, without those in its code and addresses. */
const numbersIn = (text) => text.replace(/`.*?`|\]\(.*?\)/g, ' ').match(/−?\d+(,\d{3})*/g);

const linkIn = (text, lesson) => readFragment(text.match(/\]\((#.*?)\)/)[1], problems[lesson]).link;

/** The game's memo, with `empty` as its mark for "not computed". */
function memoWith(empty, nums) {
  const memo = nums.map(() => nums.map(() => empty));
  let calls = 0;
  function lead(i, j) {
    calls++;
    if (memo[i][j] === empty)
      memo[i][j] = i === j ? nums[i] : Math.max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1));
    return memo[i][j];
  }
  return { answer: lead(0, nums.length - 1), calls, memo };
}

/** The subset count with no `s ≥ x` condition, where a negative index wraps as in Python. */
function wrappedCount({ nums, target }) {
  const capacity = nums.reduce((a, b) => a + b, Number(target)) / 2;
  let row = [1, ...Array(capacity).fill(0)];
  for (const x of nums) row = row.map((count, s, above) => count + above.at(s - x));
  return row[capacity];
}

describe.each(locales.map(({ id }) => id))('%s', (locale) => {
  const prose = (lesson) => readFileSync(`content/${lesson}/${locale}.md`, 'utf8');
  const section = (lesson, id) =>
    prose(lesson)
      .split(/^## /m)
      .find((text) => text.includes(`{#${id}}`));
  const pitfall = (lesson, mark) =>
    section(lesson, 'pitfalls')
      .split('\n')
      .find((line) => line.includes(mark));

  const column = ['en', 'zh-hans', 'zh-hant'].indexOf(locale);
  test.skipIf(column < 0).each([GAME, SIGNS])('%s names its standard terms, in bold', (lesson) => {
    const terms = [...SHARED_TERMS, ...OWN_TERMS[lesson]].map((term) => term[column]);
    expect(terms.filter((term) => !prose(lesson).includes(`**${term}**`))).toEqual([]);
  });

  test('the subset recurrence has its condition, and the pitfall shows why', () => {
    expect(section(SIGNS, 'table')).toMatch(
      /`s ≥ x`[^]*<Recurrence places="add" \/>[^]*`x > s`.*`dp\[i-1\]\[s\]`/,
    );

    const text = pitfall(SIGNS, '`x > s`');
    const { method, input, step } = linkIn(text, SIGNS);
    const [wrong, correct] = [wrappedCount(input), countSigns(input)];
    expect(wrong).not.toBe(correct);
    expect(numbersIn(text)).toEqual([input.target, wrong, correct].map(exact));
    expect(step).toBe(record(problems[SIGNS].figures[method].run, input).length);
  });

  test('−1 for “not computed” costs calls on the linked input, but keeps the answer', () => {
    const text = pitfall(GAME, '#method=memo');
    const { nums } = linkIn(text, GAME).input;
    const [sound, faulty] = [memoWith(undefined, nums), memoWith(-1, nums)];
    const [, i, j] = text.match(/dp\[(\d)\]\[(\d)\]/);
    expect(sound.memo[i][j]).toBe(-1);
    expect(faulty.answer).toBe(sound.answer);
    expect(faulty.calls).toBeGreaterThan(sound.calls);
    expect(numbersIn(text)).toEqual(expect.arrayContaining([sound.calls, faulty.calls].map(exact)));
  });

  test('quotes the fewest zeros that overflow a signed 32-bit integer', () => {
    const ways = (zeros) =>
      record(problems[SIGNS].figures.sweep.run, { nums: Array(zeros).fill(0), target: 0n }).answer;
    let zeros = 1;
    while (ways(zeros) <= 2 ** 31 - 1) zeros++;
    expect(numbersIn(section(SIGNS, 'zeros'))).toEqual(
      expect.arrayContaining([zeros, ways(zeros)].map(grouped)),
    );
  });

  test.each([5, 20])('quotes the calls of the search and the memo on %i 1s', (n) => {
    const { search, memo } = practice.calls({ nums: Array(n).fill(1), target: 0n });
    expect(numbersIn(section(SIGNS, 'memo'))).toEqual(
      expect.arrayContaining([search, memo].map(grouped)),
    );
  });
});
