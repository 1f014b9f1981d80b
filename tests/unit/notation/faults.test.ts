import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { locales } from '$lib/i18n/locales';
import { findingsOf } from '$lib/notation/analyse/findings';
import { formulaOf } from '$lib/notation/check/check';
import { Fault, lineOf, orFault } from '$lib/notation/fault';
import { coloursOf } from '$lib/notation/parse/colours';
import { Source } from '$lib/notation/parse/source';
import { solveWithBorders } from '$lib/notation/run/borders';
import { atOnce } from '$lib/trace/slices';
import { tableFigure } from '$lib/whiteboard/views/table';
import { sceneAt } from '$lib/figure/recorded';
import { faultIn, runOf, texts, wordsIn } from './boards';

const F = 'f[0] = 1\n';
const END = '\nanswer = f[3]';

/** By key: a text with that fault. It is marked «like this» where the fault should point. */
const QUICK = {
  empty: '# nothing«»',
  'answer.missing': `${F}f[i] = 2«»`,
  'answer.noCell': `${F}«answer = 3»`,
  'misplaced.source': 'answer = len(«subsets(3)»)',
  'set.misplaced': 'f[{}] = 0\nf[S] = «S» * 2\nanswer = f[{1}]',
  'set.needed': 'f[{}] = 0\nf[S] = min(f[S - «j»] for j in S)\nanswer = f[{1}]',
  'set.loop': 'f[S] = 1\nanswer = f[«{j for j in 0..2}»]',
  'set.member': 'f[S] = 1\nanswer = f[{0, «-1»}]',
  'set.list': 'a = ["x"]\nanswer = "x" in «set(a)»',
  'set.method': 'f[{}] = 0\nf[S] = f[«S.remove(0)»]\nanswer = f[{0}]',
  'bits.count': 'answer = «bin(5).count("1")»',
  'text.method': 's = "ab"\nanswer = «s.startswith("a")»',
  'tree.field': 'root = [1]\nf[v] = sum(f[c] for c in «v.children»)\nanswer = f[root]',
  'cycle.null': 'root = [1]\nf[v] = 1 + «f[v.left]»\nanswer = f[root]',
  'table.pair': 'root = [1]\nf[v] = (v.val, «f[v.left][0]»)\nanswer = f[root]',
  'syntax.bars': 'f[S] = 1 if «|»S| = 1\nanswer = f[{1}]',
  'syntax.sort': '«b = sorted(a, key=lambda x: x[1])»',
  'node.misplaced': 'root = [1]\nf[null] = 0\nf[v] = f[v.left] + «v»\nanswer = f[root]',
  'node.needed': 'root = [1]\nf[null] = 0\nf[v] = f[v.left]\nanswer = f[«1»]',
  'tree.root': 'tree = [1]\nf[v] = v.val\nanswer = f[«root»]',
  'tree.list': 'root = [1, «"a"»]\nanswer = root.val',
  'tree.orphan': 'root = [1, null, null, «2»]\nanswer = root.val',
  'tree.null': 'root = [1]\nanswer = «root.left.val»',
  quote: 's = «"»abc',
  'bracket.open': `f[i] = max«(»1, 2${END}`,
  'bracket.other': 'f[i] = max(a[1«)»',
  'bracket.extra': 'n = 1«)»',
  'syntax.if': `«if i == 0: f[i] = 1»${END}`,
  'syntax.program': '«def f(n):»',
  'syntax.declared': '«int n = 5»;',
  'syntax.continued': `f[i] = f[i-1]\n«  + f[i-2]»${END}`,
  'syntax.equals': `«the number of ways»${END}`,
  'syntax.unfinished': `f[i] = f[i-1] «+»  # later${END}`,
  'syntax.order': 'for i in 0..3: «f»[i] = 1',
  'syntax.operator': 'n = 2«k»',
  'syntax.other': 'n = 2 + «*» 3',
  'syntax.sign': 'n = «x₁»',
  'syntax.compare': 'n = 1 + 2 «=» 3 or true',
  'syntax.latex': '«C(n) = sum_{i=0}^{n} C(i) C(n-i)»',
  'name.product': `d = 2\nf[i] = «id»${END}`,
  'type.textIndex': 's = "ab"\nc(p) = 1\nanswer = «c(s[0])»',
  'syntax.target': '«3» = n',
  together: '«m, n = 1, 2, 3»',
  'number.zero': 'a = [1,«000»]',
  'number.decimal': 'p = [«0.15»]',
  'name.unknown': `f[i] = «j»${END}`,
  'name.applied': `f[i] = «ways»[i-1]${END}`,
  'name.length': 'a = [1]\nanswer = «n»',
  'name.near': `nums = [1]\nf[i] = «num»[0]${END}`,
  'name.subscript': `w = [1]\nf[i] = «w_i»${END}`,
  'name.extreme': 'answer = «Integer.MAX_VALUE»',
  'name.twice': 'n = 1\n«n» = 2\nanswer = n',
  'name.circular': '«a = b»\nb = a\nanswer = a',
  'name.table': `«f = [0] * 4»\n${F}${END}`,
  member: 'a = [1]\nanswer = «a.index(1)»',
  count: 'a = [1]\nanswer = «a.count(1)»',
  dictionary: 'a = [1]\ncnt = «Counter»(a)\nanswer = cnt[1]',
  'call.arguments': 'answer = «len(1, 2)»',
  'call.keyword': 'answer = sum([1], «start=2»)',
  'call.byLength': 'answer = max("a", "bc", «key=len»)',
  'call.sorted': 'answer = sorted([1], «reverse=True»)',
  'update.name': 'n = 0\n«n += 1»',
  'update.cell': 'for x in a, s in 0..9\n«dp[s] += dp[s-x]»',
  'update.loop': 'for s in 0..9, x in a\n«dp[s] += dp[s-x]»',
  'update.either': '«dp[s] += dp[s-x]»',
  'table.indexes': `${F}f[i] = «f[i-1][0]»${END}`,
  'table.bare': `${F}answer = max(«f»)`,
  'case.unused': `f[i] = 1\n«f[j] = 2»${END}`,
  'case.offset': `f[«i+1»] = f[i]${END}`,
  'misplaced.for': 'answer = 1 + («k for k in 1..3»)',
  'misplaced.when': 'answer = «1 if false»',
  'loop.name': 'answer = sum(1 for «2» in [1])',
  'loop.bounds': 'answer = sum(k for «1 < k > 0»)',
  'loop.stride': 'answer = sum(«range(0, 5, 0)»)',
  'loop.unpack': 'answer = sum(a for a, b in «[[1, 2, 3]]»)',
  'slice.stride': 'answer = «[1, 2][::2]»',
  'slice.negative': 'answer = «"ab"[-1:]»',
  'index.below': `a = [1, 2]\nf[i] = «a[i-4]»${END}`,
  'index.above': `a = [1, 2]\nf[i] = «a[i]»${END}`,
  'index.empty': 'a = []\nanswer = «a[0]»',
  uncovered: `«f[i] = f[i-1] if i > 0»${END}`,
  cycle: `f[i] = «f[(i + 1) % 4]»${END}`,
  'cycle.self': `f[i] = «f[i - 0]»${END}`,
  'order.early': `${F}f[i] = «f[i-1]»\nfor i in 3 down to 1${END}`,
  'order.unfilled': `${F}f[i] = «f[i-1]»\nfor i in 2..3${END}`,
  'order.twice': `f[i] = 1\n«for c in 1..2, i in 0..3»${END}`,
  'order.names': `f[i] = 1\n«for k in 0..3»${END}`,
  'order.spare': `f[i] = 1\nfor i in 0..3\n«for i in 0..4»${END}`,
  'order.reads': `f[i] = 1\n«for i in 0..f[0]»${END}`,
  'type.number': 'answer = «"a" + 1»',
  'type.index': 'f[i] = 1\nanswer = «f[inf]»',
  'type.hugeIndex': 'f[i] = 1\nanswer = «f[2 ** 60]»',
  'type.list': 'answer = sum(k for k in «5»)',
  'type.compare': 'answer = «"1" < 2»',
  'type.digits': 'answer = «int("")»',
  'type.letter': 'answer = «ord("ab")»',
  'type.cell': `f[i] = «[i, 1]»${END}`,
  infinite: 'answer = «inf - inf»',
  zero: 'answer = «1 % 0»',
  fraction: 'answer = «7 / 2»',
  negative: 'answer = «2 ** -1»',
  'limit.characters': `${'#'.repeat(10_000)}«\nanswer = 1»`,
  'limit.brackets': `answer = ${'('.repeat(40)}«(»1${')'.repeat(41)}`,
  'limit.depth': `answer = ${'not '.repeat(200)}«not not 1»`,
  'limit.tables': [...'abcdefghijkl'].map((name) => `${name}[x] = 1\n`).join('') + '«m[x]» = 1',
  'limit.indexes': '«f[a][b][c][d]» = 1',
  'limit.digits': 'answer = «9 ** 9 ** 9»',
  'limit.items': 'answer = «[[0] * 1000] * 1000»',
  'limit.work': 'answer = sum(k for k in «1..10**12»)',
};
/** These run until they come to a limit. */
const SLOW = {
  'limit.cells': 'f[i] = 1\nfor i in 0..2000000\nanswer = f[0]',
  'limit.cells.chain': `${F}f[i] = f[i-2]${END}`,
  'limit.work.chain': 'f[0] = 1\nf[i] = f[i-1] + sum(k for k in 1..20)\nanswer = f[1500000]',
  'limit.cellWork': `f[i] = sum(k for k in 1..10**6)${END}`,
};
/** These need a problem, or come from the writer of programs. */
const OTHER = ['name.supplied', 'table.input', 'line', 'at', 'path'];

const unmarked = (text) => text.replace(/[«»]/g, '');
const words = locales.map(({ id }) => wordsIn(id));
const said = (fault) => words.map((t) => t(`fault.${fault.key}`, fault.params));

test.each(Object.entries(QUICK))('%s points at its place, in every language', (key, marked) => {
  const text = unmarked(marked);
  const fault = faultIn(text);
  const { from, to } = fault.span;
  expect([fault.key, `${text.slice(0, from)}«${text.slice(from, to)}»${text.slice(to)}`]).toEqual([
    key,
    marked,
  ]);
  expect(new Set(said(fault)).size).toBe(3);
});

test.each(Object.entries(SLOW))('%s is refused by name', { tags: ['thorough'] }, (key, text) => {
  const fault = faultIn(text);
  expect(fault.key).toBe(key);
  for (const sentence of said(fault)) expect(sentence).toMatch(/\d,000,000/);
});

test('every fault that has a message has a test', () => {
  const keys = Object.keys(
    JSON.parse(readFileSync('src/lib/whiteboard/messages/en/faults.json', 'utf8')),
  );
  const tested = [...Object.keys({ ...QUICK, ...SLOW }), ...OTHER];
  expect(keys.map((key) => key.replace('fault.', '')).sort()).toEqual(tested.sort());
});

test('what a problem supplies cannot be defined anew, or be a table', () => {
  expect(faultIn('n = 2 + 3\nanswer = n', { n: 1 }).key).toBe('name.supplied');
  expect(faultIn('a[i] = 1\nanswer = a[0]', { a: [1] }).key).toBe('table.input');
});

describe('a fault teaches', () => {
  const faultAt = (key) => faultIn(unmarked(QUICK[key]));

  test('the nearest known name', () => {
    expect(faultAt('name.near').params).toMatchObject({ name: 'num', nearest: 'nums' });
    expect(faultIn('answer = mx(1, 2)').params.nearest).toBe('max');
  });

  test('the cells that led to one that no case covers', () => {
    expect(faultAt('uncovered')).toMatchObject({
      params: { cell: 'f[0]' },
      path: ['f[3]', 'f[2]', 'f[1]', 'f[0]'],
    });
  });

  test('a cycle, and no cell that only leads into it', () => {
    expect(faultIn('f[i] = f[i % 2 + 1]\nanswer = f[7]').path).toEqual(['f[2]', 'f[1]']);
  });

  test('both cells of a read before its write', () => {
    expect(faultAt('order.early').params).toEqual({ cell: 'f[3]', read: 'f[2]' });
  });

  test.each([
    ['dp[s] += dp[s-x]', 'dp[i][s] = dp[i-1][s] + dp[i-1][s-x]'],
    [
      'for x in nums:\n  for s in range(9, x - 1, -1):\n    dp[s] |= dp[s - x]',
      'dp[i][s] = dp[i-1][s] | dp[i-1][s-nums[i-1]]',
    ],
    ['dp[c] = max(dp[c], dp[c-w[i]] + v[i])', 'dp[i][c] = max(dp[i-1][c], dp[i-1][c-w[i]] + v[i])'],
  ])('how to write %s with one more index', (text, line) => {
    expect(faultIn(text).params.line).toBe(line);
  });

  test('its line, after full-width signs and a line that goes on', () => {
    const text = 'a = （1 ＋\n2）\nanswer = ∞ − b';
    const { span } = faultIn(text);
    expect([lineOf(text, span), text.slice(span.from, span.to)]).toEqual([3, 'b']);
  });
});

test.each([
  '-'.repeat(9000) + '1',
  Array(4000).fill('1').join('+'),
  Array(2000).fill('2').join('**'),
  `sum(1 ${'for k in [1] '.repeat(700)})`,
  `zip([1], ${'zip([1], '.repeat(25)}[1]${')'.repeat(26)}`,
  `1 ${'if 0 else 1 '.repeat(800)}`,
  `[1]${'[0]'.repeat(3000)}`,
])('a text that is deep in any way is refused, and overflows no stack: %#', (expression) => {
  expect(faultIn(`answer = ${expression}`)).toBeInstanceOf(Fault);
});

test('mangled text gives a picture or a message, and never a crash', () => {
  const [t] = words;
  const pieces = fc.constantFrom(
    ...'()[]{},.:=+-*<"#\n ∞😀'.split(/(?:)/u),
    ' if ',
    ' for ',
    ' in ',
    ' else ',
    '..',
    'i',
    '0',
    'dp',
    'max',
    'inf',
    'true',
    'constructor',
    '__proto__',
    '',
  );
  const edit = fc.tuple(
    fc.noBias(fc.nat()),
    fc.nat(2),
    fc.oneof(pieces, fc.constantFrom(' ', '1', '2', '-')),
  );
  let [drawn, refused] = [0, 0];
  const property = fc.property(
    fc.constantFrom(...texts),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    ({ text: whole, inputs }, edits) => {
      const text = edits.reduce(
        (now, [at, count, piece]) =>
          now.slice(0, at % now.length) + piece + now.slice((at % now.length) + count),
        whole,
      );
      coloursOf(new Source(text));
      const outcome = orFault(() => {
        const work = solveWithBorders(formulaOf(text, Object.keys(inputs)), inputs);
        // A text that has lost its base case would run to the limit, which another test does.
        for (let slices = 0; slices < 8; slices++) {
          const { done, value } = work.next();
          if (done) return value;
        }
      });
      if (outcome instanceof Fault) {
        refused++;
        expect(t(`fault.${outcome.key}`, outcome.params)).not.toBe('');
        expect(outcome.span.to).toBeLessThanOrEqual(text.length);
      } else if (outcome) {
        drawn++;
        const { spec, recorded } = atOnce(tableFigure(outcome));
        const scene = sceneAt(recorded, recorded.trace.length, {}, t);
        expect(spec.explain(scene).sentence).not.toEqual([]);
        if (recorded.trace.length > 0) spec.sheet(scene);
        atOnce(findingsOf(outcome));
      }
    },
  );
  fc.assert(property, { numRuns: 1500 });
  expect(Math.min(drawn, refused)).toBeGreaterThan(100);
});

test('names that JavaScript objects have are names like any other', () => {
  expect(runOf('constructor = 2\n__proto__[i] = constructor\nanswer = __proto__[0]').answer).toBe(
    2,
  );
  expect(faultIn('answer = toString(1)').key).toBe('name.unknown');
});

test('a chain that misses its base case shows where an index fell below 0', () => {
  const { path } = faultIn('f[0][0] = 0\nf[i][j] = 1 // (j + 9) + f[i-1][j-1]\nanswer = f[9][8]');
  expect(path.map((cell) => cell ?? '…').join(' ')).toBe(
    'f[9][8] f[8][7] … f[2][1] f[1][0] f[0][−1] … f[−7][−8] f[−8][−9]',
  );
});
