import { describe, expect, test } from 'vitest';
import { plain } from '$lib/i18n/translate';
import { LIMITS } from '$lib/playground/limits';
import { recordCall } from '$lib/playground/protocol';
import { study } from '$lib/playground/replay/picture';
import { Moment } from '$lib/trace/moment';
import { atOnce } from '$lib/trace/slices';
import { stepsOf, translatorFor } from '../lessons';
import { ask, draw, unrecorded } from './python';
import { WAYS, WINNER } from './solutions';

const GAME = ['[1, 5, 233, 7]', { entry: 'predictTheWinner', arity: 1 }];
const SIGNS = ['[1, 2, 3, 4, 5], 3', { entry: 'findTargetSumWays', arity: 2 }];
const t = await translatorFor('en', 'target-sum', ['playground']);

const told = ({ key, value, reads }) =>
  `${key} = ${value} from ${reads.map((read) => read.key).join(' ')}`.trim();
const sentence = ({ figure, trace }, step) =>
  plain(figure.spec.explain({ moment: new Moment(trace, step), t }).sentence);

test('a table has its cells in the order written, its real reads, and its statement', async () => {
  const drawn = await draw(WINNER['a 2-D list'], ...GAME);
  expect(drawn.outcome.value).toBe('True');
  expect(drawn.trace.length).toBe(10);
  expect(told(drawn.trace.step(7))).toBe('1,3 = -221 from 2,3 1,2');
  expect(sentence(drawn, 10)).toBe('Line 9 writes dp[0][3] = max(1 - (−221), 7 - 229) = 222');
});

test.each([
  ['one row', 'row', '3 = 222 from 3 2'],
  ['half-open ranges, by length', 'gain', '0,4 = 222 from 1,4 0,3'],
  ['own total from prefix sums', 'best', '0,3 = 234 from 1,3 0,2'],
  ['own total under lru_cache', 'mine', '0,3 = 234 from 1,2 2,3 1,2 0,1'],
  ['a memo on self, under the old name', 'self.seen', '0,3 = 222 from 1,3 0,2'],
  ['a table passed as an argument, in bare functions', 't', '0,3 = 222 from 1,3 0,2'],
  ['a cached method', 'lead', '(1, 5, 233, 7) = 222 from (5, 233, 7) (1, 5, 233)'],
])('Predict the Winner with %s', async (style, name, last) => {
  const { trace, names } = await draw(WINNER[style], ...GAME);
  expect([names[0], told(trace.step(trace.length))]).toEqual([name, last]);
});

test.each([
  ['one row', [9], '9 = 3 from 9 4'],
  ['n + 1 rows', [5, 9], '5,9 = 3 from 5,9 4,4'],
  ['rows % 2', [1, 9], '1,9 = 3 from 0,9 0,4'],
  ['rows swapped', [5, 9], '5,9 = 3 from 4,9 4,4'],
  ['a row from a comprehension', [5, 9], '5,9 = 3 from 4,9 4,4'],
  ['offset sums, rebound', [5, 18], '5,18 = 3 from 5,18 4,23'],
  ['a defaultdict each round', [5, 3], '5,3 = 3 from 4,8 5,3'],
  ['a list of Counters', [5, 3], '5,3 = 3 from 5,3 4,8'],
  ['a memo in a closure', [0, 0], '0,0 = 3 from 1,1 1,-1'],
  ['a cached lambda, with self and no class', [0, 3], '0,3 = 3 from 1,2 1,4'],
])('Target Sum with %s', async (style, key, last) => {
  const drawn = await draw(WAYS[style], ...SIGNS);
  const { trace } = drawn;
  expect(told(trace.step(trace.lastWrite(trace.tables[0], key, trace.length)))).toBe(last);
  for (let step = 0; step <= trace.length; step++)
    expect(sentence(drawn, step)).not.toMatch(/undefined|«|@/);
});

test('a cache gives calls, returns and hits, on the lines that make them', async () => {
  const drawn = await draw(
    '@cache\ndef f(n):\n    if n < 2:\n        return n\n    return f(n - 1) + f(n - 2)',
    'f(3)',
  );
  expect(
    stepsOf(drawn.trace)
      .map(({ kind, place }) => `${kind} ${place}`)
      .join(', '),
  ).toBe('call 0, call 5, call 5, return 4, call 5, return 4, return 5, hit 5, return 5');
  expect(sentence(drawn, 9)).toBe('Line 5 returns f(3) = 1 + 1 = 2');
});

test.each([
  ['bits of an integer', 'variables'],
  ['a set', 'sets'],
])('%s gives a result, and the reason for no picture', async (style, reason) => {
  expect(await draw(WAYS[style], ...SIGNS)).toMatchObject({ outcome: { value: '3' }, reason });
});

test('any call runs, with values of any kind', async () => {
  const source = `def change(coins, amount):
    fewest = [0] + [inf] * amount
    for coin in coins:
        for s in range(coin, amount + 1):
            fewest[s] = min(fewest[s], fewest[s - coin] + 1)
    odd = {}
    odd["big"], odd["half"], odd[None] = 3 ** 50, 0.5, (True, "<b>")
    return fewest[amount], odd`;
  const drawn = await draw(source, 'change([2, 5], 7)');
  expect(drawn.names).toEqual(['fewest', 'odd']);
  expect(sentence(drawn, 1)).toBe('Line 5 writes fewest[2] = min(inf, 0 + 1) = 1');
  expect(drawn.outcome.value).toContain('717897987691852588770249');
});

describe('recording never changes what the code computes', () => {
  test.each([
    'a = [1, 2, 3]; i = 0\ni, a[i] = 1, 9\na[0], a[2] = a[2], a[0]\nout = a',
    'log = []\ndef say(x):\n    log.append(x)\n    return x\na = [[0, 0], [0, 0]]\na[say(0)][say(1)] = say(5)\na[say(1)][say(0)] += say(7)\nout = log, a',
    'a = [[1]]; b = a[0]\na[0] += [2]\nout = a, b, a[0] is b',
    'a = [0, 0]\na[0] = a[1] = b = 4\nfor a[0] in range(3): pass\na[1]: int = 8\ndel a[-1]\nout = a, b',
    'a = list(range(6))\na[1:3] = [9]\na[::2] = a[::2][::-1]\na[:1] += [7]\nout = a, a[True], a[-1]',
    'from collections import *\nd = defaultdict(lambda: defaultdict(int))\nd[1][2] += 1\nd[3][4]\nc = Counter()\nc[5]\nout = {k: dict(v) for k, v in d.items()}, c, d.get(9), deque([1])[0]',
    'class Box(dict):\n    n = 0\n    def __getitem__(self, k):\n        self.n += 1\n        return k\n    def __repr__(self):\n        self.n += 100\n        return ""\nb = Box(); keep = [b]\nkeep[0] = b\nkeep[0][1]\nout = b[2], b.n',
    'class A:\n    __t = [1, 2]\n    __t[0] += 1\n    row = [t for t in __t]\n    def f(self, n):\n        return self.__t[0] if n == 0 else self.f(n=n - 1)\nclass B(A):\n    def f(self, n):\n        return super().f(n) + 1\nout = B().f(2), A.row',
    'a = [1]\ndef f(flag):\n    if flag: x = 1\n    a[0] = x if flag else 5\n    return a[0]\nout = f(False), [y := a[0] + k for k in range(2)], y',
    'def g(a):\n    a[0] += yield 1\n    yield a\nit = g([1]); next(it)\ntry:\n    [][0] = 1\nexcept IndexError as e:\n    out = it.send(2), str(e)',
    'import functools\n@functools.lru_cache(2)\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nout = f(9), f.cache_info()',
    'd = {1: 2}\nt = [0]\nmatch d:\n    case {1: v} if t[0] == 0: t[0] = f"{d[1]!r:>3}{v}"\nfor k, v in d.items():\n    d[k] = v + 1\nelse:\n    out = t, d, list[int], "ab"[1]',
    'a = []\na.append(a)\na[0][0] = a\nb = [10 ** 5000]\nb[0] = b[0] + 1\nout = len(a), b[0] % 7',
    'class S:\n    def get(self, *a): return a\n    def append(self, x, y=0): return x + y\n    def items(self): return [(1, 2)]\ns = S()\nfor k, v in s.items(): pass\nout = s.get(1, 2, 3), s.append(1), s.append(1, 2), k, v',
  ])('%j', async (body) => {
    const source = `def main():\n    ${body.replace(/^from collections import \*\n/, '').replaceAll('\n', '\n    ')}\n    return out\nfrom collections import *`;
    expect((await draw(source, 'main()')).outcome).toEqual({ value: unrecorded(source, 'main()') });
  });
});

describe('pastes', () => {
  const table = WINNER['a 2-D list'];
  test.each(
    Object.entries({
      tabs: table.replaceAll('    ', '\t'),
      'tabs and spaces': table.replace('        n =', '\t\tn ='),
      'a fence with prose': `My try:\n\`\`\`python\n${table}\n\`\`\`\nWhy is it slow?`,
      'no-break spaces and Windows line ends': `\ufeff${table.replaceAll(' ', '\u00a0').replaceAll('\n', '\r\n')}`,
      'a method without its class': table.replace('class Solution:\n', ''),
      'several classes': `class Solution:\n    def predictTheWinner(self, nums):\n        return None\nclass Node:\n    pass\n${table}`,
      'its own tests': `${table}\nprint(Solution().predictTheWinner([1]))\nif __name__ == '__main__':\n    raise SystemExit`,
      'a later class of the same name': `${table}\nclass Solution:\n    def largest(self, nums):\n        return max(nums)`,
      'another name': table.replace('predictTheWinner', 'firstPlayerWins'),
      'a static method': table.replace(
        '    def predictTheWinner(self, ',
        '    @staticmethod\n    def predictTheWinner(',
      ),
    }),
  )('with %s', async (_, source) => {
    const { outcome, trace } = await draw(source, ...GAME);
    expect([outcome, trace.length]).toEqual([{ value: 'True' }, 10]);
  });

  test.each([
    [
      'lineNumbers',
      1,
      table
        .split('\n')
        .map((line, index) => `${index + 1} ${line}`)
        .join('\n'),
    ],
    ['python2', 3, table.replace('n = len(nums)', 'print nums')],
    ['python2', 5, table.replace('for i in range(n)', 'for i in xrange(n)')],
    ['python2', 4, table.replace('n = len(nums)', 'return True\n        n = sys.maxint')],
    ['input', 1, `n = int(input())\n${table}`],
    ['input', 1, `data = sys.stdin.read()\n${table}`],
    [
      'mainBlock',
      3,
      `${table.replace('len(nums)', 'size')}\nif __name__ == '__main__':\n    size = 4`,
    ],
    ['float', 4, table.replace('len(nums)', 'len(nums) / 1')],
    ['package', 1, `import numpy as np\n${table}`],
    ['syntax', 6, `\`\`\`\n${table.replace('in range(n):', 'in range(n)')}\n\`\`\``],
    ['exception', 9, table.replace('dp[i + 1]', 'dp[i + 9]')],
    ['exception', 3, table.replace('n = len(nums)', 'sys.exit()')],
    ['entry', null, WAYS['one row']],
    ['recursion', 2, 'def predictTheWinner(nums):\n    return predictTheWinner(nums)'],
    ['memory', 2, 'def predictTheWinner(nums):\n    return [0] * 10 ** 12'],
    ['output', 2, 'def predictTheWinner(nums):\n    while True: print(nums)'],
  ])('the cause %s is named, at line %s', async (cause, line, source) => {
    expect((await draw(source, ...GAME)).outcome.fault).toMatchObject({ cause, line });
  });
});

test.each([
  ['', 'call'],
  ['g(1)', 'unknownName'],
  ['A().g()', 'unknownName'],
])('the call %j is refused with its cause', async (call, cause) => {
  expect((await draw('class A: pass', call)).outcome.fault.cause).toBe(cause);
});

test('LeetCode’s nodes and its sys.maxsize are there', async () => {
  const call = 'TreeNode(1, TreeNode(2)).left.val, ListNode(3).next, min(sys.maxsize, 3 * 10 ** 9)';
  expect((await draw('', call)).outcome.value).toBe('(2, None, 3000000000)');
});

test('a script with no function is drawn too', async () => {
  const { trace } = await draw('t = [1, 1]\nfor i in range(3): t.append(t[-1] + t[-2])', 't[-1]');
  expect(told(trace.step(3))).toBe('4 = 5 from 3 2');
});

test('Python keeps to the stated limits', async () => {
  const long = await recordCall(
    ask,
    'def f():\n    a = [0]\n    for i in range(1_100_000): a[0] += 1\n    return a[0]',
    'f()',
  );
  expect([long.outcome.value, long.recording.cut, long.recording.events]).toEqual([
    '1100000',
    true,
    expect.closeTo(LIMITS.events, -1),
  ]);
  expect((await draw('', 'print("x" * 99_999)')).output).toHaveLength(LIMITS.output);
  const dive = (depth) => draw('@cache\ndef f(n): return n and f(n - 1)', `f(${depth})`);
  expect((await dive(LIMITS.depth)).outcome).toEqual({ value: '0' });
  expect((await dive(LIMITS.depth * 10)).outcome.fault).toMatchObject({
    cause: 'recursion',
    line: 2,
  });
});

const forged = (recording) =>
  JSON.stringify({
    outcome: {},
    output: '',
    recording: {
      source: '',
      sites: [],
      lots: [],
      events: 0,
      bindings: 0,
      cut: false,
      tooLarge: false,
      ...recording,
    },
  });
const accept = async (text) => {
  const run = await recordCall(async () => [text, new Uint8Array(12), []], '', '');
  return atOnce(study(run.recording));
};

test.each([
  'not json',
  '{}',
  '{"outcome":{"value":{"html":"<b>"}}}',
  forged({ lots: [[4, 1e9]] }),
  forged({ events: 1e9 }),
  forged({ lots: [[4, 3]], events: 1 }),
])('the forged reply %s is refused', async (text) => {
  await expect(accept(text)).rejects.toThrow();
});

test('a reply that differs from those only in being whole is accepted', async () => {
  await expect(accept(forged({}))).resolves.toMatchObject({ survey: { candidates: [] } });
});

test('counts past 64 bits stay exact', async () => {
  const { trace } = await draw(
    'def f():\n    a = [1]\n    for _ in range(70):\n        a[0] += a[0]',
    'f()',
  );
  expect([20, 60, 70].map((step) => trace.step(step).value)).toEqual([
    2 ** 20,
    2n ** 60n,
    2n ** 70n,
  ]);
});

test('a negative number keeps the brackets that it needs', async () => {
  const drawn = await draw('def f():\n    a = [-3]\n    a[0] = a[0] ** 2 + max(a[0], 0)', 'f()');
  expect(sentence(drawn, 1)).toContain('(−3) ** 2 + max(−3, 0) = 9');
});

test('a negated value is not said twice', async () => {
  const code = 'def f(prices):\n    dp = [0, 0]\n    dp[1] = -prices[0]\n    return dp';
  const drawn = await draw(code, 'f([1])');
  expect(sentence(drawn, drawn.trace.length)).toBe('Line 3 writes dp[1] = −1');
});
