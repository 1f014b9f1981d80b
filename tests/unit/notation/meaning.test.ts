import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formulaOf } from '$lib/notation/check/check';
import { Fault, orFault } from '$lib/notation/fault';
import { nameOf } from '$lib/notation/formula';
import { printedFormula } from '$lib/notation/print/text';
import { spelled } from '$lib/notation/run/datum';
import { tableSequence } from '$lib/notation/run/sequence';
import { atOnce } from '$lib/trace/slices';
import { casesOf } from '../brute-forces';
import { problems, sweepOf } from '../lessons';
import { answerTo, inputsFor, runOf, texts } from './boards';
import { expressionsOf, INPUTS } from './expressions';
import { course } from '../facts';
import { others } from './recurrences';

for (const id of Object.keys(problems))
  test(`${id}, as a text, agrees with brute force`, sweepOf(id), () => {
    const { cases, answers } = casesOf(id);
    expect(cases.map((input) => String(runOf(course[id], inputsFor(id, input)).answer))).toEqual(
      answers,
    );
  });

test.each(Object.entries(others))('%s gives its known answer', (_, [text, answer]) => {
  expect(runOf(text).answer).toBe(answer);
});

const anyExpression = fc.oneof(...Object.values(expressionsOf(false)));

test('random expressions have the values that Python gives them', ({ skip }) => {
  if (!process.env.CI && spawnSync('python3', ['--version']).error)
    skip('python3 is not installed');
  const expressions = fc.sample(anyExpression, 2500);
  const program = `import json, sys\n${INPUTS}
for line in json.load(sys.stdin):
    try: print(json.dumps(eval(line)))
    except ZeroDivisionError: print("zero")`;
  const python = spawnSync('python3', ['-W', 'ignore', '-c', program], {
    input: JSON.stringify(expressions),
    encoding: 'utf8',
  });
  const ours = expressions.map((expression) => {
    const run = orFault(() => runOf(`${INPUTS}\nanswer = ${expression}`));
    return `${expression} → ${run instanceof Fault ? run.key : spelled(run.answer)}`;
  });
  const theirs = python.stdout
    .trim()
    .split('\n')
    .map((value, at) => `${expressions[at]} → ${value}`);
  expect(python.stderr).toBe('');
  expect(ours.filter((line, at) => line !== theirs[at]).slice(0, 3)).toEqual(
    theirs.filter((line, at) => line !== ours[at]).slice(0, 3),
  );
  expect(ours.filter((line) => line.endsWith('zero')).length).toBeLessThan(500);
});

describe('printing and then parsing changes nothing', () => {
  // These say only where in its text a piece came from. A printed text has its named pieces written out.
  const bare = (formula) =>
    JSON.stringify({ ...formula, text: '' }, (key, value) =>
      ['from', 'to', 'alias'].includes(key)
        ? undefined
        : typeof value === 'object'
          ? value
          : `${typeof value} ${value}`,
    );
  function expectSame(text, names = []) {
    const formula = formulaOf(text, names);
    expect(bare(formulaOf(printedFormula(formula), names)), printedFormula(formula)).toBe(
      bare(formula),
    );
  }
  test.each(texts)('in $name', ({ text, inputs }) => expectSame(text, Object.keys(inputs)));
  test('in random expressions', () => {
    fc.assert(
      fc.property(anyExpression, (expression) => expectSame(`${INPUTS}\nanswer = ${expression}`)),
      { numRuns: 600 },
    );
  });
});

test.each([
  ['min(x for x in [])', Infinity],
  ['max(1 if false)', -Infinity],
  ['[sum(x for x in []), any([]), all([])]', [0, false, true]],
  ['[x for x in 2..4] + [x for x in 1 down to 0]', [2, 3, 4, 1, 0]],
  ['sum(1..100)', 5050],
  ['6 / 3', 2],
  ['2 ** 100 - (2 ** 100 - 1)', 1],
  ['0 * -5', 0],
  ['-inf + 10 ** 400', -Infinity],
  ['1e9 + 7', 1000000007],
  ['[0b101, 0xff, 1_000]', [5, 255, 1000]],
  ['[len("a😀b"), "a😀b"[2]]', [3, 'b']],
  ['[5, 6, 7, 8][1..2]', [6, 7]],
  ['[popcount(11), isqrt(17), int("-12")]', [3, 4, -12]],
  ['sum(i * j for i in 1..2, j in 1..3 if j != 2)', 12],
  ['sum(to - from for from, to in [[1, 4], [2, 3]])', 4],
  ['max([], default=3)', 3],
])('%s is %s', (expression, value) => expect(answerTo(expression)).toEqual(value));

describe('other spellings mean the same', () => {
  const inputs = 'a = [4, 5, 6]\ns = "xyz"\nn = 3\nanswer = ';
  const meaning = (expression) => printedFormula(formulaOf(inputs + expression));
  test.each([
    ['n > 1 && !(n == 2) || n === 3', 'n > 1 and not n == 2 or n == 3'],
    ['n > 1 ? 2 : n ? 3 : 4', '2 if n > 1 else 3 if n else 4'],
    ['Math.max(a.length, s.length(), a.size());', 'max(len(a), len(s), len(a))'],
    ['s.charAt(1) + s.substring(0, 2)', 's[1] + s[0:2]'],
    ['sum(k for k in range(1, n + 1))', 'sum(k for k in 1..n)'],
    ['sum(k for k = 1 to n) + sum(k for k = 0..2)', 'sum(k for k in 1..n) + sum(k for k in 0..2)'],
    ['max{k : 0 ≤ k < n}', 'max(k for k in 0..n-1)'],
    ['[True, False, float("inf"), math.inf, −∞]', '[true, false, inf, inf, -inf]'],
    ['n ≤ 2 ∨ n ≥ 4 ∧ n ≠ 2 × n − 1', 'n <= 2 or n >= 4 and n != 2 * n - 1'],
    ['ｍａｘ（ａ［０］，　ｎ＋１）；', 'max(a[0], n + 1)'],
    ['s == “xyz” or s == ‘a’', 's == "xyz" or s == "a"'],
    ['⌊n / 2⌋ + Math.floor(n / 2) + 𝑛² + n mod 2', 'n // 2 + n // 2 + n ** 2 + n % 2'],
    ['\u200ba\u200b[0]\u00a0+\t1  # 注释 (', 'a[0] + 1'],
    ['(1 +\r\n  # a comment\r\n  2) + \\\n 3', '1 + 2 + 3'],
    ['1 if n = 3 else a(0)', '1 if n == 3 else a[0]'],
  ])('%s', (other, plain) => expect(meaning(other)).toBe(meaning(plain)));

  test.each([
    'dp[0, j] = 1\ndp[i][0] = 1\ndp(i, j) = dp[i-1, j] + dp[i][j-1] otherwise\nreturn dp(2, 3)',
    'Input: m = 2, n = 3\nP(i, j) = 1, if i = 0 or j = 0\n  = P(i-1, j) + P(i, j-1), otherwise\nanswer = P(m, n)',
    'P(i, j) = 1 if i = 0 or j = 0, P(i-1, j) + P(i, j-1) otherwise\nanswer = P(2, 3)',
    'm, n = 2, 3\nfor i = 1 to m:\n  for j from 1 to n:\n    p[i][j] := p[i-1][j] + p[i][j-1]\np[0][j] = p[i][0] = 1\nanswer = p[m][n]',
    '```\n// paths\n路径[i][j] = 1 when i * j == 0; 路径[i][j] = 路径[i-1][j] + 路径[i][j-1] for i >= 1\nanswer = best\nbest = 路径[2][3]\n```',
  ])('in a whole text: %s', (text) => expect(runOf(text).answer).toBe(10));
});

describe('lines', () => {
  const filled = (text) => {
    const run = runOf(text);
    return [...atOnce(tableSequence(run)).cells]
      .map((cell) => nameOf(run.formula, run.store.stateOf(cell)))
      .join(' ');
  };

  test('the first case that fits is used, and the last resort comes last wherever it stands', () => {
    expect(
      runOf('f[i] = 1\nf[i] = 2 if i > 5\nf[9] = 3\nf[2] = 4\nanswer = [f[0], f[9], f[2]]').answer,
    ).toEqual([1, 2, 4]);
  });

  test('a defined name on the left is a constant, unless no case has a new name there', () => {
    expect(runOf('n = 3\nf[n] = 0\nf[i] = f[i+1] + 1\nanswer = f[0]').answer).toBe(3);
    expect(runOf('n = 3\nf[n] = f[n-1] + n\nf[0] = 0\nanswer = f[n]').answer).toBe(6);
  });

  test('a problem’s inputs take the place of the text’s own', () => {
    expect(runOf('n = 3\nanswer = n', { n: 8 }).answer).toBe(8);
  });

  test('without an order, only what the answer needs is filled, row by row', () => {
    expect(filled('f[0] = 1\nf[i] = f[i-2]\nanswer = f[4]')).toBe('f[0] f[2] f[4]');
    expect(filled('f[i][i] = 1\nf[i][j] = f[i+1][j] + f[i][j-1]\nanswer = f[0][2]')).toBe(
      'f[2][2] f[1][1] f[1][2] f[0][0] f[0][1] f[0][2]',
    );
  });

  test('with one, the base cases that it leaves out come first, read or not', () => {
    expect(
      filled(
        'f[0][j] = 0\nf[i][0] = 0\nf[i][j] = f[i-1][j-1] + 1\nfor j in 1..2, i in 1..1\nanswer = f[1][2]',
      ),
    ).toBe('f[0][0] f[0][1] f[0][2] f[1][0] f[1][1] f[1][2]');
  });

  test('an order can go by length', () => {
    expect(
      filled(
        'f[i][i] = 1\nf[i][j] = f[i+1][j]\nfor d in 0..2, i in 0..2-d, j = i + d\nanswer = f[0][2]',
      ),
    ).toBe('f[0][0] f[1][1] f[2][2] f[0][1] f[1][2] f[0][2]');
  });

  test('each table follows the order that names its indexes', () => {
    const text = 'a[i] = i\nfor i in 0..1\nb[i] = a[i]\nfor i in 1 down to 0\nanswer = b[0]';
    expect(filled(text)).toBe('a[0] a[1] b[1] b[0]');
    expect(filled('b[i] = a[i]\na[i] = i\nfor i in 0..1\nanswer = b[0]')).toBe(
      'a[0] b[0] a[1] b[1]',
    );
  });

  test('a condition and an index may read cells', () => {
    const text =
      'q[1] = 1\nq[2] = 1\nq[i] = q[i - q[i-1]] + q[i - q[i-2]] if q[i-1] > 0\nanswer = q[12]';
    expect(runOf(text).answer).toBe(8);
  });

  test('a chain may be as long as the table', { tags: ['thorough'] }, () => {
    expect(runOf('f[0] = 0\nf[i] = f[i-1] + 1\nanswer = f[1999999]').answer).toBe(1999999);
  });
});
