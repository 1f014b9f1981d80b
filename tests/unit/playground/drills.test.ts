/** @module-tag thorough */
// The practice problems in the playground. With FULL_CHECK=1 every stage runs, which takes minutes.
import { beforeAll, describe, expect, test } from 'vitest';
import { check } from '$lib/playground/check/check';
import { repairs } from '$lib/playground/check/repair';
import { scriptOf, withoutTypes } from '$lib/playground/javascript/strip';
import { languageOf } from '$lib/playground/language';
import { meantFor } from '$lib/playground/meant-for';
import { menuIn } from '$lib/playground/problems.server';
import { recordCall } from '$lib/playground/protocol';
import { isUntouched, startersOf } from '$lib/playground/starters';
import { programListings } from '$lib/site/listings/generated.server';
import { drillIds, drillOf } from '../drills';
import { drillCorpus } from './corpus';
import { ask as askScript } from './javascript';
import { smallOnly } from './judges';
import { edit } from './mistakes';
import { ask, startClock } from './python';

/** Their programs here take time that grows with the square of the input. */
const AT_THE_LIMITS = ['longest-palindromic-substring', 'number-of-longest-increasing-subsequence'];

const menu = await menuIn('en');
const listed = menu.flatMap(([, members]) => members);
const quickly = (judge, stride) => (process.env.FULL_CHECK ? {} : smallOnly(judge, stride));

beforeAll(startClock);

test('they are one group of the menu, and each has programs here', () => {
  const [label, members] = menu.at(-1);
  expect([label, members.map(({ id }) => id).sort()]).toEqual(['Practice problems', drillIds]);
  expect(Object.keys(drillCorpus).sort()).toEqual(drillIds);
});

describe.each(drillIds)('%s', (id) => {
  let drill, judge, table;
  beforeAll(async () => {
    drill = await drillOf(id);
    judge = drill.judge;
    ({ table } = await programListings(id));
  });

  test('a solution as people write it passes', async () => {
    const options = AT_THE_LIMITS.includes(id) ? {} : quickly(judge, 3);
    for (const source of Object.values(drillCorpus[id].right))
      expect(await check(ask, source, judge, options)).toMatchObject({
        kind: 'pass',
        unfinished: 0,
      });
  });

  test('a typical mistake gives a wrong answer', async () => {
    for (const source of Object.values(drillCorpus[id].wrong)) {
      const result = await check(ask, source, judge);
      expect(result).toMatchObject({ kind: 'fail', note: 'smallest' });
      expect(result.failure.theirs.fault).toBeUndefined();
    }
  });

  test('our solution passes in each language', async () => {
    const [options, typed] = [smallOnly(judge, 10), table.ts.source];
    expect((await check(ask, table.py.source, judge, options)).kind).toBe('pass');
    expect((await check(askScript, scriptOf(typed).source, judge, options)).kind).toBe('pass');
    expect([typed, withoutTypes(typed)].map(languageOf)).toEqual(['typescript', 'javascript']);
  });

  test('each starter has the signature, and is known for what it is', async () => {
    const starters = startersOf(table.py.source, table.ts.source);
    const [own, names] = [listed.find((each) => each.id === id), Object.keys(drill.problem.fields)];
    expect(starters.javascript).toBe(`function ${judge.entry}(${names.join(', ')}) {\n    \n}\n`);
    for (const [language, code] of Object.entries(starters)) {
      expect(languageOf(code)).toBe(language);
      expect(isUntouched(code, Object.values(starters))).toBe(true);
      expect(meantFor(code, own, listed)).toEqual([]);
      expect(meantFor(code, undefined, listed)).toContain(own);
    }
    const call = judge.argumentsOf(drill.problem.defaults);
    expect((await recordCall(ask, starters.python, call, judge)).outcome).toEqual({
      value: 'None',
    });
  });
});

describe('in JavaScript and TypeScript', () => {
  const CENTRES = `var longestPalindrome = function (s) {
    let best = '';
    for (let centre = 0; centre < 2 * s.length - 1; centre++) {
      let [i, j] = [centre >> 1, (centre + 1) >> 1];
      while (i >= 0 && s[i] === s[j]) i--, j++;
      if (j - i - 1 >= best.length) best = s.slice(i + 1, j);
    }
    return best;
  };`;
  const GAME = `function stoneGameIII(stoneValue: number[]): string {
    const lead: number[] = Array(stoneValue.length + 1).fill(0);
    for (let i = stoneValue.length - 1; i >= 0; i--) {
      lead[i] = -Infinity;
      for (let j = i, taken = 0; j < Math.min(i + 3, stoneValue.length); j++)
        lead[i] = Math.max(lead[i], (taken += stoneValue[j]) - lead[j + 1]);
    }
    return lead[0] > 0 ? 'Alice' : lead[0] < 0 ? 'Bob' : 'Tie';
  }`;
  const POINTERS = `const isSubsequence = (s: string, t: string): boolean => {
    let found = 0;
    for (const letter of t) if (letter === s[found]) found++;
    return found === s.length;
  };`;
  const SQUARES = `function maximalSquare(matrix) {
    let side = 0;
    const dp = matrix.map((row) => row.map(() => 0));
    const at = (i, j) => dp[i]?.[j] ?? 0;
    matrix.forEach((row, i) => row.forEach((cell, j) => {
      if (cell === '1') dp[i][j] = 1 + Math.min(at(i - 1, j), at(i, j - 1), at(i - 1, j - 1));
      side = Math.max(side, dp[i][j]);
    }));
    return side * side;
  }`;

  test.each([
    [
      'longest-palindromic-substring',
      CENTRES,
      's.slice(i + 1, j)',
      's.slice(i + 1, j).toLowerCase()',
    ],
    ['stone-game-iii', GAME, 'lead[i] = -Infinity', 'lead[i] = 0'],
    ['is-subsequence', POINTERS, 'if (letter', 'while (letter'],
    ['maximal-square', SQUARES, "=== '1'", '=== 1'],
  ])('%s passes, and fails with a slip', async (id, code, from, to) => {
    const { judge } = await drillOf(id);
    const checked = (source, options) => check(askScript, scriptOf(source).source, judge, options);
    expect((await checked(code, quickly(judge))).kind).toBe('pass');
    expect(await checked(edit(code, from, to))).toMatchObject({ kind: 'fail', note: 'smallest' });
  });
});

test('a slip is repaired', async () => {
  const id = 'longest-continuous-increasing-subsequence';
  const [{ judge }, [source]] = [await drillOf(id), Object.values(drillCorpus[id].wrong)];
  const { failure } = await check(ask, source, judge);
  const { value } = await repairs(ask, source, judge, failure, smallOnly(judge)).next();
  expect(value.text).toContain('nums[i - 1] >= nums[i]');
});
