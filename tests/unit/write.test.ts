import { existsSync, readFileSync } from 'node:fs';
import { filesOf } from 'virtual:lesson-files';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { translator } from '$lib/i18n/translate';
import { formulaOf } from '$lib/notation/check/check';
import { casesOf } from '$lib/playground/check/cases';
import { atOnce } from '$lib/trace/slices';
import { judgeFor } from '$lib/whiteboard/judge';
import { loadProblemWords } from '$lib/whiteboard/messages';
import { check } from '$lib/whiteboard/verdict/check';
import { claimsAbout } from '$lib/whiteboard/verdict/claims';
import { solutionInWords } from '$lib/whiteboard/verdict/solution';
import { comparedFigure } from '$lib/whiteboard/views/compare';
import { withBuilt } from '$lib/write/built';
import { starterOf } from '$lib/write/starter';
import { loadMessages } from '$lib/i18n/catalog';
import { problems } from './lessons';
import { inputsFor, runOf } from './notation/boards';

const ids = Object.keys(problems);
const THOROUGH = { tags: ['thorough'], timeout: 60_000 };
const judgeOf = (id) =>
  judgeFor({ id, lesson: { problem: problems[id] }, signature: { name: 'solve' } });
const oursOf = async (id) => (await (await filesOf(id))['./recurrence.dp']()).text;

async function outcomeOf(id, text) {
  const problem = problems[id];
  return check(formulaOf(text, Object.keys(problem.fields)), await judgeOf(id), problem);
}

describe('Check', () => {
  const SUFFIXES = `f[i] = 0 if i >= len(nums)
f[i] = max(f[i+1], f[i+2] + nums[i])
answer = f[0]`;

  test('passes a right recurrence with another state', async () => {
    const { passed, ...rest } = await outcomeOf('house-robber', SUFFIXES);
    expect(passed).toBeGreaterThan(500);
    expect(rest).toEqual({ untried: 0 });
  });

  test('fails a wrong one on the smallest input', async () => {
    const { failure } = await outcomeOf('house-robber', SUFFIXES.replace('i+2', 'i+1'));
    expect(failure).toEqual({ input: { nums: [1, 1] }, rights: [1], theirs: 2 });
  });

  test('shrinks a failure that only a larger input shows', async () => {
    const text = SUFFIXES.replace('f[0]', 'f[0] + int(len(nums) > 14)');
    expect((await outcomeOf('house-robber', text)).failure.input.nums).toEqual(Array(15).fill(0));
  });

  test('stops a state that holds a running sum, and counts its cells', async () => {
    const text = `f[i][s] = s if i >= len(nums)
f[i][s] = max(f[i+1][s], f[i+2][s+nums[i]])
answer = f[0][0]`;
    const { failure, stopped, excess } = await outcomeOf('house-robber', text);
    expect([failure, Boolean(stopped)]).toEqual([undefined, true]);
    expect(excess.ours).toBe(excess.input.nums.length + 1);
    expect(excess.theirs).toBe(runOf(text, excess.input).store.count);
  });

  test.each(ids)('passes the text of %s, with no remark', THOROUGH, async (id) => {
    const { failure, stopped, excess } = await outcomeOf(id, await oursOf(id));
    expect([failure, stopped, excess]).toEqual([undefined, undefined, undefined]);
  });

  const SIGNED = `f[i][s] = int(s == target) if i == len(nums)
f[i][s] = f[i+1][s+nums[i]] + f[i+1][s-nums[i]]
answer = f[0][0]`;
  const BY_KIND = `f[0][a] = 0 if a == 0 else inf
f[i][a] = min(f[i-1][a], f[i][a-coins[i-1]] + 1 if coins[i-1] <= a)
answer = -1 if f[len(coins)][amount] == inf else f[len(coins)][amount]`;
  const WITH_PREVIOUS = `f[i][p] = 0 if i == len(nums)
f[i][p] = max(f[i+1][p], f[i+1][i] + 1 if p < 0 or nums[p] < nums[i])
answer = f[0][-1]`;
  const BY_SET = `f[m] = max(0, f[m | 1 << k] + values[k] for k in 0..len(weights)-1
  if not m >> k & 1 and weights[k] + sum(weights[x] for x in 0..len(weights)-1 if m >> x & 1) <= capacity)
answer = f[0]`;

  test.each([
    ['target-sum', SIGNED, {}],
    ['coin-change', BY_KIND, {}],
    ['longest-increasing-subsequence', WITH_PREVIOUS, { hasExcess: true }],
    ['knapsack', BY_SET, { isStopped: true, hasExcess: true }],
  ])('weighs a larger right state for %s', THOROUGH, async (id, text, wanted) => {
    const { failure, stopped, excess } = await outcomeOf(id, text);
    expect(failure).toBeUndefined();
    expect({ isStopped: stopped && true, hasExcess: excess && true }).toEqual(wanted);
  });
});

describe('the right solution in words', () => {
  const told = async (id, input, locale = 'en') =>
    solutionInWords(await judgeOf(id), problems[id], input, await loadProblemWords(locale, id));

  test('is that of each default input', async () => {
    const all = await Promise.all(ids.map((id) => told(id, problems[id].defaults)));
    expect(Object.fromEntries(ids.map((id, at) => [id, all[at]]))).toMatchSnapshot();
  });

  test.each([
    ['house-robber', { nums: [2, 1] }, 'rob house 1'],
    ['climbing-stairs', { n: 3 }, 'the ways are 1 + 1 + 1; 2 + 1; 1 + 2'],
    ['coin-change', { coins: [2], amount: 0 }, 'no coin is needed'],
    ['coin-change', { coins: [2], amount: 3 }, 'these coins cannot make that amount'],
    ['partition-equal-subset-sum', { nums: [1, 2] }, 'every split gives two different sums'],
    ['edit-distance', { word1: [], word2: [...'ab'] }, 'insert “ab”'],
    ['stock-with-cooldown', { prices: [1, 2] }, 'buy at 1 on day 0, sell at 2 on day 1'],
  ])('%s, %j', async (id, input, words) => expect(await told(id, input)).toBe(words));

  test.each(ids)('can be told for the small inputs of %s', THOROUGH, async (id) => {
    const judge = await judgeOf(id);
    const cases = (await casesOf(judge, 'small')).slice(0, 150);
    for (const { id: locale } of locales)
      for (const { input, answer } of cases) {
        const words = await told(id, input, locale);
        expect(words ?? '').not.toMatch(/[{}]|undefined|NaN/);
        if (id !== 'last-stone-weight-ii' || locale !== 'en') continue;
        const lost = [...words.matchAll(/smash (\d+) with (\d+)/g)].map(([, a, b]) =>
          Math.min(a, b),
        );
        const left = [...input.stones, ...lost.map((each) => -2 * each)].reduce((a, b) => a + b);
        expect(String(left)).toBe(answer.text);
      }
  });
});

describe('a meaning', () => {
  async function claimsOf(id, text) {
    const messages = [await loadMessages('en', 'playground', id), await loadProblemWords('en', id)];
    const run = runOf(text, inputsFor(id));
    const meanings = (await judgeOf(id)).meanings(problems[id].defaults);
    const claims = claimsAbout(run, meanings, translator(Object.assign({}, ...messages)));
    const fits = (claim) => atOnce(comparedFigure(run, claim)).recorded.difference === undefined;
    return claims.filter(fits).map(({ claim }) => claim);
  }

  test('is put in the reader’s own names, either way round', async () => {
    const text = `best[room][0] = 0
best[room][k] = max(best[room][k-1], best[room-weights[k-1]][k-1] + values[k-1] if weights[k-1] <= room)
answer = best[capacity][len(weights)]`;
    expect(await claimsOf('knapsack', text)).toEqual([
      'best[room][k] is the most value that fits in a capacity of room, choosing among the first k items of weights',
    ]);
  });

  test.each(ids)('fits the text of %s', THOROUGH, async (id) => {
    expect(await claimsOf(id, await oursOf(id))).not.toEqual([]);
  });
});

describe('the starter', () => {
  test('leaves blank the cases that read cells, then the answer, then the base cases', async () => {
    const text = await oursOf('edit-distance');
    expect(starterOf(text, 4)).toBe(
      'dp[0][j] = j\ndp[i][0] = \ndp[i][j] = \ndp[i][j] = \nanswer = ',
    );
    expect(starterOf(text, 2)).toMatch(/= i\ndp\[i\]\[j\] = \ndp\[i\]\[j\] = \nanswer = dp/);
  });

  test('has more blanks from lesson to lesson, and a challenge has none of it', () => {
    const pages = ids.map((id) => readFileSync(`content/${id}/en.md`, 'utf8'));
    const blanksIn = (page) =>
      Number(/name="Derive".*?(?:blanks="(\d+)")? \/>/.exec(page)[1] ?? Infinity);
    const orderOf = (page) => Number(/^order: (\d+)/m.exec(page)[1]);
    const lessons = pages.filter((page) => !page.includes('challenge: true'));
    const blanks = lessons.sort((a, b) => orderOf(a) - orderOf(b)).map(blanksIn);
    // The last lesson gives its base cases again, because they show how sets are typed.
    expect(blanks).toEqual([1, 1, 2, 2, 2, 2, 3, 3, 4, ...Array(7).fill(Infinity), 2]);
    expect(pages.filter((page) => page.includes('blanks='))).toHaveLength(10);
    expect(starterOf('dp[0] = 0', undefined)).toBe('');
  });
});

test('what the builder writes keeps what was typed, as comments', () => {
  const first = withBuilt('dp[0] = 0\nmine = 1\n# note', 'dp[1] = 1', ['dp[0] = 0'], 'Typed:');
  expect(first).toBe('dp[1] = 1\n\n# Typed:\n# mine = 1\n# note');
  expect(withBuilt(first, 'dp[2] = 2', ['dp[1] = 1'], 'Typed:')).toBe(
    first.replace(/1\] = 1/, '2] = 2'),
  );
  expect(withBuilt('', 'dp[1] = 1', [], 'Typed:')).toBe('dp[1] = 1');
});

// The activity has one catalogue, so such a message would be shown in the place of the whiteboard's.
test.each(ids)('the parts of %s use no key of the whiteboard', (id) => {
  const keysIn = (folder, area) =>
    Object.keys(JSON.parse(readFileSync(`${folder}/messages/en/${area}.json`, 'utf8')));
  const taken = ['board', 'faults', 'check', 'programs', 'help'].flatMap((area) =>
    keysIn('src/lib/whiteboard', area),
  );
  const hasParts = existsSync(`content/${id}/parts.dp`);
  const keys = [
    ...keysIn('src/lib/i18n', 'builder'),
    ...(hasParts ? keysIn(`content/${id}`, 'builder') : []),
  ];
  expect(keys.filter((key) => taken.includes(key))).toEqual([]);
});
