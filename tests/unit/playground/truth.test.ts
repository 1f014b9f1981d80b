/** @module-tag thorough */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectRealStates } from './oracle';
import { draw } from './python';

const program = (lines) => `def f():\n    ${lines.join('\n').replaceAll('\n', '\n    ')}`;

async function expectTrue(lines, variables = 't') {
  const source = program(lines);
  const drawn = await draw(source, 'f()', undefined, variables.split(' ')[0]);
  expect(drawn.outcome.fault, source).toBeUndefined();
  expect(drawn.reason, source).toBeUndefined();
  expectRealStates(drawn.trace, source, 'f()', variables);
  return drawn;
}

/** Each works on a table `t` of any shape, with small numbers a and b. */
const ON_A_GRID = [
  (a, b) => `t[${a} % len(t)][0] = t[${b} % len(t)][-1] + ${a + 1}`,
  (a, b) => `t[-1][${a} % len(t[-1])] += t[0][0] + ${b}`,
  (a, b) => `t[${a} % len(t)] = list(range(${b + 1}))`,
  (a, b) => `t[${a} % len(t)] = t[${b} % len(t)][:]`,
  (a, b) => `t[${a} % len(t)] = t[${b} % len(t)]`,
  (a) => `t[${a} % len(t)] = [x * 2 + 1 for x in t[0]]`,
  (a) => `t.append([p + q for p, q in zip(t[-1], [${a}] + t[-1])])`,
  (a) => `t[0][1:] = [t[0][0] + k for k in range(${a})]`,
  (a) => `t[-1][::2] = [k + ${a} for k in t[-1][::2]]`,
  (a, b) => `t[0].append(t[0][-1] + ${a}); t[0].extend([${b}, ${a}])`,
  (a) => `t[-1] += [${a}]; t[-1].pop(0)`,
  (a) => `t[${a} % len(t)].sort(reverse=True)`,
  (a) => `t[${a} % len(t)].reverse(); t.reverse()`,
  (a) => `t.insert(1, [${a}] * 2); del t[0]`,
  () => 't[0], t[-1] = t[-1], t[0]',
  () => 't[0][0], t[-1][-1] = t[-1][-1], t[0][0] + 1',
  (a) => `row = t[${a} % len(t)]; row[0] = row[-1] + 2; row *= 1 + (len(row) < 3)`,
  (a) => `for row in t: row[-1] = max(row) + ${a}`,
  (a) => `push = t[0].append; push(${a}); heappush(t[0], -${a})`,
  (a) => `row = [${a}]; t.append(row); row.append(row[0] + t[0][0])`,
];
const ON_A_DICT = [
  (a, b) => `t[${a}, ${b}] = t.get((${b}, ${a}), 0) + 1`,
  (a, b) => `t.update({(${a}, k): k + len(t) for k in range(${b})})`,
  (a, b) => `t.setdefault((${a}, ${b}), ${a} + t.get((0, 0), 5))`,
  (a, b) => `t.pop((${a}, ${b}), None)`,
  (a) => `t |= {(${a}, ${a}): inf, (9, 9): ${a} > 1}`,
  (a) => `for key, value in list(t.items()): t[key] = value * ${a}`,
  (a) => `t[7, ${a}] = 3 ** (${a} * 40); t[8, ${a}] = 1; del t[8, ${a}]`,
];
const EACH_ROUND = [
  ['u = t[:]', 'for c in range(1, 4): u[c] += t[c - 1]', 't = u'],
  ['t = [x + y for x, y in zip(t, t[1:] + [1])]'],
  ['for c in range(4): u[c] = t[c] + t[c - 1] + 1', 't, u = u, t'],
  ['for c in range(4): u[c] = t[c] + u[c - 1] + 1', 't = u[:]'],
  ['u = []', 'for x in t: u.append(x + len(u) + 1)', 't = u.copy()'],
];

const mixOf = (idioms) =>
  fc
    .array(fc.tuple(fc.constantFrom(...idioms), fc.nat(3), fc.nat(3)), {
      minLength: 1,
      maxLength: 7,
    })
    .map((picks) => picks.map(([idiom, a, b]) => idiom(a, b)));

describe('every step shows a state that the table really had', () => {
  test('in seeded mixes of ways to change a grid', () =>
    fc.assert(
      fc.asyncProperty(mixOf(ON_A_GRID), async (lines) => {
        await expectTrue(['t = [[1, 2, 3] for _ in range(3)]', 't[1][1] = t[0][0]', ...lines]);
      }),
      { seed: 11, numRuns: 150 },
    ));

  test('in seeded mixes of ways to change a dict', () =>
    fc.assert(
      fc.asyncProperty(mixOf(ON_A_DICT), async (lines) => {
        await expectTrue(['t = {}', 't[0, 0] = 1', ...lines]);
      }),
      { seed: 12, numRuns: 60 },
    ));

  test('in seeded mixes of ways to hand a row on', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...EACH_ROUND), { minLength: 1, maxLength: 4 }),
        async (rounds) => {
          const source = program(['t, u = [1, 0, 0, 2], [0] * 4', ...rounds.flat()]);
          expectRealStates((await draw(source, 'f()')).trace, source, 'f()', 't u');
        },
      ),
      { seed: 13, numRuns: 60 },
    ));

  test.each(
    Object.entries({
      'cells that hold lists': [
        't = [[] for _ in range(4)]',
        't[0] = [[]]',
        'for i in range(3): t[i + 1] += [[*p, i] for p in t[i]]',
      ],
      'cells that hold sets and tuples': [
        't = [set(), (1,), set()]',
        't[0].add(4)',
        't[2] |= t[0]',
        't[1] += (2,)',
      ],
      'booleans, ∞ and huge numbers': [
        't = [True, inf, 1, 0.5]',
        't[0] = not t[0]',
        't[2] = -7 ** 400',
        't[3] *= 4',
      ],
      'a defaultdict of defaultdicts': [
        't = defaultdict(lambda: defaultdict(int))',
        'for i in range(3): t[i + 1][i] += t[i][0] + 1',
      ],
      'a Counter': ['t = Counter("aab")', 't.update("bc")', 't["d"] = t["a"] + t["z"]'],
      'three indexes': [
        't = [[[0, 0] for _ in range(2)] for _ in range(2)]',
        't[1][0][1] = t[0][0][0] + 1',
        't[1][1] = [t[1][0][1], 5]',
      ],
      'rows that are one list': ['t = [[0] * 2] * 3', 't[2][1] = t[1][0] + 1'],
    }),
  )('with %s', async (_, lines) => void (await expectTrue(lines)));

  test('in a static method that calls itself', async () => {
    const source = `class A:
    @staticmethod
    def go(n, t):
        if n > 1:
            A.go(n - 1, t)
        t.append(t[-1] * n)`;
    expectRealStates((await draw(source, 'A.go(4, [1])')).trace, source, 'A.go(4, [1])', 't');
  });
});

test('the oracle rejects a picture with one wrong cell', async () => {
  const source = program(['t = [1, 2]', 't[0] = t[1] + 1', 't[1] = 5']);
  const { trace } = await draw(source.replace('+ 1', '+ 2'), 'f()');
  expect(() => expectRealStates(trace, source, 'f()', 't')).toThrow();
});

test.each([
  ['t = [1, 2]', 't[0] = 5', 'exec("t[1] = 9")'],
  ['t = [1, 2]', 'list(map(t.append, [3, 4]))', 't[0] = 5'],
  ['t = [1, 2]', 'x = t[1]', 'exec("t[1] = 9")', 't[0] = x'],
])('a change that was not followed leaves no picture (%#)', async (...lines) => {
  expect(await draw(program(lines), 'f()')).toMatchObject({ reason: 'unfaithful', names: [] });
});

describe('arrows', () => {
  const arrows = async (lines, name = 't') => {
    const { trace } = await draw(program(lines), 'f()', undefined, name);
    return Array.from({ length: trace.length }, (_, k) => trace.step(k + 1)).map(
      ({ key, reads }) => `${key}<${reads.map((read) => `${read.key}=${read.value}`).join(' ')}`,
    );
  };
  const ROW = 't = [5, 6, 7, 8]';

  test.each([
    [
      'not from an index or an unused read',
      [ROW, 'x = t[3]', 't[t[0] - 5] = t[1] if f else t[2]'],
      ['0<1=6'],
    ],
    [
      'from the conditions that guard a write, and no others',
      [ROW, 'if t[2] > 9: pass\nelif t[3]: t[0] = 1', 't[1] = 2 if t[3] else 0', 't[2] = 3'],
      ['0<2=7 3=8', '1<3=8', '2<'],
    ],
    [
      'from a condition that skips the write, also through a variable',
      [
        ROW,
        'for j in (0, 1):\n    small = t[j] < 6\n    if small: continue\n    t[3] = 0',
        't[2] = 0',
      ],
      ['3<1=6', '2<'],
    ],
    ['not from a look at the cell itself', [ROW, 'if t[0] == 5: t[0] = t[1]'], ['0<1=6']],
    ...['u[:] = t', 'u[:] = t.copy()'].map((copy) => [
      `from the row above after ${copy}`,
      ['u = [1, 2]', `for _ in range(2):\n    t = u[:]\n    t[1] = u[1] + 1\n    ${copy}`],
      ['1,1<0,1=2', '2,1<1,1=3'],
    ]),
    [
      'from the row above when one list is copied back each round',
      ['u, t = [1, 2], [0, 0]', 'for _ in range(2):\n    t[1] = u[1] + 1\n    u[:] = t'],
      ['1,1<0,1=2', '2,1<1,1=3'],
    ],
    [
      'through variables, with the value as it was',
      [ROW, 'old = t[0]', 't[0] = 1', 'new = old + 1', 't[1] = new'],
      ['0<', '1<0=5'],
    ],
    ['not from what a variable held before', [ROW, 'x = t[0]', 'x = 5', 't[1] = x'], ['1<']],
    ['for each side of a swap', [ROW, 't[0], t[1] = t[1], t[0] + t[2]'], ['0<1=6', '1<0=5 2=7']],
    [
      'for each target of a chain',
      [ROW, 't[0] = t[1] = t[2] + 1', 't[3] = 7'],
      ['0<2=7', '1<2=7', '3<'],
    ],
    ['for each statement on a line', [ROW, 't[0] = t[1]; t[2] = t[3]'], ['0<1=6', '2<3=8']],
    [
      'from a running best',
      [ROW, 'best = 0', 'for j in (0, 2): best = max(best, t[j])', 't[3] = best'],
      ['3<0=5 2=7'],
    ],
    [
      'from a slice, a generator and a scratch list',
      [
        ROW,
        'c = [t[0] + 1]',
        'c.append(t[1])',
        't[3] = min(c)',
        't[3] = sum(t[1:3])',
        't[3] = max(t[j] for j in range(2) if t[2])',
      ],
      ['3<0=5 1=6', '3<1=6 2=7', '3<0=5 1=6'],
    ],
    [
      'from the item of this round only',
      [ROW, 'for i, x in enumerate(t[:2]): t[i + 2] = x'],
      ['2<0=5', '3<1=6'],
    ],
    [
      'through a function, and not from its unused argument',
      [ROW, 'def g(a, b): return a + 1', 't[0] = g(t[1], t[2])'],
      ['0<1=6'],
    ],
    [
      'not from a statement that failed',
      [
        ROW,
        'for k in (9, 1):\n    try: t[0] = t[3 - (k == 1)] + t[k]\n    except IndexError: pass',
      ],
      ['0<2=7 1=6'],
    ],
    [
      'for each cell of a slice',
      [ROW, 't[2:] = [t[s] + t[s - 2] for s in (2, 3)]'],
      ['2<2=7 0=5', '3<3=8 1=6'],
    ],
    [
      'for each cell of a new row',
      ['t = [[5, 6]]', 't.append([t[0][1], t[0][0] - 4])'],
      ['1,0<0,1=6', '1,1<0,0=5'],
    ],
    [
      'from a row that was handed on by a copy',
      ['u = [1, 2]', 'for _ in range(2):\n    t = [0, 0]\n    t[1] = u[1] + 1\n    u = t[:]'],
      ['1,1<0,1=2', '2,1<1,1=3'],
    ],
    [
      'through zip and an offset',
      ['t = [1, 2]', 't = [a + b for a, b in zip(t, [0] + t)]'],
      ['1,0<0,0=1', '1,1<0,1=2 0,0=1'],
    ],
    [
      'to the row that the code named, among rows that are one list',
      ['t = [[1, 2]] * 3', 't[2][1] = t[1][0]'],
      ['2,1<1,0=1'],
    ],
  ])('come %s', async (_, lines, expected) => expect(await arrows(lines)).toEqual(expected));

  test('come from the cell that a memoised call stored', async () => {
    const lines = [
      't = {}',
      'def go(n):\n    if n in t: return t[n]\n    r = 1 if n < 2 else go(n - 1) + go(n - 2)\n    t[n] = r\n    return r',
      'go(3)',
    ];
    expect(await arrows(lines)).toEqual(['1<', '0<', '2<1=1 0=1', '3<2=2 1=1']);
  });
});

describe('calls', () => {
  const labels = ({ trace }) =>
    trace.calls.starts.map(
      (step) =>
        trace.step(step).key.join() + (trace.calls.isRepeat(trace.calls.at(step)) ? '=' : ''),
    );

  test('plain recursion has a tree, with its repeats marked', async () => {
    const drawn = await draw(
      'def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)',
      'fib(4)',
    );
    expect(labels(drawn)).toEqual(['4', '3', '2', '1', '0', '1=', '2=', '1=', '0=']);
    expect(drawn.figure.spec.sheet).toBeUndefined();
  });

  test('a default that is left out is still in the key', async () => {
    const source = '@cache\ndef g(n, up=True): return n and g(n - 1, False) + g(n - 1) + g(n - 1)';
    expect(labels(await draw(source, 'g(1)'))).toEqual(['1,True', '0,False', '0,True', '0,True=']);
  });

  test('objects are different keys', async () => {
    const source =
      '@cache\ndef size(node): return 1 + size(node.left) + size(node.right) if node else 0';
    expect(labels(await draw(source, 'size(TreeNode(1, TreeNode(1)))'))).toEqual([
      'node(1)',
      'node(1)₂',
      'None',
      'None=',
      'None=',
    ]);
  });

  test('backtracking shows its calls before its stack, each with its own result', async () => {
    const lines = [
      'path = []',
      'def go(i):\n    if i == 1: return sum(path)\n    path.append(4)\n    a = go(i + 1)\n    path.pop()\n    return a + go(i + 1)',
      'return go(0)',
    ];
    const { trace, names } = await draw(program(lines), 'f()');
    expect(names).toEqual(['go', 'path']);
    expect(trace.calls.ends.map((step) => trace.step(step).value)).toEqual([4, 4, 0]);
    expect(trace.calls.isRepeat(2)).toBe(false);
  });
});

test.each([
  ['variables', ['a = b = 1', 'for _ in range(4): a, b = b, a + b']],
  ['sets', ['seen = {0}', 'for x in (1, 2): seen |= {s + x for s in seen}']],
  ['nothing', ['t = [0] * 3', 'return t[0]']],
  ['tooLarge', ['t = [[0] * 3000 for _ in range(3000)]', 't[1][1] = t[0][0]']],
])('with no picture, the reason is %s', async (reason, lines) => {
  expect((await draw(program(lines), 'f()')).reason).toBe(reason);
});

test('axes are labelled with the strings that they index', async () => {
  const source = `def lcs(a, b):
    t = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    for i, x in enumerate(a, 1):
        for j in range(1, len(b) + 1):
            t[i][j] = t[i - 1][j - 1] + 1 if x == b[j - 1] else max(t[i - 1][j], t[i][j - 1])`;
  const { labels, trace } = await draw(source, 'lcs("cat", "at")');
  expect(trace.indexNames).toEqual(['i', 'j']);
  expect(labels.map(({ name, items }) => [name, [...items].join(' ')])).toEqual([
    ['a', '1,c 2,a 3,t'],
    ['b', '1,a 2,t'],
  ]);
});

test.each([
  ['as a whole', 'u[:] = t'],
  ['cell by cell', 'for c in range(2): u[c] = t[c]'],
])('a row that is copied back %s keeps its first values', async (_, copy) => {
  const lines = [
    'u = [1, 2]',
    `for _ in range(2):\n    u[0] = u[0]\n    t = u[:]\n    t[1] += u[0]\n    ${copy}`,
  ];
  const { trace } = await draw(program(lines), 'f()');
  expect(trace.valueAt(trace.tables[0], [0, 1], trace.length)).toBe(2);
  for (let k = 1; k <= trace.length; k++) {
    const { key, reads } = trace.step(k);
    expect(reads.filter((read) => read.key[0] > key[0])).toEqual([]);
  }
});

test('a string that is only sliced labels its axis, and its guard has arrows', async () => {
  const source = `def breaks(text, words):
    can = [True] + [False] * len(text)
    for end in range(1, len(text) + 1):
        for start in range(end):
            if can[start] and text[start:end] in words: can[end] = True`;
  const { labels, trace } = await draw(source, 'breaks("upon", {"up", "on"})');
  expect([1, 2].map((k) => [trace.step(k).reads[0].key, trace.step(k).key].join())).toEqual([
    '0,2',
    '2,4',
  ]);
  expect([labels[0].name, [...labels[0].items].join(' ')]).toEqual(['text', '1,u 2,p 3,o 4,n']);
});

test.each([
  [
    2,
    ['t = [[1]]', 'for _ in range(2): t.append([a + b for a, b in zip([0] + t[-1], t[-1] + [0])])'],
  ],
  [2, ['t = [[1, 1]]', 'for _ in range(2): t.append(list(map(abs, t[-1])))']],
  [2, ['t = [None] * 2', 'for i in range(2): t[i] = [i, i + 1]']],
  [1, ['t = [[], [], []]', 'for i in (1, 2): t[i] = t[i - 1] + [i]']],
])('a list of lists has %i indexes (%#)', async (count, lines) => {
  expect((await expectTrue(lines)).trace.step(1).key).toHaveLength(count);
});

test('a node whose value the code changes is not shown by its value', async () => {
  const source = 'def up(node):\n    if node: node.val += 1; up(node.left)';
  expect((await draw(source, 'up(TreeNode(7))')).trace.step(1).key).toEqual(['<TreeNode 1>']);
});

test('an index of inf is a float, whatever made it', async () => {
  const { outcome } = await draw(program(['return [1][inf]']), 'f()');
  expect(outcome.fault.cause).toBe('float');
});
