import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { formulaOf } from '$lib/notation/check/check';
import { printedFormula } from '$lib/notation/print/text';
import { atOnce } from '$lib/trace/slices';
import { cluesTo } from '$lib/whiteboard/verdict/clues';
import { faultIn, runOf, texts, wordsIn } from './boards';

const ROD = { prices: [1, 5, 8, 9] };
const CUT = 'dp[0] = 0\ndp[i] = max(prices[j] + dp[i-j-1] for j in range(i))';
const LISTS = { a: [1, 2, 3], b: [2, 3] };
const RUNS = `dp[i][j] = 0 if i == 0 or j == 0
dp[i][j] = dp[i-1][j-1] + 1 if a[i-1] == b[j-1] else 0`;

describe('a line that changes a cell', () => {
  const UPDATE = 'dp[i] = max(dp[i], prices[j] + dp[i-j-1])';

  test.each([
    `for i in range(1, 5):\n  for j in range(i):\n    ${UPDATE}`,
    `${UPDATE}\nfor j in range(i)`,
    `${UPDATE} for j in range(i)`,
    'dp[i] = max(dp[i], prices[j] + dp[i-j-1] for j in range(i))',
  ])('gets its loop inside, which then runs: %s', (text) => {
    const { key, params } = faultIn(text, ROD);
    expect(key).toBe('update.loop');
    expect(runOf(`dp[0] = 0\n${params.options}\nanswer = dp[4]`, ROD).answer).toBe(10);
  });

  test('keeps its condition, and += becomes a sum', () => {
    const text = 'for s in 1..4, x in a\ndp[s] += dp[s-x] if x <= s';
    expect(faultIn(text, LISTS).params.options).toBe('dp[s] = sum(dp[s-x] for x in a if x <= s)');
  });

  test('gets both readings if no loop is in sight', () => {
    expect(faultIn(UPDATE, ROD)).toMatchObject({
      key: 'update.either',
      params: {
        options: 'dp[i] = max(prices[j] + dp[i-j-1] for j in …)',
        line: 'dp[j][i] = max(dp[j-1][i], prices[j] + dp[j-1][i-j-1])',
      },
    });
  });

  test.each(['for x in a:\n  for s in range(3, 0, -1):\n    ', ''])(
    'gets an index for rounds, with no name left undefined: %j',
    (loops) => {
      const { line } = faultIn(`${loops}dp[s] += dp[s-x]`, LISTS).params;
      const text = `dp[0][s] = int(s == 0)\n${line}\nanswer = dp[3][3]`;
      expect(runOf(text, LISTS).answer).toBe(2);
    },
  );
});

describe('advice has the names of the text', () => {
  test.each([
    [CUT, ROD, 'dp[len(prices)]'],
    [RUNS, LISTS, 'dp[len(a)][len(b)]'],
    ['f(0) = 0\nf(x) = min(f(x-c) + 1 for c in a if c <= x)', { a: [1], total: 3 }, 'f(total)'],
    ['x = 2 + 3', {}, 'x'],
  ])('for a missing answer: %s', (text, inputs, example) => {
    expect(faultIn(text, inputs).params.example).toBe(example);
    expect(faultIn(`${text}\nanswer = ${example}`, inputs)).toBeUndefined();
  });

  test.each(texts.filter(({ inputs }) => Object.keys(inputs).length > 0))(
    'the answer that is suggested for $name can be read',
    ({ text, inputs }) => {
      const rest = text.replace(/^\s*answer =.*$/m, '');
      const line = `answer = ${faultIn(rest, inputs).params.example}`;
      expect(() => formulaOf(`${rest}\n${line}`, Object.keys(inputs))).not.toThrow();
    },
  );

  test('for a table without its two indexes', () => {
    const { cells } = faultIn(`${RUNS}\nanswer = max(dp)`, LISTS).params;
    expect(runOf(`${RUNS}\nanswer = max(${cells})`, LISTS).answer).toBe(2);
  });

  test.each([
    ['', { total: 3, ...LISTS }, { name: 'n', length: 'len(a)' }],
    ['n = len(a)', LISTS, { name: 'm', length: 'len(b)' }],
    ['n = len(g)', { g: [[1]] }, { name: 'm', length: 'len(g[0])' }],
    ['s = "ab"', {}, { name: 'n', length: 'len(s)' }],
  ])('for n and m: %#', (line, inputs, params) => {
    expect(faultIn(`${line}\ndp[i][j] = 1\nanswer = dp[n][m]`, inputs).params).toEqual(params);
  });

  test.each(['ways(i-1)', 'ways[i-1]'])('%s is told of the table, and of no far name', (read) => {
    expect(faultIn(`dp[i] = ${read}`, ROD)).toMatchObject({
      key: 'name.applied',
      params: { tables: 'dp', known: 'dp, prices, i' },
    });
  });

  test('one letter is not near another', () => {
    expect(faultIn('dp[k] = j').key).toBe('name.unknown');
  });
});

test('an index past the end lists a missing base case first', () => {
  const text = 'dp[i][i] = 1\ndp[i][j] = dp[i+1][j-1] + 2 if s[i] == s[j]\nanswer = dp[0][1]';
  const { key, params } = faultIn(text, { s: 'aa' });
  expect(wordsIn()(`fault.${key}`, params)).toMatch(/^s\[2\].*base case.*answer.*from 1/);
});

describe('a failing answer', () => {
  function said(text, inputs, locale = 'en') {
    const { formula, answer } = runOf(text, inputs);
    const t = wordsIn(locale);
    return atOnce(cluesTo(formula, inputs, answer)).map(({ key, params }) =>
      t(`clue.${key}`, params),
    );
  }

  test.each(locales)('at dp[-1] gets two clues in $id', ({ id }) => {
    expect(said(`${CUT}\nanswer = dp[-1]`, ROD, id)).toEqual([
      expect.stringContaining('dp[-1]'),
      expect.stringMatching(/dp\[−1\].*max.*−∞/),
    ]);
  });

  test('says that a character is never a number, unless it is compared with a character', () => {
    const text = (zero) => `dp[0] = 1\ndp[i] = dp[i-1] if s[i-1] != ${zero} else 0\nanswer = dp[2]`;
    expect(said(text('0'), { s: '10' })).toEqual([expect.stringMatching(/s\[i-1\].*write "0"/)]);
    expect(said(text('"0"'), { s: '10' })).toEqual([]);
    expect(said(text('0'), { s: [1, 0] })).toEqual([]);
  });

  const DIGITS = { grid: [['1', '0']], strs: ['10', '0'], counts: [[1, 0]], mixed: [['1', 0]] };

  test.each([
    ['dp[i] = 1 if grid[0][i] == 1\ndp[i] = 0', 'grid[0][i]'],
    ['dp[i] = int(strs[i][0] == 1)', 'strs[i][0]'],
    ['dp[i] = sum(1 for c in strs[i] if c == 1)', 'c'],
    ['dp[i] = sum(k for k, c in enumerate(strs[i]) if c == 1)', 'c'],
    ['ones = [sum(c == 1 for c in w) for w in strs]\ndp[i] = ones[i]', 'c'],
  ])('finds the character in %s', (text, item) => {
    expect(said(`${text}\nanswer = dp[0]`, DIGITS)).toEqual([
      `${item} is a character, so it never equals the number 1. To compare it with that digit, write "1".`,
    ]);
  });

  test.each([
    'dp[i] = int(counts[0][i] == 1)',
    'dp[i] = int(mixed[0][i] == 1)',
    'dp[i] = int(strs[i] == 1)',
    'dp[i] = sum(int(c) == 1 for c in strs[i])',
    'dp[i] = sum(c == 1 for c in strs[i] for c in counts[0])',
    'dp[i] = sum(grid[0][0] == 1 for grid in [counts])',
  ])('finds no certain character in %s', (text) => {
    expect(said(`${text}\nanswer = dp[0]`, DIGITS)).toEqual([]);
  });

  test('is followed back to the cell with no terms', () => {
    expect(said(`${CUT.replace('dp[0] = 0', '')}\nanswer = dp[3]`, ROD)).toEqual([
      'In dp[0], max has no terms, so it gives −∞.',
    ]);
  });

  test.each(['dp[0] = inf\ndp[i] = min(dp[j] for j in range(i))', 'dp[i] = min(inf, inf)', CUT])(
    'gets no clue where every min and max had terms: %s',
    (text) => expect(said(`${text}\nanswer = dp[2]`, ROD)).toEqual([]),
  );
});

/** The pieces of code in a fault's message, which every language must share. */
function codeIn({ key, params }) {
  const [english, ...others] = locales.map(({ id }) =>
    wordsIn(id)
      .rich(`fault.${key}`, params)
      .flatMap(({ text, style }) => (style === 'code' ? text : [])),
  );
  for (const pieces of others) expect(pieces.toSorted()).toEqual(english.toSorted());
  return english;
}

describe('a keyword argument', () => {
  const WORDS = { a: 'z', b: 'ab', words: ['zz', 'abc', 'y', 'xyz', 'b'] };
  const valueOf = (code) => runOf(`answer = ${code}`, WORDS).answer;

  test.each([
    ['max(a, b, key=len)', ['ab', 'abc']],
    ['max((a[0:j] for j in 0..1), key=len)', ['ab', 'abc']],
    ['1 if min(words, key = len) == a else 0', ['z', 'y']],
  ])('in %s gets code that chooses by length', (call, chosen) => {
    const pieces = codeIn(faultIn(`answer = ${call}`, WORDS));
    expect(pieces.slice(-2).map(valueOf)).toEqual(chosen);
  });

  test('of sorted gets code that sorts by length', () => {
    const code = codeIn(faultIn('answer = sorted(words, key=len)', WORDS)).at(-2);
    expect(valueOf(code)).toEqual(['b', 'y', 'zz', 'abc', 'xyz']);
  });

  test('is named, and a = that may be a comparison is told of ==', () => {
    expect(codeIn(faultIn('answer = max(1, -2, key=abs)'))).toContain('key=…');
    expect(codeIn(faultIn('answer = int(a = b)', WORDS))).toContain('==');
  });

  test('is not default=, or a = in a condition', () => {
    expect(valueOf('max([], default=7)')).toBe(7);
    expect(valueOf('1 if any(a = b, a = "z") else 0')).toBe(1);
  });
});

describe('.count', () => {
  const INPUTS = { strs: ['0010', '0', '1'], nums: [2, 3, 2], x: 2 };

  test.each([
    ["dp[i] = strs[i].count('0')\nanswer = dp[0]", 3],
    ['answer = strs.count("0")', 1],
    ['answer = [w.count("1") for w in strs]', [1, 0, 1]],
    ['sum(i) = strs[i].count("0") + x\nanswer = sum(0)', 5],
  ])('of one letter is a sum: %s', (text, answer) => {
    expect(runOf(text, INPUTS).answer).toEqual(answer);
  });

  test('of one letter is printed as the sum that a reader could write', () => {
    const print = (value) =>
      printedFormula(formulaOf(`dp[i] = ${value}\nanswer = dp[0]`, ['strs']));
    expect(print('strs[i].count("0")')).toBe(print('sum(1 for x in strs[i] if x == "0")'));
  });

  test('of anything else gets the sum as advice, with a name that hides none', () => {
    const { sum } = faultIn('answer = nums.count(x)', INPUTS).params;
    expect(sum).toBe('sum(1 for xx in nums if xx == x)');
    expect(runOf(`answer = ${sum}`, INPUTS).answer).toBe(2);
  });

  test.each(['"00"', '""', 'strs[1]'])('of %s, which may not be one letter, is refused', (item) => {
    expect(faultIn(`answer = strs[0].count(${item})`, INPUTS).key).toBe('count');
  });
});

test('an unknown member is told of some functions, not of all', () => {
  const { key, params } = faultIn('answer = a.index(1)', LISTS);
  expect(wordsIn()(`fault.${key}`, params)).toContain('Some of the functions');
});

describe('a dictionary', () => {
  test.each(['Counter(a)', 'collections.Counter(a)', 'defaultdict(int)'])(
    '%s gets a table that counts copies',
    (call) => {
      const fault = faultIn(`cnt = ${call}\ndp[i] = cnt[i]\nanswer = dp[1]`, LISTS);
      expect(fault.key).toBe('dictionary');
      const text = `${codeIn(fault).at(-1)}\nanswer = copies[2]`;
      expect(runOf(text, { a: [2, 3, 2] }).answer).toBe(2);
    },
  );

  test('is not blamed for a slip in the name of a table', () => {
    expect(faultIn('counter(i) = 1\nanswer = Counter(0)').key).toBe('name.near');
  });
});

test('a set of a list gets code that drops repeats', () => {
  const [lookUp, sort, distinct] = codeIn(faultIn('answer = sorted(set(a))', LISTS));
  expect(lookUp).toBe('x in a');
  expect(runOf(`${sort}\nanswer = ${distinct}`, { a: [3, 1, 3, 2, 1] }).answer).toEqual([1, 2, 3]);
});

test('a fraction gets a comparison that does not round', () => {
  const exact = codeIn(faultIn('answer = 0 > 1 / 2')).at(-1);
  const answers = [0, 1].map((x) => runOf(`answer = ${exact}`, { x, y: 1 }).answer);
  expect(answers).toEqual([false, true]);
});

test(
  'a chain that jumps over its base case gets a condition that stops it',
  { tags: ['thorough'] },
  () => {
    const rest = 'dp[i] = 1 + min(dp[i+k] for k in (1, 2, 3))\nanswer = dp[0]';
    const [condition] = codeIn(faultIn(`dp[n] = 0\n${rest}`, { n: 4 }));
    expect(runOf(`dp[i] = 0 ${condition}\n${rest}`, { n: 4 }).answer).toBe(2);
  },
);
