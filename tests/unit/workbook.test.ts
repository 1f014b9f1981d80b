import { range, randomLcg } from 'd3';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { translator } from '$lib/i18n/translate';
import { DIFFICULTIES, FAMILIES } from '$lib/lesson/kinds';
import { itemsIn } from '$lib/workbook/items.server';
import { CHOICES, filtered, readFilters, writeFilters } from '$lib/workbook/list/filters';
import { NUMBERS } from '$lib/workbook/list/lists';
import english from '$lib/workbook/messages/en/workbook.json';
import { deal } from '$lib/workbook/round/deal';
import { clockFace, dateIn, helpInWords } from '$lib/workbook/words';

const items = itemsIn('en');
const course = filtered(items, { list: 'course' });
const idsOf = (some) => some.map(({ id }) => id);

describe('the problems', () => {
  test('each has a known family and difficulty, the same in every locale', () => {
    const kinds = (locale) => itemsIn(locale).map((item) => ({ ...item, title: '' }));
    for (const { family, difficulty } of items) {
      expect(FAMILIES).toContain(family);
      expect(DIFFICULTIES).toContain(difficulty);
    }
    for (const { id } of locales) expect(kinds(id)).toEqual(kinds('en'));
  });

  test('the course meets every family', () => {
    expect(new Set(course.map(({ family }) => family))).toEqual(new Set(FAMILIES));
  });

  test('they are in order of number, with the classics last', () => {
    const numbers = items.map(({ leetcode }) => leetcode ?? 10_000);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
  });

  test('each links to the section after its activity', () => {
    const solutions = Object.fromEntries(items.map(({ id, solution }) => [id, solution]));
    expect(solutions).toMatchObject({
      'rod-cutting': 'twist',
      'house-robber': 'choice',
      'cut-a-stick': 'state',
    });
    expect(Object.values(solutions)).not.toContain('problem');
  });
});

describe('the lists', () => {
  /** The numbers of the practice problems that are on LeetCode. */
  const DRILLS = [
    509, 213, 740, 790, 279, 343, 96, 674, 152, 673, 132, 410, 121, 122, 123, 188, 714, 62, 120,
    221, 174, 329, 392, 1035, 583, 97, 10, 474, 879, 647, 5, 1312, 1547, 1140, 1406,
  ];

  test.each([
    ['neetcode', 23, 15],
    ['carl', 37, 20],
  ])('%s has %i problems: %i in the course, and the rest for practice', (list, all, taught) => {
    const inCourse = filtered(course, { list }).map(({ leetcode }) => leetcode);
    const forPractice = NUMBERS[list].filter((number) => DRILLS.includes(number));
    expect(NUMBERS[list]).toHaveLength(all);
    expect(inCourse).toHaveLength(taught);
    expect(new Set([...inCourse, ...forPractice]).size).toBe(all);
  });

  test('every practice problem has one of those numbers, or none', () => {
    const drills = items.filter(({ isInCourse, leetcode }) => !isInCourse && leetcode);
    expect(drills.length).toBeGreaterThan(0);
    expect(DRILLS).toEqual(expect.arrayContaining(drills.map(({ leetcode }) => leetcode)));
    expect(course).toHaveLength(34);
  });
});

describe('filters', () => {
  test('all of them must hold', () => {
    expect(filtered(items, {})).toEqual(items);
    expect(
      idsOf(filtered(items, { list: 'neetcode', difficulty: 'hard', family: 'range' })),
    ).toEqual(['burst-balloons']);
    expect(filtered(items, { family: 'set', difficulty: 'easy' })).toEqual([]);
  });

  test('they go into the address and come back', () => {
    const filters = { list: 'carl', difficulty: 'easy', family: 'stock', show: 'families' };
    expect(writeFilters(filters)).toBe('#list=carl&difficulty=easy&family=stock&show=families');
    expect(readFilters(writeFilters(filters))).toEqual(filters);
    expect(writeFilters(readFilters(''))).toBe('');
  });

  test.each(['#due', '#family=toString&list=%&difficulty='])('%s filters nothing', (hash) => {
    expect(readFilters(hash)).toEqual({});
  });

  test('every choice has a name', () => {
    for (const [name, choices] of Object.entries(CHOICES))
      for (const choice of choices) expect(english).toHaveProperty([`${name}.${choice}`]);
  });
});

describe('dealing', () => {
  /** Deals many times. The reader gives up on each problem, or else solves it. */
  function play({ scope = 'met', met = [], solved = [], solves = false, count, seed = 0.5 }) {
    const [dealt, draw] = [[], randomLcg(seed)];
    const isSolved = (id) => solved.includes(id) || (solves && dealt.includes(id));
    return range(count).map(() => {
      const item = deal(course, scope, { met: new Set(met), dealt, isSolved }, draw);
      dealt.push(item.id);
      return item;
    });
  }
  const seeds = range(0.01, 1, 0.05);

  test('keeps to the families that were met, and changes family while it can', () => {
    for (const seed of seeds) {
      const families = play({ met: ['tree', 'graph'], count: 4, seed }).map(({ family }) => family);
      expect(['tree,graph,tree,graph', 'graph,tree,graph,tree']).toContain(families.join());
    }
  });

  test.each(['met', 'easy'])('with no family met, %s gives easy problems', (scope) => {
    for (const { difficulty } of play({ scope, count: 10 })) expect(difficulty).toBe('easy');
  });

  test.each([true, false])('deals every problem before it repeats one (solved: %s)', (solves) => {
    const dealt = play({ scope: 'all', solves, count: solves ? course.length : 25 });
    expect(new Set(dealt).size).toBe(dealt.length);
  });

  test('deals the one unsolved problem first, but lets it rest after it is given up', () => {
    const solved = idsOf(course).filter((id) => id !== 'knapsack');
    const dealt = idsOf(play({ scope: 'all', solved, count: 7 }));
    expect(dealt.map((id) => id === 'knapsack')).toEqual([true, ...Array(5).fill(false), true]);
  });

  test('leaves a family’s hard problem until last', () => {
    for (const seed of seeds)
      expect(play({ met: ['row'], solves: true, count: 5, seed }).at(-1).id).toBe('job-scheduling');
  });

  test('repeats a problem at once only if there is no other', () => {
    expect(idsOf(play({ met: ['game'], count: 2 }))).toEqual(Array(2).fill('predict-the-winner'));
    const dealt = play({ met: ['tree'], count: 12 });
    expect(dealt.filter((item, at) => item === dealt[at - 1])).toEqual([]);
  });
});

test.each([
  [[], 'no help'],
  [['hint-1'], 'help: 1 hint'],
  [['hint-1', 'hint-2', 'solution'], 'help: 2 hints, the solution'],
  [['earlier', 'repair'], 'help: a suggested repair, your earlier code'],
  [['from-a-later-release'], 'with help'],
])('the help %j is told as "%s"', (help, words) => {
  expect(helpInWords(help, translator(english))).toBe(words);
});

test('times and dates are written as each edition writes them', () => {
  const day = new Date(2027, 0, 9).getTime();
  expect([0, 65.9, 3725].map(clockFace)).toEqual(['0:00', '1:05', '62:05']);
  expect(locales.map((locale) => dateIn(locale, day).replaceAll('\u00a0', ' '))).toEqual([
    '9 Jan 2027',
    '2027 年 1 月 9 日',
    '2027 年 1 月 9 日',
  ]);
});
