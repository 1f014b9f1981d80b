// Answers that are texts, and inputs with several right answers.
import { describe, expect, test } from 'vitest';
import { answered } from '$lib/playground/check/cases';
import { inScript } from '$lib/playground/check/reference';
import { siftSources, tryCases } from '$lib/playground/protocol';
import { atOnce } from '$lib/trace/slices';
import { check } from '$lib/whiteboard/verdict/check';
import { drillOf } from '../drills';
import { ask as askScript } from './javascript';
import { ask as askPython } from './python';

const { judge, problem, formulaFor } = await drillOf('longest-palindromic-substring');
const casesFor = (word) => atOnce(answered(judge, [{ s: [...word] }]));
const OPTIONS = { fresh: true, asPython2: false, isLarge: false, seconds: 10 };
const inPython = (value) => `def longestPalindrome(s): return ${value}`;

describe.each([
  ['Python', askPython, inPython],
  ['JavaScript', askScript, (value) => `function longestPalindrome(s) { return ${value}; }`],
])('in %s', (_, ask, returning) => {
  const isRight = async (cases, value) =>
    (await tryCases(ask, returning(value), cases, judge, OPTIONS)).outcomes[0].isRight;

  test.each([
    ['babad', '"bab"', true],
    ['babad', '"aba"', true],
    ['babad', '"bad"', false],
    ['babad', '["b", "a", "b"]', false],
    ['1', '"1"', true],
    ['1', '1', false],
    ['AA', '"AA"', true],
    ['AA', '"aa"', false],
  ])('for %s, %s is right: %s', async (word, value, expected) => {
    expect(await isRight(casesFor(word), value)).toBe(expected);
  });

  test('a text is not taken for a number', async () => {
    const cases = [{ call: '"a"', answer: { text: '1' } }];
    expect([await isRight(cases, '1'), await isRight(cases, '"1"')]).toEqual([true, false]);
  });
});

test('the search for a repair takes any right answer', async () => {
  const sources = ['"bab"', '"aba"', '"b"'].map(inPython);
  for (const [at, source] of sources.entries())
    expect(await siftSources(askPython, [source], casesFor('babad'), judge, 10)).toEqual([at < 2]);
});

test('only truth values are spelled differently in JavaScript', () => {
  expect(['True', '"True"', '"Alice"'].map(inScript)).toEqual(['true', '"True"', '"Alice"']);
});

test('a recurrence that fails is told of every right answer', async () => {
  const text = 'answer = s if s[0] == s[len(s)-1] else s[0:2]';
  const { failure } = await check(formulaFor(text), judge, problem);
  expect(failure.rights).toEqual(failure.input.s);
  expect(failure.rights).toHaveLength(2);
});
